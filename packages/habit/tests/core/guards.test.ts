import { readCall } from '@dsh-mind/shared/events/tool-call'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createGuards } from '../../src/app/guards.ts'
import { cleanGuard, pathMatcher } from '../../src/core/guards.ts'

const session: any = { id: 's', cwd: '/no/such/project' }

function guardsOf(guard: object, habit = 'The rule') {
  const habits = [{ id: 'a', habit, guard }]
  return createGuards({ delivery: { inForce: () => habits }, log: { guard() {} } } as any)
}
const stops = (command: string, line: string, { shell = 'bash', rule = 'The rule' } = {}) =>
  guardsOf({ command }, rule).reasonAgainst(session, readCall(shell, { command: line }), 'c') !== undefined

test.each([
  [
    'npx',
    ['npx tsc', 'sudo npx -y tsc', '/usr/bin/npx x', 'cd a && CI=1 npx x | tail', 'for f in *; do npx x; done'],
    ['pnpx x', 'which npx', 'grep npx README', 'echo "a; npx b"'],
  ],
  [
    'git push',
    ['git push', 'git -c a=b --no-pager push origin'],
    ['git --no-pager grep push', 'git stash push', 'git commit -m push', 'git pushy', 'git push --help'],
  ],
  ['git push --force', ['git push origin main --force', 'git push -uf'], ['git push', 'git push --force-with-lease']],
  [
    'git commit --no-verify',
    ['git commit -m x --no-verify'],
    ['git commit -m --no-verify', 'git commit -am --no-verify'],
  ],
  [
    'rm -rf',
    ['rm -fr a', 'rm -r -f a', 'rm -Rf a', 'rm --force --recursive a', 'find . | xargs rm -rfv'],
    ['rm -r a', 'rm -- -rf'],
  ],
  ['python', ['python a.py', 'uv run python a.py'], ['python3 a.py']],
  ['pip install', ['python -m pip install x', 'pip3 install x'], ['pip list', 'uv pip install x']],
  ['npm install', ['npm i x', 'npm add x'], ['npm run i', 'npm info x']],
  ['python3', ['python3.12 a.py'], ['python a.py']],
  ['find -name', ['find . -name a'], ['find . -type f']],
  ['docker compose down', ['docker compose -f a.yml down -v'], ['docker compose up']],
  ['np.', ['np. x'], ['npx x']],
  ['.*', [], ['ls']],
])('the guard "%s" stops %j, and not %j', (command, stopped, passed) => {
  expect([...stopped, ...passed].filter(line => stops(command, line))).toEqual(stopped)
})

test.each(['Remove-Item -Recurse', 'remove-item -recurse'])(
  'the guard "%s" reads parameters as PowerShell does',
  guard => {
    const stopped = ['ri a -r', 'del -Rec a', 'Remove-Item a -Force -Recurse:$true']
    const passed = ['Remove-Item a -Force', 'Remove-Item a -Recurse:$false', 'Get-ChildItem -Recurse']
    expect([...stopped, ...passed].filter(line => stops(guard, line, { shell: 'pwsh' }))).toEqual(stopped)
  },
)

test.each([
  ['Run tests through poetry, never bare pytest', false],
  ['测试用 poetry run 跑，不要直接用 pytest', false],
  ['Never run pytest, not even with poetry', true],
  ['Use unittest', true],
])('under "%s", whether `poetry run pytest` is stopped: %s', (rule, isStopped) => {
  expect(['poetry run pytest', 'time pytest'].map(line => stops('pytest', line, { rule }))).toEqual([isStopped, true])
})

test.each([
  ['*.lock', ['yarn.lock', 'a/.b/c.lock'], ['lock', 'a.locks']],
  ['dist/', ['dist', 'dist/a/b.js', 'web/dist/a.js'], ['distance.js']],
  ['./dist', ['dist/a.js'], ['web/dist/a.js']],
  ['src/*.{ts,js}', ['src/a.ts', 'src/.a.js'], ['src/a/b.ts', 'lib/src/a.ts']],
  ['app/(auth)/[id]/**', ['app/(auth)/[id]/page.tsx'], ['app/auth/[id]/page.tsx']],
  ['!a|b+', ['!a|b+'], ['b', 'c']],
  ['{gen,out/js}/*.min.*', ['gen/a.min.js', 'out/js/b.min.css'], ['js/a.min.js']],
  ['.env', ['.env', 'api/.env'], ['xenv', '.env.example']],
])('the glob "%s" covers %j, and not %j', (glob, covered, others) => {
  expect([...covered, ...others].filter(file => pathMatcher([[glob, glob]], false)(file).length > 0)).toEqual(covered)
})

test.each([
  ['db/migrations/**', 'echo x > 1.sql', '/no/such/project/db/migrations'],
  ['文档/**', 'rm 文档/a.md', undefined],
  ['*.pb2.py', 'F=a.pb2.py; sed -i s/a/b/ $F', undefined],
  ['2024/*', 'rm 2024/a', undefined],
])('the glob "%s" stops `%s` in %s', (path, command, workdir) => {
  expect(guardsOf({ path }).reasonAgainst(session, readCall('bash', { command, workdir }), 'c')).toContain('The rule')
})

test('of two matching calls in one reply both are denied, since the model has read neither denial', () => {
  const guards = guardsOf({ path: 'a.ts' })
  const reply = (...ids: string[]) =>
    guards.applyEvent(session, { kind: 'assistant', calls: ids.map(callId => ({ callId })) } as any)
  const isDenied = (id: string) =>
    guards.reasonAgainst(session, readCall('write', { file_path: 'a.ts', content: id }), id) !== undefined
  reply('1', '2')
  expect(['1', '2'].map(isDenied)).toEqual([true, true])
  reply('3', '4')
  expect(['3', '4'].map(isDenied)).toEqual([false, false])
})

test('any text is either refused as a guard with its cause, or can be matched without a throw', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab/.*?[]{}(),!\\ "\'-~@+|^$'.split('')), maxLength: 12 })
  await fc.assert(
    fc.property(text, fc.constantFrom('command', 'path'), (typed, kind) => {
      let guard
      try {
        guard = cleanGuard({ [kind]: typed })
      } catch (error: any) {
        expect(error.message).toMatch(/guard/)
        return
      }
      expect(
        guardsOf(guard).reasonAgainst(session, readCall('bash', { command: 'zzz > zzz' }), 'c') ?? 'The rule',
      ).toContain('The rule')
    }),
    { seed: 3, numRuns: 1000 },
  )
})
