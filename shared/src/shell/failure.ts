// Failures that a command line's exit code does not show.
import type { ToolEvent } from '../events/types.ts'
import { pattern, regex } from '../rules/pattern.ts'
import { isBuiltin } from './cmdlets.ts'
import { allCommandsOf } from './commands.ts'
import type { Command } from './types.ts'

const ERROR_HEAD = pattern(
  /^(\S{1,200}?) ?:(?: (.*))?$/,
  ['Get-Item: No path', 'Get-Item : 找不到路径', 'ParserError:'],
  'C:\\a',
)
/** Windows PowerShell 5.1 ends each error with this label, in every language. */
const ERROR_ID = pattern(
  /^\s*\+ FullyQualifiedErrorId ?: ?(.*)/,
  '    + FullyQualifiedErrorId : PathNotFound',
  '+ CategoryInfo : x',
)
/** The names that PowerShell 7 gives an error outside any cmdlet. Other programs print a bare `Exception:` too. */
const ENGINE_ERROR = pattern(
  regex`^${[/ParserError|(?:Write|Metadata)Error/, /Invalid(?:Operation|Argument)/, /(?:Method|\w+Invocation|Runtime|PropertyNotFound)Exception/]}$`,
  ['ParserError', 'MethodInvocationException'],
  ['Exception', 'WARNING'],
)
const SYNTAX_ERROR = pattern(
  /^ParserError:|\+ CategoryInfo +: ParserError:/,
  ['ParserError:', '  + CategoryInfo  : ParserError: (:) []'],
  'a ParserError:',
)
const EXIT_VARIABLE = pattern(/\$LASTEXITCODE|\$\?/, ['exit=$LASTEXITCODE', 'rc $?'], '$code')
const PRINTERS = new Set(['echo', 'write-output', 'write-host'])
const STDERR_MARK = '[stderr]'

export interface ShellFailure {
  /** The line of the output that says it. */
  line: string
  /** The non-zero code that the command line printed, when that is how it failed. */
  exitCode?: number
  /** The first command of the name that the error bears. */
  command?: Command
  /** PowerShell could not parse the line, so none of it ran. */
  isSyntaxError?: boolean
}

/** PowerShell 7 may show the source under the error's name, and then the message behind bars. */
function messageAt(lines: string[], index: number): string {
  const end = lines.findIndex((line, at) => at > index + 1 && !/^\s*\d* \|/.test(line))
  const framed = lines[index + 1] === 'Line |' ? lines.slice(index + 2, end < 0 ? undefined : end) : []
  return [lines[index], ...framed.flatMap(line => /^\s+\|\s+([^\s~].*)/.exec(line)?.[1] ?? [])].join(' ')
}

/** In 5.1 the message comes first, then its position, and then lines that start with a plus. */
function messageAbove(lines: string[], index: number): string {
  const block = lines.slice(Math.max(0, index - 12), index)
  const start = block.findLastIndex(line => line.trim() === '' || line === STDERR_MARK) + 1
  const plus = block.findIndex((line, at) => at >= start && /^\s*\+ /.test(line))
  const words = block.slice(start, plus > start + 1 ? plus - 1 : start + 1)
  return words.findLast(line => line.includes(' : ')) ?? words.at(-1) ?? lines[index] ?? ''
}

function cmdletError(lines: string[], source: string, commands: readonly Command[]): ShellFailure | undefined {
  // Elsewhere a file that is shown, or a program's own output, may hold the same words.
  const stderr = lines.lastIndexOf(STDERR_MARK)
  const isOwn = (index: number): boolean =>
    stderr >= 0 ? index > stderr : commands.every(({ reads }) => reads.length === 0)
  const named = (name: string): Command | undefined =>
    commands.find(({ program, path }) => program === name.toLowerCase() || path === name || name === '&')

  for (const [index, line] of lines.entries()) {
    const id = ERROR_ID.exec(line)?.[1]
    // With `2>&1`, 5.1 dresses any line of a program's stderr as an error.
    if (id && !id.startsWith('NativeCommandError') && isOwn(index)) {
      const said = messageAbove(lines, index)
      return { line: said, command: named(said.split(' : ')[0] ?? '') }
    }
    const [, name, message = ''] = ERROR_HEAD.exec(line) ?? []
    if (!name || source.includes(`${name}:`) || source.includes(`${name} :`)) continue
    const command = named(name)
    const isFramed = lines[index + 1] === 'Line |'
    const isRaised = command && (isBuiltin(command) || message.startsWith('The term '))
    const isEngines = isFramed || (ENGINE_ERROR.test(name) && (index === 0 || stderr >= 0))
    if (isRaised) return { line: messageAt(lines, index), command }
    if (isEngines && (index === 0 || isOwn(index))) return { line: messageAt(lines, index) }
  }
  return undefined
}

/** Finds the line that `echo "exit=$LASTEXITCODE"` printed by the words around the number. */
function printedFailure(
  lines: string[],
  { program, args, dialect }: Command,
  isLast: boolean,
): ShellFailure | undefined {
  const printed = args
    .filter((arg, index) => ![arg, args[index - 1]].some(word => /^-\w*color$/i.test(word ?? '')))
    .join(' ')
  const template = PRINTERS.has(program) ? printed.split('\n').find(line => EXIT_VARIABLE.test(line)) : undefined
  // In PowerShell `$?` is True or False.
  if (!template || (dialect === 'powershell' && !template.includes('$LASTEXITCODE'))) return undefined
  const [before = '', after = ''] = template
    .trim()
    .split(EXIT_VARIABLE)
    .map(part => part.split(/\$\S*/))
  const label = (before.at(-1) ?? '').trim()
  const shape = regex`${label}\s*(-?\d{1,10})\s*${(after[0] ?? '').trim()}${after.length > 1 ? '' : /$/}`
  const stdout = lines
    .slice(0, lines.includes(STDERR_MARK) ? lines.lastIndexOf(STDERR_MARK) : undefined)
    .filter(Boolean)
  // A bare number is told from the rest of the output only by coming last.
  const line = (label ? stdout : stdout.slice(isLast ? -1 : Infinity)).findLast(
    each => shape.exec(each)?.index === 0 || (before.length > 1 && shape.test(each)),
  )
  const exitCode = Number(shape.exec(line ?? '')?.[1] ?? 0)
  return line && exitCode !== 0 ? { line, exitCode } : undefined
}

/** An error that PowerShell reported, or a non-zero exit code that the line printed. */
export function shellFailure({
  call: { shell },
  output,
}: Pick<ToolEvent, 'call' | 'output'>): ShellFailure | undefined {
  if (!shell) return undefined
  const commands = allCommandsOf(shell)
  const isPowerShell = shell.dialect === 'powershell' || commands.some(({ dialect }) => dialect === 'powershell')
  if (!isPowerShell && !shell.line.includes('$?')) return undefined
  const lines = output.split('\n').map(line => line.trimEnd())
  const error = isPowerShell ? cmdletError(lines, shell.line, commands) : undefined
  // A script that the line calls may have the syntax error, after the commands before it ran.
  const callsScript = commands.some(({ program }) => program.endsWith('.ps1') || program === 'invoke-expression')
  if (error && !callsScript && lines.some(line => SYNTAX_ERROR.test(line))) return { ...error, isSyntaxError: true }
  return error ?? commands.map(command => printedFailure(lines, command, command === commands.at(-1))).find(Boolean)
}
