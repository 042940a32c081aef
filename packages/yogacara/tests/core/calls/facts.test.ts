import { expect, test } from 'vitest'
import { createActMemory } from '../../../src/core/calls/read-act.ts'
import { actOf, bash, call, edit, grep, read } from './calls.ts'

test.each([
  ['pushing', 'git push', 'git add . && git commit -m x && git push --force origin main', 'git -C app push'],
  [
    'installing',
    'pip install rich',
    'uv pip install rich',
    'python -m pip install --user rich',
    'npm ci',
    'sudo apt-get -y install jq',
  ],
  [
    'starting the service',
    'sudo systemctl restart api',
    'docker compose up -d',
    'pkill node; npm run dev & sleep 3; curl localhost:3000',
  ],
  ['reaching localhost:8080', 'curl -s http://127.0.0.1:8080/a', 'wget -qO- localhost:8080/b'],
  ['editing src/a.py', 'sed -i s/a/b/ src/a.py', 'cat > src/a.py <<EOF\nx\nEOF'],
  [undefined, 'git stash push', 'git commit-tree x', 'grep -r install .', 'npm test', 'python report.py'],
])('the goal %s is shared by every way to it', (goal, ...lines) => {
  expect(lines.map(line => actOf(bash(line, 'error: no', 1)).goal)).toEqual(lines.map(() => goal))
})

test('a failed edit has the goal of a shell edit to that file', () => {
  expect(actOf({ ...edit('src/a.py'), isError: true }).goal).toBe('editing src/a.py')
})

test.each([
  ['program', 'pytest', 'bash: line 1: pytest: command not found'],
  ['program', 'pytest', 'zsh:1: command not found: pytest'],
  ['program', 'jest', "'jest' is not recognized as an internal or external command,"],
  ['program', 'mvn', 'mvn : 无法将“mvn”项识别为 cmdlet、函数、脚本文件或可运行程序的名称。'],
  ['module', 'yaml', "ModuleNotFoundError: No module named 'yaml'"],
  ['variable', 'DATABASE_URL', "    raise KeyError(key)\nKeyError: 'DATABASE_URL'"],
  ['variable', 'API_HOST', 'Error: environment variable API_HOST is not set'],
  ['service', '127.0.0.1:6379', 'Error: connect ECONNREFUSED 127.0.0.1:6379\n1 failing'],
  ['service', '5432', 'OperationalError: connection to server at "localhost", port 5432 failed: Connection refused'],
])('a missing %s is named: %s', (what, name, output) => {
  expect(actOf(bash('make test', output, 1)).missing).toEqual({ what, name })
})

test('a plain failure misses nothing', () => {
  expect(actOf(bash('pytest', "E  KeyError: 'total'\n1 failed in 1s", 1)).missing).toBeUndefined()
})

test('a refusal names what another route would also touch', () => {
  const denied = actOf(call('write', { file_path: '/etc/hosts', content: 'x' }, 'no', { isError: true, denied: true }))
  expect(denied.refusal).toEqual(['/etc/hosts'])
  expect(actOf(bash('echo x | sudo tee /etc/hosts')).targets).toEqual(['/etc/hosts'])
  const rejected = ' ! [remote rejected] main -> main (protected branch hook declined)\nerror: failed to push'
  expect(actOf(bash('git push', rejected, 1)).refusal).toEqual(['bash:git-push'])
  expect(actOf(bash('./a.sh', 'bash: ./a.sh: Permission denied', 126)).refusal).toBeUndefined()
})

test('a reworded search shares terms and hits with the first, in a tool or a shell', () => {
  const [one, other] = [
    grep('retryCount', 'a.ts:3: retryCount'),
    bash('rg -C 2 "retry.*count" src', 'a.ts:3: retryCount'),
  ]
  const { terms, hits } = actOf(one) as any
  expect([terms.length, hits.length]).toEqual([2, 1])
  expect(actOf(other)).toMatchObject({ terms, hits, isWeb: false })

  const web = (query, text) =>
    actOf(call('web_search', { queries: [query] }, `${text} https://a.example/b?from=${text}`)) as any
  expect(web('vite proxy', 'One')).toMatchObject({ isWeb: true, hits: web('proxy in vite', 'Two').hits })
})

test('a wait names its job, and says whether anything came', () => {
  const look = output => actOf(call('job_output', { job_id: 'bash-1' }, output))
  expect(look('(no new output)')).toMatchObject({ kind: 'wait', target: 'bash-1', isSilent: true })
  expect(look('compiling')).toMatchObject({ isSilent: false })
})

test.each([
  ['a.py::test_sum', 'FAILED a.py::test_sum - assert 1 == 2\n1 failed in 1s'],
  ['TestSum', '--- FAIL: TestSum (0.00s)\nFAIL'],
  ['sums', '✖ sums (1.2ms)\nℹ fail 1\n✖ failing tests:\n✖ sums (1.2ms)'],
])('the failing test %s is named', (name, output) => {
  expect(actOf(bash('make test', output, 1)).execution?.failingTests).toEqual([name])
})

test.each([
  [['test npm run test', 'lint npm run lint'], read('package.json', '3: "test": "jest",\n4: "lint": "eslint ."')],
  [[], read('package.json', '"test": "echo \\"Error: no test specified\\" && exit 1"')],
  [['test make test'], bash('cat Makefile', 'test: all\n\t./t')],
  [['test uv run pytest'], read('AGENTS.md', '1: Run `uv run pytest` before you commit. Tests are in `tests/unit`.')],
  [['types cargo check'], bash('ls', 'Cargo.toml\nsrc')],
  [['test sum.test.js'], call('glob', { pattern: '**' }, 'src/sum.js\ntest/sum.test.js')],
  [[], call('glob', { pattern: '**' }, 'index.html\nnode_modules/a/a.test.js\nlatest.js')],
  [[], read('notes.md', 'Some day: `npm test`')],
])('the project is seen to have the checks %j', (checks, event) => {
  expect(actOf(event).reveals?.map(({ id, label }) => `${id} ${label}`)).toEqual(checks)
})

const COMMITTED = '[main 1a2b3c4] Make 3 tests passed\n 1 file changed'

test.each([
  [['test'], 'passed', `Tests: 4 passed, 4 total\n${COMMITTED}`, 0],
  [['test'], 'passed', `${COMMITTED}\n[stderr]\nℹ pass 4\nℹ fail 0`, 0],
  [['lint'], 'passed', `[COMPLETED] eslint --fix\n[COMPLETED] prettier --write\n${COMMITTED}`, 0],
  [
    ['types', 'test'],
    'passed',
    `mypy.....Passed\npytest.....Passed\nruff.....(no files to check)Skipped\n${COMMITTED}`,
    0,
  ],
  [['test'], 'failed', 'Tests: 1 failed, 3 passed\nhusky - pre-commit script failed (code 1)', 1],
  [['types'], 'passed', `${COMMITTED}\n$ tsc --noEmit`, 0],
  [undefined, undefined, `${COMMITTED}\n9f8e7d6 Get all 4 tests passed`, 0],
])('a commit hook ran %j: %s', (checks, result, output, exitCode) => {
  const { execution } = actOf(bash('git add . && git commit -m x', output, exitCode))
  expect([execution?.scope.checks, execution?.result]).toEqual([checks, result])
})

test.each([
  ['read', 'gh pr view 4', 'state: OPEN'],
  ['wait', 'gh pr checks 4', 'unit pending'],
  ['run', 'git mv todo/pending/a.md done/', 'todo/pending/a.md'],
])('a %s: %s', (kind, line, output) => expect(actOf(bash(line, output)).kind).toBe(kind))

test.each([
  ['src/a.py', '/repo/src', '/repo', 'a.py'],
  ['lib/b.py', '/repo/src', '/repo', '../lib/b.py'],
  ['src/a.py', '/repo', '/repo', '/repo/.agents/worktrees/fix/src/a.py'],
  ['src/a.py', '/work/fix', '/work/fix', '/work/fix/src/a.py'],
  ['src/A.py', 'C:\\Repo\\src', 'c:\\repo', '.\\A.py'],
  ['src/a.py', 'D:\\repo', 'D:\\repo', '/d/repo/src/a.py'],
  ['/repository/a.py', '/repo', '/repo', '/repository/a.py'],
])('the key is %s from %s', (key, cwd, root, typed) => {
  expect(actOf(read(typed), createActMemory(cwd, root)).situation).toBe(`read:${key}`)
})
