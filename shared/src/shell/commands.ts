// Turns a command line into the programs that it runs. Only a plugin that imports this file carries the parsers.
import type { ShellLine } from '../events/types.ts'
import { parseBash } from './bash.ts'
import { filesOf } from './files.ts'
import type { Command, Invocation, ParsedCommand, Place } from './types.ts'
import { operandsOf, pathFrom } from './words.ts'
import { assignmentsIn, unwrap } from './wrappers.ts'

/** A longer command line is read by its two ends, between which there is nearly always a heredoc. */
const MAX_LINE_CHARS = 12_000
const MAX_COMMANDS = 100
const MAX_WRAPPERS = 12

const TOP: Place = { outputs: [], filters: false, detached: false, exitHidden: false, loops: false, substituted: false }

/** What a shell hands on to its next command. */
type Scope = Pick<Command, 'wrappers' | 'env' | 'folder'>

function parse(line: string, place: Place): ParsedCommand[] {
  const half = MAX_LINE_CHARS / 2
  const isLong = line.length > MAX_LINE_CHARS
  return parseBash(isLong ? line.slice(0, half) + line.slice(line.indexOf('\n', line.length - half)) : line, place)
}

function addLine(line: string, outer: Place, scope: Scope, commands: Command[]): void {
  for (const { words, env: assigned, input, ...place } of parse(line, outer)) {
    if (commands.length >= MAX_COMMANDS || scope.wrappers.length > MAX_WRAPPERS) return
    const { inner, wrappers, env } = unwrap(words, input)
    const own = { ...scope, wrappers: [...scope.wrappers, ...wrappers], env: { ...scope.env, ...assigned, ...env } }
    if (typeof inner === 'string') addLine(inner, place, own, commands)
    else if (!inner.path && place.outputs.length === 0) scope.env = own.env
    else {
      const command = { ...inner, ...place, ...own, input }
      commands.push({ ...command, ...filesOf(command, place.filters ? commands.at(-1)?.input : undefined) })
      if (inner.program === 'export') scope.env = { ...scope.env, ...assignmentsIn(inner.args) }
      if (inner.program === 'cd' && !place.substituted)
        scope.folder = pathFrom(scope.folder, operandsOf(inner)[0] ?? '~')
    }
  }
}

const parsedLines = new WeakMap<ShellLine, Command[]>()

/** Every command of a line, those inside `$(…)` too. A line is parsed once, and invalid text gives what can be made out. */
export function allCommandsOf(shell: ShellLine): readonly Command[] {
  let commands = parsedLines.get(shell)
  if (commands) return commands
  addLine(shell.line, TOP, { wrappers: [], env: {}, folder: shell.folder }, (commands = []))
  parsedLines.set(shell, commands)
  return commands
}

/** The commands whose output and exit code are the line's own, in order. */
export const commandsOf = (shell: ShellLine): Command[] => allCommandsOf(shell).filter(each => !each.substituted)

/** Every program that a line starts, wrappers too: `sudo npx jest` gives three. */
export const invocationsOf = (shell: ShellLine): Invocation[] =>
  allCommandsOf(shell).flatMap(command => [...command.wrappers, command])
