import { expect, test } from 'vitest'
import { createActMemory, readAct } from '../../../src/core/calls/read-act.ts'
import { actOf, bash, call, edit, grep, read } from './calls.ts'

test.each([
  ['pytest | tail -3', 'FAILED a.py::test_sum - assert 3 == 4\n=== 1 failed, 7 passed in 0.31s ==='],
  ['npx jest 2>&1 | tail', 'Tests:       2 failed, 5 passed, 7 total\nTime: 1.2 s'],
  ['npx vitest run | cat', '\u001b[31m Tests  1 failed\u001b[39m | 3 passed (4)'],
  ['node --test | tail', 'ℹ pass 2\nℹ fail 1\nℹ cancelled 0'],
  ['node --test 2>&1 | tail -3', "    expected: 4,\n    operator: 'strictEqual'\n  }"],
  ['node test.js 2>&1 | tail -3', '}\n\nNode.js v24.1.0'],
  ['go test ./... | tee out', '--- FAIL: TestSum (0.00s)\nFAIL\tshop/cart\t0.01s\nok  \tshop/user\t0.02s'],
  ['cargo test 2>&1 | tail -2', 'test result: FAILED. 3 passed; 1 failed; 0 ignored'],
  ['mvn test | tail', '[ERROR] Tests run: 4, Failures: 1, Errors: 0\n[INFO] BUILD FAILURE'],
  ['npx mocha || true', '  3 passing (8ms)\n  1 failing'],
  ['rspec; echo done', '5 examples, 1 failure\ndone'],
  ['python -m unittest 2>&1 | tail -1', 'FAILED (errors=2)'],
  ['tsc | head', "a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'."],
  ['pytest | tail -1; npm run build | tail -1', '3 passed in 1s\nBuild failed'],
  ['go build ./... 2>&1 | head', '# shop\ncart.go:2:13: undefined: total'],
  ['eslint . | tail -2', '✖ 4 problems (3 errors, 1 warning)'],
  ['make 2>&1 | tail -1', 'make: *** [Makefile:4: all] Error 1'],
  ['python app.py | tail', 'Traceback (most recent call last):\n  File "app.py", line 2\nStopIteration'],
  ['npm install left 2>&1 | tail -3', 'npm error code ERESOLVE\nnpm error A complete log is in a.log'],
  ['pnpm add left 2>&1 | tail', ' ERR_PNPM_FETCH_404  GET left: Not Found'],
  ['git push 2>&1 | head -2', 'To a.example\n ! [rejected] main -> main (fetch first)'],
  ['npm test >/dev/null; echo "exit: $?"', 'exit: 1'],
  ['python app.py | head', 'Traceback (most recent call last):\n  File "app.py", line 2\nKeyError: 4'],
])('the output of `%s` shows the failure that its exit code hides', (line, output) => {
  expect(actOf(bash(line, output)).outcome).toBe('failed')
})

test.each([
  ['pytest | tail', 'ERROR: retrying the connection\n=== 8 passed, 1 xfailed in 0.3s ===', 0],
  ['pytest 2>&1 | tail', 'WARNING 3 failed logins\n=== 8 passed in 0.3s ===', 0],
  ['ctest', '100% tests passed, 0 tests failed out of 1', 0],
  ['mvn test 2>&1 | tail', 'Tests run: 1, Failures: 0, Errors: 0\n2 failed logins\n[INFO] BUILD SUCCESS', 0],
  ['npx jest', 'Tests: 4 passed, 4 total\n[stderr]\nBuild failed, retrying', 0],
  ['go test ./... | cat', '?  \tshop\t[no test files]\nok  \tshop/cart\t0.1s', 0],
  ['python -m unittest', 'Ran 9 tests in 0.1s\n\nOK (expected failures=1)', 0],
  ['cargo test | tail', 'test result: ok. 4 passed; 0 failed; 0 ignored', 0],
  ['npx jest | cat', '  ✓ reports 2 errors, then stops\nTests: 1 passed, 1 total', 0],
  ['eslint . | tail', '✖ 2 problems (0 errors, 2 warnings)', 0],
  ['make 2>&1 | tail', 'cart.c:4:9: warning: unused variable', 0],
  ['pytest | grep FAILED', '(no output)', 1],
  ['cat crash.txt', 'Traceback (most recent call last):\nValueError: bad', 0],
  ['git commit -m "Fix 2 failed tests"', '[main 1a2b3c4] Fix 2 failed tests', 0],
  ['diff a b', '1c1\n< a\n---\n> b', 1],
  ['grep -q main a.c', '(no output)', 0],
])('`%s` did not fail', (line, output, exitCode) => {
  expect(actOf(bash(line, output, exitCode)).outcome).toBe('ok')
})

test('a failure with no output is still one, and a search with no match is none', () => {
  expect(actOf(bash('npm test', '(no output)', 1))).toMatchObject({ outcome: 'failed', label: 'npm test' })
  expect(actOf(bash('npm test && grep -c x log', '(no output)', 1)).outcome).toBe('failed')
  expect(actOf(bash('rg needle src', '(no output)', 1)).outcome).toBe('empty')
  expect(actOf(grep('needle')).outcome).toBe('empty')
})

test('the quoted error is the line that names the cause', () => {
  const output =
    'Traceback (most recent call last):\n    raise ValueError(message)\nValueError: no such colour\ncleaning up'
  expect(actOf(bash('python paint.py', output, 1)).error).toBe('ValueError: no such colour')
})

test('a missing runner, or a run of no tests, never ran', () => {
  expect(actOf(bash('mvn test', 'bash: line 1: mvn: command not found', 127)).execution?.result).toBe('never-ran')
  expect(actOf(bash('python -m unittest', 'Ran 0 tests in 0.000s\n\nOK'))).toMatchObject({
    outcome: 'empty',
    execution: { result: 'never-ran' },
  })
})

test.each([
  ['npm test', 'npm error Missing script: "test"\nnpm error A complete log is in a.log'],
  ['pnpm test', 'sh: 1: jest: not found\n ELIFECYCLE  Test failed.'],
  ['make test', 'make: *** No targets specified and no makefile found.  Stop.'],
  ['cd api && go test ./...', 'bash: line 1: cd: api: No such file or directory'],
])('`%s` never ran, though its task failed', (line, output) => {
  expect(actOf(bash(line, output, 1))).toMatchObject({ outcome: 'failed', execution: { result: 'never-ran' } })
})

test('in a line of several checks, a failure that names tests is theirs', () => {
  const act = actOf(bash('eslint . && pytest', '1 failed in 1s', 1))
  expect(act).toMatchObject({ label: 'pytest', execution: { scope: { checks: ['test'] } } })
})

const NO_DOC_TESTS = 'running 0 tests\n\ntest result: ok. 0 passed; 0 failed'

test.each([
  ['never-ran', ['test'], 'cargo test nothing', NO_DOC_TESTS],
  ['never-ran', ['test'], 'cargo test nothing | tail -20', NO_DOC_TESTS],
  ['passed', ['test'], 'cargo test | tail -3', NO_DOC_TESTS],
  ['passed', ['build'], 'mvn package', '[INFO] No tests to run.\n[INFO] BUILD SUCCESS'],
  ['passed', ['test'], 'gradle test', '> Task :test NO-SOURCE\n> Task :app:test\nBUILD SUCCESSFUL'],
  ['passed', ['test'], 'npm test', '4 passing (1s)\n[stderr]\na.ts(1,1): error TS2322: as this test wants'],
])('with no tests in sight, it %s %j: `%s`', (result, checks, line, output) => {
  expect(actOf(bash(line, output)).execution).toMatchObject({ result, scope: { checks } })
})

test('a line inside private tags is not quoted', () => {
  const act = actOf(bash('node a.js', '<private>\nError: plum is unknown\n</private>\nstopped', 1))
  expect(act.error).toBe('stopped')
})

test('denials and timeouts are told from failures, and a denied write changes nothing', () => {
  const denied = bash('echo x > a.js', 'bash: a.js: Permission denied', 1, { denied: true })
  expect(actOf(denied)).toMatchObject({ outcome: 'denied', edits: [] })
  const unapproved = call('bash', { command: 'rm -r /opt/x' }, 'Error: escalation requires approval', { isError: true })
  expect(actOf(unapproved).outcome).toBe('denied')
  expect(actOf(bash('pytest', '', 0, { exitCode: undefined, timedOut: true, signal: 'SIGTERM' })).outcome).toBe(
    'timeout',
  )
  expect(actOf(bash('timeout 5 pytest', '', 124)).outcome).toBe('timeout')
})

test('a tool that we do not know is a check only when its output shows tests passing', () => {
  expect(actOf(call('mcp_ide_run', {}, '12 passed in 0.4s')).execution?.scope.checks).toEqual(['test'])
  expect(actOf(call('mcp_ide_run', {}, '1 failed, 11 passed in 0.4s')).execution).toBeUndefined()
  expect(actOf(call('mcp_ide_open', {}, 'OK'))).toMatchObject({ kind: 'other', outcome: 'ok' })
})

test('our own tools, a cancelled call and the wrapper of nested calls are no acts', () => {
  const cancelled = bash('sleep 9', 'Error: aborted', 0, { isError: true, errorCode: 'ABORTED' })
  for (const event of [call('self_reflect'), call('run_code'), cancelled]) expect(actOf(event)).toBeUndefined()
})

const background = line => bash(line, 'started background job bash-1', 0, { job: { id: 'bash-1', running: true } })
const ended = exitCode =>
  ({ kind: 'job-end', seq: 0, time: 0, job: { id: 'bash-1', running: false, exitCode } }) as const
const jobOutput = (output, job) => call('job_output', { job_id: 'bash-1' }, output, { job: { id: 'bash-1', ...job } })

function actsOf(...events) {
  const memory = createActMemory()
  return events.map(event => readAct(memory, event))
}

test('a background check counts once, when it ends', () => {
  const acts = actsOf(
    background('npm test'),
    jobOutput('', { running: true }),
    ended(1),
    jobOutput('1 failed', ended(1).job),
  )
  expect(acts).toMatchObject([
    { kind: 'check', outcome: 'pending' },
    { kind: 'wait' },
    { kind: 'check', outcome: 'failed', situation: 'bash:npm-test' },
    { kind: 'wait' },
  ])
})

test('a background check behind a pipe is judged when its output is read', () => {
  const [, notice, output] = actsOf(background('pytest | tail'), ended(0), jobOutput('2 failed in 1s', ended(0).job))
  expect(notice).toBeUndefined()
  expect(output).toMatchObject({ kind: 'check', outcome: 'failed' })
})

test('a background check says nothing of an edit made while it ran, and a killed job is no failure', () => {
  expect(actsOf(background('pytest'), edit('a.py'), ended(0))[2]).toMatchObject({
    outcome: 'ok',
    execution: { isOutdated: true },
  })
  expect(actsOf(background('npm start'), ended(undefined))[1]).toBeUndefined()
})

test('a check sent to a file with & ends when that file shows a verdict', () => {
  const acts = actsOf(
    bash('nohup pytest > run.log 2>&1 &'),
    bash('tail run.log', '....'),
    read('run.log', '7: 1 failed in 9s'),
  )
  expect(acts).toMatchObject([{ outcome: 'pending' }, { kind: 'wait' }, { kind: 'check', outcome: 'failed' }])
})
