// What a command line sets out to do, as far as its words tell.
import type { ShellLine } from '@dsh-mind/shared/events/types'
import { operandsOf, pathFrom, verbOf } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { type CommandKind, type KindedCommand, kindedCommands, mainCommand, runsCode } from './command-kind.ts'
import { editsOfCommand } from './edits.ts'
import { hostsOf } from './goals.ts'
import type { ActMemory } from './memory.ts'
import { tidyPath } from './paths.ts'
import { type ActKind, changesSource, type FileEdit } from './types.ts'

const MAX_LABEL_CHARS = 70
const MAX_LINE_CHARS = 200
const MAX_FILES = 16

const ACT_KINDS: Partial<Record<CommandKind, ActKind>> = {
  poll: 'wait',
  search: 'search',
  list: 'search',
  read: 'read',
}

export interface Line {
  /** As typed, masked and cut. */
  text: string
  commands: KindedCommand[]
  main?: KindedCommand
  /** Its output may still make it another kind. */
  kind: ActKind
  /** The commands that run the project's code, after the line's own edits. */
  executed: KindedCommand[]
  edits: FileEdit[]
  reads: string[]
  removes: string[]
  targets: string[]
  reverts: boolean
}

/** An edit to the source outdates the code that ran before it in the line. */
function effectsOf(memory: ActMemory, commands: KindedCommand[]): Pick<Line, 'edits' | 'executed'> {
  const edits: FileEdit[] = []
  let executed: KindedCommand[] = []
  for (const command of commands) {
    const made = editsOfCommand(memory, command)
    edits.push(...made)
    if (command.kind === 'check' || (runsCode(command) && made.length === 0)) executed.push(command)
    else if (made.some(changesSource)) executed = []
  }
  return { edits: edits.slice(-MAX_FILES), executed }
}

function reverts(command: KindedCommand): boolean {
  const verb = command.program === 'git' && verbOf(command)
  if (verb === 'stash') return !command.args.some(arg => /^(?:pop|apply|list|show|drop)$/.test(arg))
  return verb === 'restore' || (verb === 'checkout' && command.args.some(arg => /\.\w{0,5}$/.test(arg)))
}

export function readLine(memory: ActMemory, shell: ShellLine): Line {
  const commands = kindedCommands(shell)
  const main = mainCommand(commands)
  const { edits, executed } = effectsOf(memory, commands)
  const filesOf = (list: (command: KindedCommand) => string[]): string[] =>
    commands
      .flatMap(command => list(command).map(path => pathFrom(command.folder, path)))
      .slice(0, MAX_FILES)
      .map(path => tidyPath(path, memory))
  const reads = filesOf(command => command.reads)
  const removes = filesOf(command => command.removes)
  const written = filesOf(({ changes }) => changes.flatMap(({ path }) => path ?? []))
  const targets = new Set([...written, ...edits.map(({ path }) => path), ...removes, ...hostsOf(commands), ...reads])
  const otherKind = edits.length > 0 && executed.length === 0 ? 'edit' : (ACT_KINDS[main?.kind ?? 'filler'] ?? 'run')
  return {
    text: excerpt(shell.line, MAX_LINE_CHARS),
    commands,
    main,
    kind: executed.some(({ kind }) => kind === 'check') ? 'check' : otherKind,
    executed,
    edits,
    reads,
    removes,
    targets: [...targets].slice(0, MAX_FILES),
    reverts: commands.some(reverts),
  }
}

export function linesRead(commands: KindedCommand[]): [number, number] | undefined {
  const scripts = commands.filter(({ program }) => program === 'sed').map(command => operandsOf(command)[0])
  const range = /^(\d{1,9}),(\d{1,9})p$/.exec(scripts.join())
  return range ? [Number(range[1]), Number(range[2])] : undefined
}

export function labelOf(line: string, main: KindedCommand | undefined): string {
  if (!main?.path) return excerpt(line, MAX_LABEL_CHARS)
  const args = main.args.slice(0, 30).map(arg => (arg.includes(' ') ? `'${arg.slice(0, 700)}'` : arg))
  return excerpt([main.path, ...args, ...main.outputs.map(({ path }) => `> ${path}`)].join(' '), MAX_LABEL_CHARS)
}
