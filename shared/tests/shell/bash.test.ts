import { expect, test } from 'vitest'
import { allCommandsOf } from '../../src/shell/commands.ts'
import { commandsOf, invocationsOf } from './kit.ts'

const bash = (line: string, folder?: string) => ({ dialect: 'bash' as const, line, folder })
const programs = line =>
  invocationsOf(bash(line))
    .map(({ program }) => program)
    .join(' ')
const files = (line, key) => allCommandsOf(bash(line)).flatMap(command => command[key])

test.each([
  ['sudo -u app env CI=1 npx --yes jest@29 a.test.js', 'sudo env npx jest'],
  ['cd app && timeout 60 python3.12 -m pytest -q | tail -5', 'cd timeout python pytest tail'],
  [`bash -lc 'git push'`, 'bash git'],
  ['sh <<EOF\nnpm test\nEOF', 'sh npm'],
  [`wsl -d Ubuntu -- zsh -i -c 'make'; wsl -e bash -n a.sh`, 'wsl zsh make wsl bash'],
  ['command -v npx; command git push; eval "npm i"', 'command command git eval npm'],
  ['PY=.venv/bin/python; $PY -m pytest; find . -exec npx tsc {} +', 'python pytest npx tsc find'],
  ['sh scripts/check.sh', 'sh check.sh'],
  ['V=$(npx semver 1.0.0); echo "$(git describe)"', 'npx semver git echo'],
  ['echo npx; grep "git push" notes.md # npx', 'echo grep'],
  ["cat <<'EOF'\n$(npx x)\nEOF", 'cat'],
  ['deploy() { git push; }', ''],
])('%j starts: %s', (line, expected) => expect(programs(line)).toBe(expected))

test('a line is parsed once, and a substitution is not one of its own commands', () => {
  const shell = bash('echo $(date)')
  expect(allCommandsOf(shell)).toBe(allCommandsOf(shell))
  expect(commandsOf(shell)).toMatchObject([{ program: 'echo' }])
})

test('a command knows its place, folder and variables', () => {
  const line = 'export A=1; cd api; for i in 1 2; do B=2 env C=x=y pytest > out.log || true; done; cd /srv; serve &'
  const [, , pytest, , , serve] = commandsOf(bash(line, 'packages'))
  expect(pytest).toMatchObject({
    folder: 'packages/api',
    loops: true,
    exitHidden: true,
    outputs: [{ path: 'out.log' }],
  })
  expect(pytest.env).toEqual({ A: '1', B: '2', C: 'x=y' })
  expect(serve).toMatchObject({ folder: '/srv', loops: false, detached: true })
  expect(serve.env).toEqual({ A: '1' })
})

test.each([
  ["sed -i 's/a + b/a - b/' sum.py", [{ path: 'sum.py', by: 'edit', before: 'a + b', after: 'a - b' }]],
  ["cat > a.py <<'EOF'\nx = 1\nEOF", [{ path: 'a.py', by: 'output', after: 'x = 1\n', whole: true }]],
  ["cat <<'EOF' | tee -a a.py\nx\nEOF", [{ path: 'a.py', after: 'x\n', whole: false }]],
  ['D=src; echo x > ${D}/a.py; git mv lib/b.py "$D/"', [{ path: 'src/a.py' }, { path: 'src/b.py', from: 'lib/b.py' }]],
  ["apply_patch <<'EOF'\n*** Begin Patch\n*** Add File: a.py\n+x\nEOF", [{ path: 'a.py', after: 'x', whole: true }]],
  ['cp a.py b.py', [{ path: 'b.py', by: 'copy' }]],
  ['git apply fix.diff', [{ path: undefined, by: 'edit' }]],
  ['git apply --check fix.diff; pytest > /dev/null 2>&1; echo x > "$OUT"', []],
])('%j changes files', (line, expected) => expect(files(line, 'changes')).toMatchObject(expected))

test('a cd in a subshell ends with it', () => {
  expect(commandsOf(bash('(cd api && make); ls')).map(({ folder }) => folder)).toEqual([undefined, 'api', undefined])
})

test('reads and removals', () => {
  expect(files("head -n 5 a.py; sed -n '1,9p' b.py", 'reads')).toEqual(['a.py', 'b.py'])
  expect(files('rm -rf a b; git rm c; git rm --cached d', 'removes')).toEqual(['a', 'b', 'c'])
})
