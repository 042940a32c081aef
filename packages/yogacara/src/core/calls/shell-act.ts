import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { checksOf, scriptOf, selectsTests, updatesSnapshots } from './checks.ts'
import { type CommandKind, type KindedCommand, mainCommand, runsCode, verbOf } from './command-kind.ts'
import { changesSource } from './edits.ts'
import { startJob } from './jobs.ts'
import { callMark, measureMark, resultMark } from './fingerprints.ts'
import type { ActMemory } from './memory.ts'
import { tidyPath } from './paths.ts'
import { quotable } from './quoting.ts'
import { editsOfCommand } from './shell-edits.ts'
import { settleOutcome } from './shell-outcome.ts'
import { operandsOf } from './shell.ts'
import { checksShownBy } from './shown-checks.ts'
import { commandsOf, situationOfCommand, textArgument } from './situation.ts'
import type { Act, ActKind, CheckKind, FileEdit } from './types.ts'

const MAX_LABEL_CHARS = 70
const MAX_LINE_CHARS = 100
const MAX_FILES = 8
const MAX_STATUS_CHARS = 400

const ACT_KINDS: Record<CommandKind, ActKind> = {
  check: 'check',
  exercise: 'run',
  chore: 'run',
  poll: 'wait',
  search: 'search',
  list: 'search',
  read: 'read',
  filler: 'run',
}

const FILE_READER = /^(?:cat|head|tail|less|more|nl|bat|sed|get-content)$/
const IN_PROGRESS =
  /\b(?:pending|queued|in[ _]progress|still \w+ing|waiting|not ready)\b|(?:status|state)\W{1,4}running|\brunning\W{0,4}$|\d%|进行中|等待中/i
const MEASURES = /^(?:wc|du|df|stat)$/
/** Errors that no amount of waiting mends, unless they are about reaching something that is not up yet. */
const LASTING =
  /unauthori[sz]ed|forbidden|denied|log(?:ged)? ?in\b|no such file|not found|invalid|unknown|usage:|\w(?:Error|Exception)\b/i
const TRANSIENT = /connect|refused|timed? ?out|unavailable|not ready|pending|\b(?:429|50[234])\b/i

/** What a command line does, in order: an edit makes the checks before it old news. */
function effectsOf(memory: ActMemory, commands: KindedCommand[]): Pick<Act, 'edits' | 'checks' | 'exercises'> {
  const edits: FileEdit[] = []
  const checks = new Set<CheckKind>()
  let exercises = false
  commands.forEach((command, index) => {
    const made = editsOfCommand(memory, command, command.filters ? commands[index - 1]?.input : undefined)
    edits.push(...made)
    if (command.kind === 'check') {
      exercises = true
      for (const kind of checksOf(command)) checks.add(kind)
    } else if (made.some(changesSource)) {
      exercises = false
      checks.clear()
    } else if (command.kind === 'exercise' && made.length === 0) exercises = true
  })
  return { edits: edits.slice(-MAX_FILES), checks: [...checks], exercises }
}

function reverts(command: KindedCommand): boolean {
  if (command.program !== 'git') return false
  const verb = verbOf(command)
  if (verb === 'stash') return !command.args.some(arg => /^(?:pop|apply|list|show|drop)$/.test(arg))
  return verb === 'restore' || (verb === 'checkout' && command.args.some(arg => /\.\w{0,5}$/.test(arg)))
}

function removedBy(command: KindedCommand): string[] {
  if (command.program === 'rm') return operandsOf(command)
  const isGitRemoval = command.program === 'git' && command.args[0] === 'rm' && !command.args.includes('--cached')
  return isGitRemoval ? operandsOf(command).slice(1) : []
}

function filesOf(memory: ActMemory, commands: KindedCommand[]): Pick<Act, 'reads' | 'scripts' | 'removes'> {
  const tidy = (paths: string[]): string[] => paths.slice(0, 2 * MAX_FILES).map(path => tidyPath(path, memory.cwd))
  const read = commands
    .filter(({ program, input, args }) => FILE_READER.test(program) && input === undefined && !args.includes('-i'))
    .flatMap(command => operandsOf(command).slice(command.program === 'sed' ? 1 : 0))
  return {
    reads: tidy(read.filter(word => !/^\+?\d+$/.test(word))),
    scripts: tidy(commands.filter(runsCode).flatMap(command => scriptOf(command) ?? operandsOf(command).slice(0, 1))),
    removes: tidy(commands.flatMap(removedBy)),
  }
}

function linesRead(commands: KindedCommand[]): Act['lines'] {
  const scripts = commands.filter(({ program }) => program === 'sed').map(command => operandsOf(command)[0] ?? '')
  const range = scripts.length === 1 ? /^(\d{1,9}),(\d{1,9})p$/.exec(scripts[0] ?? '') : null
  return range ? [Number(range[1]), Number(range[2])] : undefined
}

function labelOf(line: string, main: KindedCommand | undefined): string {
  if (!main?.path) return quotable(line, MAX_LABEL_CHARS)
  const args = main.args.slice(0, 30).map(arg => (arg.includes(' ') ? `'${arg.slice(0, 700)}'` : arg))
  return quotable([main.path, ...args, ...main.outputs.map(({ path }) => `> ${path}`)].join(' '), MAX_LABEL_CHARS)
}

/** A refused call changed nothing, and neither did a lone editing command that failed. */
function changedNothing({ isError }: ToolEvent, { kind, outcome }: Act, commands: KindedCommand[]): boolean {
  if (outcome === 'denied' || (isError && outcome !== 'timeout')) return true
  return kind === 'edit' && outcome === 'failed' && commands.filter(({ program }) => program !== 'cd').length === 1
}

const isCiStatus = ({ program, kind }: KindedCommand): boolean => kind === 'poll' && /^(?:gh|glab)$/.test(program)

/** Tells waiting from working: a line that sleeps or shows progress waits, and a poll that cannot work does not. */
function settleWaiting(act: Act, { output }: ToolEvent, commands: KindedCommand[]): void {
  if (act.kind === 'check' || act.edits.length > 0) return
  if (commands.some(({ program }) => /^(?:start-)?sleep$/.test(program))) {
    act.runsFirst = act.kind === 'run'
    act.kind = 'wait'
  } else if (act.outcome === 'ok') {
    if (act.kind !== 'search' && output.length < MAX_STATUS_CHARS && IN_PROGRESS.test(output)) act.kind = 'wait'
  } else if (act.kind === 'wait' && act.error && LASTING.test(act.error) && !TRANSIENT.test(act.error)) act.kind = 'run'
}

function describeRun(act: Act, line: string, commands: KindedCommand[]): void {
  if (line !== act.label) act.line = quotable(line, MAX_LINE_CHARS)
  if (!act.checks?.includes('test')) return
  const checks = commands.filter(({ kind }) => kind === 'check')
  act.isPartial = checks.every(selectsTests)
  act.updatesSnapshots = checks.some(updatesSnapshots)
}

/** When the checks passed and the line failed after them, as in `pytest && git push`, the act is about its end. */
function blameLast(act: Act, { name, args }: ToolEvent, commands: KindedCommand[]): void {
  const last = mainCommand(commands.slice(commands.findLastIndex(runsCode) + 1).toReversed())
  act.kind = 'run'
  act.check = undefined
  act.situation = situationOfCommand(name, last)
  act.label = labelOf(textArgument(args.command), last)
}

export function readShellAct(memory: ActMemory, event: ToolEvent): Act {
  const commands = commandsOf(event.args)
  const main = mainCommand(commands)
  const effects = effectsOf(memory, commands)
  const onlyEdits = effects.edits.length > 0 && !effects.exercises
  const measures = commands.some(({ program }) => MEASURES.test(program))
  const act: Act = {
    kind: onlyEdits ? 'edit' : ACT_KINDS[main?.kind ?? 'filler'],
    check: effects.checks?.[0],
    outcome: 'ok',
    situation: situationOfCommand(event.name, main),
    label: labelOf(textArgument(event.args.command), main),
    marks: { call: callMark(event.name, event.args), result: (measures ? measureMark : resultMark)(event.output) },
    reverts: commands.some(reverts),
    lists: main?.kind === 'list',
    ...effects,
    ...filesOf(memory, commands),
  }
  if (act.kind === 'check' && !act.check) act.kind = 'run'
  if (act.kind === 'read') act.lines = linesRead(commands)
  if (act.kind === 'check' || act.kind === 'run') describeRun(act, textArgument(event.args.command), commands)
  if (event.job) return startJob(memory, event.job.id, act, main?.exitHidden ?? false)

  const isKnown = settleOutcome(act, event, commands)
  if (act.failedAfterChecks) blameLast(act, event, commands)
  const log = act.check && main?.outputs[0]?.path
  if (act.check && act.outcome === 'ok' && (main?.detached || (log && !isKnown))) {
    const isAwaited = commands.some(({ program }) => program === 'wait')
    if (!isAwaited) return startJob(memory, log ? tidyPath(log, memory.cwd) : act.label, act, true)
  }
  if (main && act.outcome === 'ok' && (act.exercises || isCiStatus(main))) {
    act.checks = [...new Set([...(act.checks ?? []), ...checksShownBy(main.program, event.output)])]
  }
  if (changedNothing(event, act, commands)) act.edits = []
  settleWaiting(act, event, commands)
  return act
}
