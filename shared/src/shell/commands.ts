// Turns a command line into the programs that it runs. Only a plugin that imports this file carries the parsers.
import type { ShellLine } from '../events/types.ts'
import { parseBash } from './bash.ts'
import { parametersOf, takeParameter } from './cmdlets.ts'
import { filesOf } from './files.ts'
import { parsePowerShell } from './powershell/parse.ts'
import type { Command, Invocation, ParsedCommand, Place } from './types.ts'
import { pathFrom } from './words.ts'
import { assignmentsIn, unwrap } from './wrappers.ts'

/** A longer command line is read by its two ends, between which there is nearly always a heredoc. */
const MAX_LINE_CHARS = 64_000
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

function addLine(shell: ShellLine, outer: Place, scope: Scope, commands: Command[]): void {
  const { dialect } = shell
  // `(cd api && make)` leaves the folder as it was.
  const subshells = new Map<number | undefined, Scope>([[undefined, scope]])
  for (const { words, env: assigned, input, replaced, subshell, ...place } of parse(shell, outer)) {
    if (commands.length >= MAX_COMMANDS || scope.wrappers.length > MAX_WRAPPERS) return
    const here = subshells.get(subshell) ?? { ...scope, left: [] }
    subshells.set(subshell, here)
    const { inner, wrappers, env, marks } = unwrap(words, dialect, input)
    const own = {
      folder: here.folder,
      wrappers: [...here.wrappers, ...wrappers],
      env: { ...here.env, ...assigned, ...env },
    }
    if ('line' in inner) addLine(inner, { ...place, ...marks }, { ...own, left: [] }, commands)
    else if (!inner.path && place.outputs.length === 0) here.env = own.env
    else {
      const command = { ...inner, ...place, ...marks, ...own, dialect, input, replaced }
      commands.push({ ...command, ...filesOf(command, place.filters ? commands.at(-1) : undefined) })
      if (!place.substituted) changeScope(here, inner)
    }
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

/** The commands whose output and exit code are the line's own, in order. */
export const commandsOf = (shell: ShellLine): Command[] => allCommandsOf(shell).filter(each => !each.substituted)

/** Every program that a line starts, wrappers too: `sudo npx jest` gives three. */
export const invocationsOf = (shell: ShellLine): Invocation[] =>
  allCommandsOf(shell).flatMap(command => [...command.wrappers, command])
