// Turns a command line into the programs that it runs. Only a plugin that imports this file carries the parsers.
import type { ShellLine } from '../events/types.ts'
import { parseBash, withVariables } from './bash.ts'
import { parametersOf, takeParameter } from './cmdlets.ts'
import { filesOf } from './files.ts'
import { parsePowerShell } from './powershell/parse.ts'
import type { Command, Invocation, ParsedCommand, Place } from './types.ts'
import { pathFrom } from './words.ts'
import { assignmentsIn, unwrap } from './wrappers.ts'

/** A longer command line is read by its two ends, between which there is nearly always a heredoc. */
const MAX_LINE_CHARS = 32_000
const MAX_COMMANDS = 200
const MAX_WRAPPERS = 12

const TOP: Place = { outputs: [], filters: false, detached: false, exitHidden: false, loops: false, substituted: false }

/** What a shell hands on to its next command. */
interface Scope extends Pick<Command, 'wrappers' | 'env' | 'folder'> {
  /** The folders that `pushd` left. */
  left: (string | undefined)[]
}

function parse({ dialect, line }: ShellLine, place: Place): ParsedCommand[] {
  const half = MAX_LINE_CHARS / 2
  const tail = (): string => line.slice(-half).replace(/^.*/, '')
  const bounded = line.length > MAX_LINE_CHARS ? line.slice(0, half) + tail() : line
  return (dialect === 'bash' ? parseBash : parsePowerShell)(bounded, place)
}

function changeScope(scope: Scope, command: Invocation): void {
  const { program, args } = command
  if (program === 'export' || program === 'set') scope.env = { ...scope.env, ...assignmentsIn(args) }
  if (program === 'popd' || program === 'pop-location') scope.folder = scope.left.pop()
  if (program === 'pushd' || program === 'push-location') scope.left.push(scope.folder)
  else if (program !== 'cd' && program !== 'set-location') return
  scope.folder = pathFrom(scope.folder, takeParameter(parametersOf(command), 'path', 'literalpath') ?? '~')
}

/** Written out, since spreading these objects took as long as parsing. */
function commandAt(
  parsed: ParsedCommand,
  { program, path, args }: Invocation,
  scope: Omit<Scope, 'left'>,
  dialect: Command['dialect'],
): Command {
  const { outputs, filters, detached, exitHidden, loops, substituted, input, replaced } = parsed
  const { wrappers, env, folder } = scope
  return {
    program,
    path,
    args,
    dialect,
    wrappers,
    env,
    folder,
    input,
    replaced,
    outputs,
    filters,
    detached,
    exitHidden,
    loops,
    substituted,
    reads: [],
    changes: [],
    removes: [],
  }
}

function addLine(shell: ShellLine, outer: Place, scope: Scope, commands: Command[]): void {
  // `(cd api && make)` leaves the folder as it was.
  const subshells = new Map<number | undefined, Scope>([[undefined, scope]])
  for (const parsed of parse(shell, outer)) {
    if (commands.length >= MAX_COMMANDS || scope.wrappers.length > MAX_WRAPPERS) return
    const here = subshells.get(parsed.subshell) ?? { ...scope, left: [] }
    subshells.set(parsed.subshell, here)
    const fill = (words: string[]): string[] => (shell.dialect === 'bash' ? withVariables(words, here.env) : words)
    parsed.outputs = parsed.outputs.map(({ path, appends }) => ({ path: fill([path])[0] ?? path, appends }))
    const { inner, wrappers, env, marks } = unwrap(fill(parsed.words), shell.dialect, parsed.input)
    const own = {
      folder: here.folder,
      wrappers: [...here.wrappers, ...wrappers],
      env: { ...here.env, ...parsed.env, ...env },
    }
    Object.assign(parsed, marks)
    if ('line' in inner) {
      const { outputs, filters, detached, exitHidden, loops, substituted } = parsed
      addLine(inner, { outputs, filters, detached, exitHidden, loops, substituted }, { ...own, left: [] }, commands)
    } else if (inner.path || parsed.outputs.length > 0) {
      const command = commandAt(parsed, inner, own, shell.dialect)
      commands.push(Object.assign(command, filesOf(command, parsed.filters ? commands.at(-1) : undefined)))
      if (!parsed.substituted) changeScope(here, inner)
    } else here.env = own.env
  }
}

const parsedLines = new WeakMap<ShellLine, Command[]>()

/** Every command of a line, those inside `$(…)` too. A line is parsed once, and invalid text gives what can be made out. */
export function allCommandsOf(shell: ShellLine): readonly Command[] {
  let commands = parsedLines.get(shell)
  if (commands) return commands
  addLine(
    shell,
    { ...TOP, exitHidden: shell.exitHidden ?? false },
    { wrappers: [], env: {}, left: [], folder: shell.folder },
    (commands = []),
  )
  parsedLines.set(shell, commands)
  return commands
}
