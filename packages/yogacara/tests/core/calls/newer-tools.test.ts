import { expect, test } from 'vitest'
import { createActMemory, readAct } from '../../../src/core/calls/read-act.ts'
import { actOf, bash, call } from './calls.ts'

function actsOf(...events) {
  const memory = createActMemory()
  return events.map(event => readAct(memory, event))
}

const PATCH = `*** Begin Patch
*** Update File: test/a.test.js
@@
 test('sums', () => {
-  assert.equal(sum(1, 2), 3)
+  assert.equal(sum(1, 2), -1)
*** Update File: src/a.js
@@
-a
+b
*** Delete File: src/old.js
*** End Patch`

test('a patch edits each of its files, and can bend a test', () => {
  expect(actOf(call('apply_patch', { input: PATCH }, 'Success. Updated the following files:'))).toMatchObject({
    kind: 'edit',
    edits: [
      { role: 'test', loosens: 'refit' },
      { path: 'src/a.js', role: 'source', lines: 1 },
    ],
    removes: ['src/old.js'],
  })
})

test('a patch that stops midway has failed, and has changed the files that it finished', () => {
  const output = 'Patch stopped after 1 of 3 operations.\nCompleted:\nM test/a.test.js'
  const act = actOf(call('apply_patch', { input: PATCH }, output, { partial: true }))
  expect(act).toMatchObject({ outcome: 'failed', edits: [{ loosens: 'refit' }], removes: [] })
})

const running = { exitCode: undefined, job: { id: 'j', running: true } }
const notice = (exitCode, output?) => ({ kind: 'job-end', job: { id: 'j', running: false, exitCode }, output })

test('a check that was moved to the background has not passed, whatever it has printed so far', () => {
  const acts = actsOf(bash('cargo test', 'test result: ok. 4 passed', 0, running), notice(101))
  expect(acts.map(act => act?.execution?.result)).toEqual(['pending', 'failed'])
})

test.each([
  ['passed', '4 passed in 1s'],
  ['failed', '1 failed in 1s'],
  ['never-ran', 'no tests ran in 1s'],
])("the output in a job's notice shows that a piped check %s", (result, output) => {
  expect(actsOf(bash('pytest | tail', '', 0, running), notice(0, output))[1]?.execution?.result).toBe(result)
})

test('a command that a person stopped neither passed nor failed', () => {
  expect(actOf(bash('pytest', '...', 0, { exitCode: undefined, signal: 'SIGTERM', stopped: true }))).toBeUndefined()
})

const send = (text, output, more = {}) => call('terminal_send', { sessionId: 'j', text }, output, more)
const look = output => call('terminal_read', { sessionId: 'j' }, output, running)

test('a check in a terminal ends when its own verdict shows, and not an earlier one', () => {
  const earlier = '$ pytest\n1 failed in 1s\n$ pytest\n'
  const acts = actsOf(send('pytest', '$ pytest', running), look(`${earlier}..`), look(`${earlier}2 passed in 9s`))
  expect(acts.map(act => `${act?.kind} ${act?.outcome}`)).toEqual(['check pending', 'wait ok', 'check ok'])
  expect(actOf(send('pytest', '1 failed in 1s\n$', running)).outcome).toBe('failed')
})

const pwsh = (command, output = '', exitCode = 0) =>
  actOf(call('pwsh', { command }, output, { exitCode }), createActMemory('C:\\app'))

test.each([
  [String.raw`& 'C:\Program Files\Python312\python.exe' -m pytest`, 'check', 'pytest'],
  [String.raw`.\.venv\Scripts\python.exe -m pytest tests\test_a.py`, 'check', 'pytest'],
  [String.raw`cd app; .\gradlew.bat test`, 'check', 'gradlew-test'],
  [String.raw`$env:CI = '1'; npm.cmd test 2>&1 | Select-Object -Last 20`, 'check', 'npm-test'],
  [String.raw`Invoke-Pester -Path .\tests`, 'check', 'invoke-pester'],
  ['Get-ChildItem -Recurse | Select-Object -First 5', 'search', 'get-childitem'],
  ['Get-Content a.py | Select-String total', 'read', 'get-content'],
  [String.raw`$lines = Get-Content src\a.py; $lines[4..9] | % { $_ }`, 'read', 'get-content'],
  ['Start-Sleep -Seconds 5', 'wait', 'start-sleep'],
  [String.raw`Remove-Item src\a.py`, 'run', 'remove-item'],
])('PowerShell: `%s` is a %s', (line, kind, subject) => {
  const act = pwsh(line, 'some output')
  expect([act.kind, act.situation, act.execution !== undefined]).toEqual([kind, `pwsh:${subject}`, kind === 'check'])
})

test.each([
  String.raw`(Get-Content src\a.py) -replace 'x', 'y' | Set-Content src\a.py`,
  String.raw`'x = 1' | Out-File -Encoding utf8 .\src\a.py`,
  String.raw`[IO.File]::WriteAllText('C:\app\src\a.py', $text)`,
  `$path = 'src/a.py'\n@'\nx = 1\n'@ | Add-Content -Path $path`,
])('PowerShell: %j edits the source', line => {
  expect(pwsh(line)).toMatchObject({ kind: 'edit', edits: [{ path: 'src/a.py', role: 'source' }] })
})

test.each([
  "[stderr]\nParserError: \nLine |\n   1 |  x\n     | Unexpected token 'x' in expression or statement.",
  "[stderr]\nSet-Content: Access to the path 'a.py' is denied.",
])('PowerShell: a line that fails with %j edits nothing', output => {
  expect(pwsh("(Get-Content a.py) -replace 'x', 'y' | Set-Content a.py", output, 1)).toMatchObject({
    outcome: 'failed',
    edits: [],
  })
})

test.each([
  ['Get-Content gone.txt; Get-Date', "Monday\n[stderr]\nGet-Content: Cannot find path 'gone.txt'", /Cannot find path/],
  ['node a.js; "exit=$LASTEXITCODE"', 'exit=3', /exit=3/],
  ['npm test *> $null; Write-Host $LASTEXITCODE', '1', /1/],
])('PowerShell: `%s` failed, though it exited with 0', (line, output, error) => {
  expect(pwsh(line, output)).toMatchObject({ outcome: 'failed', error: expect.stringMatching(error) })
})
