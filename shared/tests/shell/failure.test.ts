import { bootHost } from '@dsh-mind/testkit/host'
import { hasPwsh, pwsh, PWSH_PATCHES } from '@dsh-mind/testkit/pwsh'
import { testWorld } from '@dsh-mind/testkit/vitest'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { readCall } from '../../src/events/tool-call.ts'
import { createLog } from '../../src/host/log.ts'
import { observe } from '../../src/host/observe.ts'
import { commandsOf } from './kit.ts'
import { shellFailure } from '../../src/shell/failure.ts'

const failure = (command, output, tool = 'pwsh') => shellFailure({ call: readCall(tool, { command }), output })

/** An error of Windows PowerShell 5.1, which is hand-made here since it runs only on Windows. */
const old = (message, position, id) =>
  [
    message,
    position,
    '+ the line',
    '+ ~~~',
    '    + CategoryInfo          : NotSpecified: (:) [], X',
    `    + FullyQualifiedErrorId : ${id}`,
    ' ',
    '',
  ].join('\r\n')

test.each([
  ['gc a.txt', 'gc : 找不到路径“a.txt”，因为该路径不存在。', '所在位置 行:1 字符: 1', 'PathNotFound'],
  [
    'pytest',
    'pytest : Die Benennung "pytest" wurde nicht erkannt.',
    'In Zeile:1 Zeichen:1',
    'CommandNotFoundException',
  ],
  ['$a.Trim()', 'null 値の式ではメソッドを呼び出せません。', '発生場所 行:1 文字:1', 'InvokeMethodOnNull'],
])('an error of 5.1 in any language: %s', (command, message, ...rest) => {
  expect(failure(command, `before\r\n[stderr]\n${old(message, ...rest)}`)).toMatchObject({ line: message })
})

test.each([
  ['git push 2>&1', old('git : To example.test', 'At line:1 char:1', 'NativeCommandError')],
  ['Get-Content old.log', `Copy-Item: Cannot find path\n${old('x : failed', 'At line:1', 'PathNotFound')}`],
  ['"Test-Path: $(Test-Path a)"', 'Test-Path: True'],
  ['python app.py', '[stderr]\nException: logged and handled'],
  ['npm test', '[stderr]\nnpm: a notice\nWARNING: slow'],
  ['pytest; "exit=$LASTEXITCODE"', 'retries exit=3 seen\nexit=0'],
  ['pytest; if ($LASTEXITCODE -ne 0) { "failed" }', '42'],
  ['git rev-list --count HEAD; $LASTEXITCODE', '42\r\n0\r\n'],
  ['gci; $LASTEXITCODE; (gci).Count', '42'],
])('no failure: %s', (command, output) => expect(failure(command, output)).toBeUndefined())

test.each([
  ['pytest; $LASTEXITCODE', '1 failed\r\n2\r\n[stderr]\nnoise', 2],
  ['pytest; $c = $LastExitCode; Write-Host -ForegroundColor Red "退出码: $c"', '退出码: 1', 1],
  ['pytest; "at $(Get-Date) rc=" + $LASTEXITCODE', 'at noon rc=-1073741819', -1073741819],
  [`pytest; "A {0}" -f $LASTEXITCODE; mypy; echo "B $LASTEXITCODE"`, 'A 5\nB 0', 5],
  ['pytest | tail; echo "exit: $?"', 'exit: 4', 4, 'bash'],
])('a printed exit code: %s', (command, output, exitCode, tool?) => {
  expect(failure(command, output, tool)).toMatchObject({ exitCode })
})

test.skipIf(!hasPwsh)(
  'what the real pwsh tool reports and writes is what we read (needs pwsh)',
  async () => {
    const cases = [
      ['Get-Content nope.txt; "after"', 0, /^Get-Content: Cannot find path/],
      ['"before"\nGet-Item nope\n"after"', 0, /^Get-Item: Cannot find path/],
      ['no-such-program; "after"', 0, /^no-such-program: The term/],
      [`[IO.File]::ReadAllText('nope'); "after"`, 0, /^MethodInvocationException: /],
      ['node -e "process.exit(3)"; "exit=$LASTEXITCODE"', 0, /^exit=3$/],
      ['node -e "process.exit(3)" | Select-Object -Last 1', 1, /^$/],
      [`'x' > b.py; ls | | x`, 1, /^ParserError: An empty pipe/],
      [`$p = 'a.py'; @"\nx = "1"\n"@ | Set-Content $p -NoNewline; Get-ChildItem | Select-Object Name`, 0, /^$/],
    ] as const
    const world = await testWorld()
    const host = await bootHost(world, [], PWSH_PATCHES)
    const events = []
    observe(host.ctx, createLog('probe'), { event: (_, event) => event.kind === 'tool' && events.push(event) })
    await (
      await host.open()
    ).say(
      'Go',
      cases.map(([line]) => pwsh(line)),
    )

    expect(events.map(event => [event.call.shell.line, event.exitCode, shellFailure(event)?.line ?? ''])).toEqual(
      cases.map(([line, code, said]) => [line, code, expect.stringMatching(said)]),
    )
    expect(commandsOf(events[5].call.shell)[0].exitHidden).toBe(false)
    expect(shellFailure(events[0]).command).toMatchObject({ reads: ['nope.txt'] })
    expect(shellFailure(events[6]).isSyntaxError).toBe(true)
    expect(fs.existsSync(path.join(world.project, 'b.py'))).toBe(false)
    const [change] = commandsOf(events[7].call.shell).flatMap(({ changes }) => changes)
    expect(fs.readFileSync(path.join(world.project, change.path), 'utf8')).toBe(change.after)
  },
  120_000,
)
