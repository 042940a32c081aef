// PowerShell for tests. Use `test.skipIf(!hasPwsh)`, and give PWSH_PATCHES to `bootHost`.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import type { Reply } from './model.ts'

const NAME = process.platform === 'win32' ? 'pwsh.exe' : 'pwsh'

export const hasPwsh = (process.env.PATH ?? '')
  .split(path.delimiter)
  .some(folder => fs.existsSync(path.join(folder, NAME)))

Object.assign(process.env, { POWERSHELL_TELEMETRY_OPTOUT: '1', POWERSHELL_UPDATECHECK: 'Off' })

/** Gives the model `pwsh` in place of `bash`, as on Windows. */
export const PWSH_PATCHES = [
  ...['bash-sandbox', 'tool-bash'].map(id => ({ id, disabled: true })),
  ...['pwsh-sandbox', 'tool-pwsh'].map(id => ({ id, disabled: false })),
]

/** A scripted reply that calls the `pwsh` tool. */
export const pwsh = (command: string, more: object = {}): Reply => ({
  tool: 'pwsh',
  args: { command, description: 'Run it', ...more },
})

const LIST_COMMANDS = `
[Console]::InputEncoding = [Console]::OutputEncoding = [Text.UTF8Encoding]::new($false)
$rows = foreach ($line in [Console]::In.ReadToEnd() | ConvertFrom-Json) {
  $errors = $null
  $tree = [Management.Automation.Language.Parser]::ParseInput($line, [ref]$null, [ref]$errors)
  $commands = [Collections.ArrayList]::new()
  foreach ($command in $tree.FindAll({ $args[0].GetType().Name -eq 'CommandAst' -and $args[0].GetCommandName() }, $true)) {
    $words = [Collections.ArrayList]::new()
    foreach ($word in $command.CommandElements) {
      $isLiteral = $word.GetType().Name -eq 'StringConstantExpressionAst'
      [void]$words.Add($(if ($isLiteral) { $word.Value }))
    }
    [void]$commands.Add($words)
  }
  @{ isValid = $errors.Count -eq 0; commands = $commands }
}
ConvertTo-Json @($rows) -Depth 5 -Compress`

/** What PowerShell's own parser finds in each line, without running it: each command's words, null where not literal. */
export function parseWithPwsh(lines: string[]): { isValid: boolean; commands: (string | null)[][] }[] {
  const options = { input: JSON.stringify(lines), encoding: 'utf8', maxBuffer: 2 ** 28 } as const
  return JSON.parse(execFileSync('pwsh', ['-NoProfile', '-NonInteractive', '-Command', LIST_COMMANDS], options))
}

/** The commands of PowerShell's parser that ours lacks, and ours that it lacks. A null stands for any word. */
export function compareCommands(
  theirs: (string | null)[][],
  ours: string[][],
): { missed: unknown[]; extra: string[][] } {
  // We count a call on a file, a printed value and a variable that is set as commands too.
  const extra = ours.filter(([name]) => name && !name.includes('::'))
  const missed = theirs.filter(words => {
    const index = extra.findIndex(
      own => own.length === words.length && words.every((word, at) => word === null || word === own[at]),
    )
    return index < 0 || !extra.splice(index, 1)
  })
  return { missed, extra: extra.filter(([name]) => name !== 'Write-Output') }
}
