import { compareCommands, hasPwsh, parseWithPwsh } from '@dsh-mind/testkit/pwsh'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { isBuiltin } from '../../src/shell/cmdlets.ts'
import { allCommandsOf } from '../../src/shell/commands.ts'
import { commandsOf, invocationsOf } from './kit.ts'
import { parsePowerShell } from '../../src/shell/powershell/parse.ts'

const r = String.raw
const pwsh = (line: string) => ({ dialect: 'powershell' as const, line })
const programs = line =>
  invocationsOf(pwsh(line))
    .map(({ program }) => program)
    .join(' ')
const files = (line, key) => allCommandsOf(pwsh(line)).flatMap(command => command[key])

const STARTS = [
  [r`& 'C:\Program Files\Python312\python.exe' -m pytest -q`, 'python pytest'],
  [r`.\gradlew.bat test; .\MVNW.CMD verify`, 'gradlew mvnw'],
  [r`.\.venv\Scripts\python.exe -m pytest tests\a.py::x`, 'python pytest'],
  [r`$py = "$PWD\.venv\Scripts\python.exe"; & $py -m pytest`, 'python pytest'],
  [r`. .\.venv\Scripts\Activate.ps1; py -3.12 -m mypy .`, 'activate.ps1 python mypy'],
  ['npm test -- --reporter=dot 2>&1 | select -Last 5', 'npm select select-object'],
  ['npx.cmd tsc && git checkout -- a.ts || git log --format=%h', 'npx tsc git git'],
  ['$out = npm test 2>&1; if ($out -match "x" -and -not $ok) { git push } else { exit 1 }', 'npm git'],
  ['pwsh -NoProfile -ExecutionPolicy Bypass -Command "cd api; npx jest"', 'pwsh cd set-location pwsh npx jest'],
  [r`powershell -ep Bypass -File .\build.ps1 -Release`, 'powershell build.ps1'],
  [`pwsh -enc ${Buffer.from('git push', 'utf16le').toString('base64')}`, 'pwsh git'],
  [r`cmd /d /c "call gradlew.bat test & npx tsc 2>nul"`, 'cmd gradlew cmd npx tsc'],
  [`bash -lc 'make test'`, 'bash make'],
  [`Start-Process npx -ArgumentList 'vite','--port 1' -NoNewWindow`, 'start-process npx vite'],
  [`iex 'git push'`, 'iex invoke-expression git'],
  ['Write-Host "at $(git rev-parse HEAD) npx" # npx\n<# npx #>', 'git write-host'],
  [`@'\nnpx x\n'@ | python -`, 'python'],
  ['$t = @"\n"npx" $(node -v)\n"@', 'node'],
  ['foreach ($f in gci *.py) { ruff $f }', 'gci get-childitem ruff'],
  ['1..3 | % { pytest }', 'pytest % foreach-object'],
  ['try { dotnet build } catch [System.Exception] { git status } finally { popd }', 'dotnet git popd pop-location'],
  ['switch -Regex ($x) { a { make } default { ninja } }', 'make ninja'],
  ['$h = @{ name = "npx"; at = Get-Date; [int]1 = 2 }; [pscustomobject]@{ git = 1 }', 'get-date'],
  ['dotnet test `\n  --no-build |\n  Out-Null', 'dotnet out-null'],
  ['function Check([string]$x) { pytest $x }\nCheck a', 'pytest'],
  ['do { curl.exe -s localhost:1 } until ($?)', 'curl'],
  ['$a[1,-1]; git push', 'git'],
  ['7z x a.zip; sc.exe query; where.exe git', '7z sc where'],
  ['& { go vet ./... }; $n += 1; $i++; "{0}" -f $n', 'go'],
]

test.each(STARTS)('%j starts: %s', (line, expected) => expect(programs(line)).toBe(expected))

const CHANGES = [
  [
    r`(Get-Content src\a.py) -replace 'a \+ b', 'a - b' | Set-Content src\a.py`,
    { path: r`src\a.py`, by: 'edit', before: 'a + b', after: 'a - b' },
  ],
  [
    `$p = 'a.ts'; $c = gc $p -Raw; $c = $c.Replace('1', "2"); Set-Content -Path $p -Value $c`,
    { path: 'a.ts', before: '1', after: '2' },
  ],
  [`gci *.cs | % { (gc $_) -replace 'A','B' | sc $_.FullName }`, { path: undefined, by: 'edit', before: 'A' }],
  [`@'\nx = 'it''s'\n'@ | Out-File -Enc utf8 a.py`, { path: 'a.py', after: "x = 'it''s'", whole: true }],
  ['Add-Content a.py "`ty = ""1"""', { path: 'a.py', after: '\ty = "1"', whole: false }],
  [`Set-Content -Encoding:utf8 -LiteralPath 'it''s.py' -Value 'x'`, { path: "it's.py", after: 'x' }],
  [
    r`[System.IO.File]::WriteAllText((Join-Path $PWD 'a.py'), 'x', [Text.UTF8Encoding]::new($false))`,
    { path: './a.py', after: 'x', whole: true },
  ],
  [`$l = gc a.py; $l[3] = 'x'; [IO.File]::WriteAllLines("a.py", $l)`, { path: 'a.py', by: 'edit' }],
  [`'x' >> a.py`, { path: 'a.py', after: 'x', whole: false }],
  ['pytest 2>&1 | Tee-Object out.txt', { path: 'out.txt', by: 'output' }],
  ['pytest *> out.txt', { path: 'out.txt', by: 'output' }],
  ['New-Item -ItemType File -Path src -Name a.py -Value x', { path: 'src/a.py' }],
  [r`Copy-Item -Force -Destination b.py a.py`, { path: 'b.py', by: 'copy' }],
  [r`ren src\a.py b.py`, { path: 'src/b.py', from: r`src\a.py` }],
]

test.each(CHANGES)('%j changes a file', (line, change) => expect(files(line, 'changes')).toMatchObject([change]))

test.each([
  'New-Item -ItemType Directory out; pytest > $null 2>&1',
  'Set-Content a.py x -WhatIf; Remove-Item a.py -WhatIf; Remove-Item Env:CI',
  r`"x" | Out-File "$env:TEMP\a.txt"; $p = 'a.py'; $p = Get-Random; Set-Content $p x`,
  `Write-Output 'Set-Content a.py x'`,
])('%j changes no known file', line => expect([...files(line, 'changes'), ...files(line, 'removes')]).toEqual([]))

test('the body of a heredoc is no command', () => expect(programs("python - <<'PY'\nnpx x\nPY")).toBe('python'))

test('reads and removals', () => {
  expect(files(r`gc -TotalCount 5 src\a.py; (type b.py)[1..2]; [IO.File]::ReadAllText('c.py')`, 'reads')).toEqual([
    r`src\a.py`,
    'b.py',
    'c.py',
  ])
  expect(
    files(`Remove-Item -Recurse -ea 0 a, b; rm -r -fo c; cmd /c del /q d; [IO.File]::Delete('e')`, 'removes'),
  ).toEqual(['a', 'b', 'c', 'd', 'e'])
})

test('a command knows its folder, variables and whether its failure shows', () => {
  const [, hidden, , shown] = commandsOf(
    pwsh(`$env:CI = 1; pushd api; pytest; popd; pytest | select -Last 1; exit $LASTEXITCODE`),
  )
  expect(hidden).toMatchObject({ folder: 'api', env: { CI: '1' }, exitHidden: true })
  expect(shown).toMatchObject({ folder: undefined, exitHidden: false })
  expect(commandsOf(pwsh('Start-Process node server.js'))).toMatchObject([{ program: 'node', detached: true }])
})

test('cmdlets run none of the code', () => {
  const line = r`Get-ChildItem | Select-Object Name; ls; Invoke-Pester; .\Test-All.ps1; ts-node a.ts`
  expect(commandsOf(pwsh(line)).map(isBuiltin)).toEqual([true, true, true, false, false, false])
})

test.skipIf(!hasPwsh)("the same commands and words as PowerShell's own parser finds (needs pwsh)", () => {
  // It lists no command that a variable names, and lists the call of a function.
  const lines = [...STARTS, ...CHANGES].map(([line]) => line as string).filter(line => !/& \$|^function/.test(line))
  const differences = parseWithPwsh(lines).map(({ isValid, commands }, index) => {
    const ours = parsePowerShell(lines[index], { outputs: [] } as never).map(({ words }) => words)
    return { line: lines[index], isValid, ...compareCommands(commands, ours) }
  })
  expect(differences.filter(({ isValid, missed, extra }) => !isValid || missed.length + extra.length > 0)).toEqual([])
})

const PIECES = [
  ...'(){}[]\'"`$@&|;,.=<>#\n -+!\\'.split(''),
  '$(',
  '@"\n',
  '\n"@',
  '<#',
  '::',
  'if ',
  '$a',
  '$a=',
  'npx ',
  '-replace ',
  'function f',
  'f ',
  'cmd /c ',
  'iex ',
  'sc ',
  '😀',
]

test.each(['powershell', 'bash'] as const)(
  'any text parses as %s, and a literal word comes back whole',
  async dialect => {
    const noise = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: 'max' }).map(pieces => pieces.join(''))
    const property = fc.property(noise, text => {
      expect(allCommandsOf({ dialect, line: text }).length).toBeLessThanOrEqual(200)
      const quoted = `'${text.replaceAll("'", dialect === 'bash' ? r`'\''` : "''")}'`
      expect(allCommandsOf({ dialect, line: `git ${quoted} x` })).toMatchObject([{ program: 'git', args: [text, 'x'] }])
    })
    await fc.assert(property, { seed: 1, numRuns: 1500 })
  },
)

test.each(['(', '$a=', '"$(', '{', '$a.b(', '[a]', 'iex ', '$a="$a$a";', 'function f{f;f};', 'if(1){'])(
  '%j repeated does not overflow',
  piece => {
    expect(allCommandsOf(pwsh(`git push; $a='x'; ${piece.repeat(20_000)}`))[0].program).toBe('git')
  },
)
