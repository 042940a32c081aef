import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { checksOf, scriptOf } from './checks.ts'
import { type CommandKind, type KindedCommand, mainCommand, verbOf } from './command-kind.ts'
import { changesSource } from './edits.ts'
import { startJob } from './jobs.ts'
import { callMark, isBlank, resultMark, valueMark } from './marks.ts'
import type { ActMemory } from './memory.ts'
import { describeFailure, hostOutcome, isFailure } from './outcome.ts'
import { quotable, tidyPath } from './paths.ts'
import { editsOfCommand } from './shell-edits.ts'
import { operandsOf } from './shell.ts'
import { commandsOf, situationOfCommand, textArgument } from './situation.ts'
import type { Act, ActKind, CheckKind, FileEdit, Outcome } from './types.ts'
import { caveatOf, readVerdict, type Verdict } from './verdict.ts'

const MAX_LABEL_CHARS = 70
const MAX_FILES = 8
const TIMEOUT_EXIT_CODE = 124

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
/** These exit with 1 to answer "no". */
const ANSWERS_BY_EXIT = /^(?:[ef]?grep|rg|ag|diff|cmp|test|\[|which|type|command|pgrep|pkill|lsof)$/
const OWN_COMPLAINT =
  /^(?:\/\w+\/)?(?:(?:ba|z)?sh|cat|ls|sed|head|tail|nl|cd|grep|find|awk|fatal): (?!warning|.*binary file)/
const IN_PROGRESS =
  /\b(?:pending|queued|in[ _]progress|still running|waiting|not ready)\b|(?:status|state)\W{1,4}running|\d%/i

const runsCode = ({ kind }: KindedCommand): boolean => kind === 'check' || kind === 'exercise'

/** What a command line does, in order: an edit makes the checks before it old news. */
function effectsOf(memory: ActMemory, commands: KindedCommand[]): Pick<Act, 'edits' | 'checks' | 'exercises'> {
  const edits: FileEdit[] = []
  const checks = new Set<CheckKind>()
  let exercises = false
  commands.forEach((command, index) => {
    const made = editsOfCommand(memory, command, command.filters ? commands[index - 1]?.input : undefined)
    edits.push(...made)
    if (made.some(changesSource) && command.kind !== 'check') {
      checks.clear()
      exercises = false
    } else if (runsCode(command)) {
      exercises ||= made.length === 0 || command.kind === 'check'
      for (const kind of checksOf(command)) checks.add(kind)
    }
  })
  return { edits: edits.slice(0, MAX_FILES), checks: [...checks], exercises }
}

function reverts(command: KindedCommand): boolean {
  if (command.program !== 'git') return false
  const verb = verbOf(command)
  if (verb === 'stash') return !command.args.some(arg => /^(?:pop|apply|list|show|drop)$/.test(arg))
  return verb === 'restore' || (verb === 'checkout' && command.args.some(arg => /\.\w{0,5}$/.test(arg)))
}

function filesTouched(memory: ActMemory, commands: KindedCommand[]): Pick<Act, 'scripts' | 'removes' | 'reverts'> {
  const tidy = (paths: string[]): string[] => paths.slice(0, 2 * MAX_FILES).map(path => tidyPath(path, memory.cwd))
  return {
    scripts: tidy(commands.filter(runsCode).flatMap(command => scriptOf(command) ?? operandsOf(command).slice(0, 1))),
    removes: tidy(commands.filter(({ program }) => program === 'rm').flatMap(operandsOf)),
    reverts: commands.some(reverts),
  }
}

function filesRead(memory: ActMemory, commands: KindedCommand[]): string[] {
  return commands
    .filter(({ program, input }) => FILE_READER.test(program) && input === undefined)
    .flatMap(command => operandsOf(command).slice(command.program === 'sed' ? 1 : 0))
    .filter(word => !/^\+?\d+$/.test(word))
    .slice(0, MAX_FILES)
    .map(path => tidyPath(path, memory.cwd))
}

function linesRead(commands: KindedCommand[]): Act['lines'] {
  const scripts = commands.filter(({ program }) => program === 'sed').map(command => operandsOf(command)[0] ?? '')
  const [, first, last] = (scripts.length === 1 && /^(\d{1,9}),(\d{1,9})p$/.exec(scripts[0] ?? '')) || []
  return first ? [Number(first), Number(last)] : undefined
}

function outcomeOf(event: ToolEvent, commands: KindedCommand[], act: Act, verdict: Verdict): Outcome {
  const { exitCode, output } = event
  if (exitCode === TIMEOUT_EXIT_CODE) return 'timeout'
  const last = commands.at(-1)
  const answeredNo =
    exitCode === 1 && last !== undefined && (ANSWERS_BY_EXIT.test(last.program) || last.kind === 'search')
  const isJudgedByOutput = act.exercises || act.kind === 'run' || act.kind === 'edit'
  if (
    isJudgedByOutput
      ? verdict.says && verdict.says !== 'passed'
      : verdict.ending.length > 0 && verdict.ending.every(line => OWN_COMPLAINT.test(line))
  ) {
    return 'failed'
  }
  if (event.signal || (exitCode && !answeredNo)) return 'failed'
  return act.kind === 'search' && isBlank(output) && (answeredNo || !/^(?:test|\[)$/.test(last?.program ?? ''))
    ? 'empty'
    : 'ok'
}

function labelOf(line: string, main: KindedCommand | undefined): string {
  const words = main?.path
    ? [main.path, ...main.args.slice(0, 30), ...main.outputs.flatMap(({ path }) => ['>', path])]
    : [line]
  const quoted = words.map(word => (words.length > 1 && word.includes(' ') ? `'${word.slice(0, 700)}'` : word))
  return quotable(quoted.join(' '), MAX_LABEL_CHARS)
}

export function readShellAct(memory: ActMemory, event: ToolEvent): Act {
  const commands = commandsOf(event.args)
  const main = mainCommand(commands)
  const refusal = hostOutcome(event)
  const effects = effectsOf(memory, commands)
  const check = effects.checks?.[0]
  const onlyEdits = effects.edits.length > 0 && !effects.exercises
  const act: Act = {
    kind: onlyEdits ? 'edit' : ACT_KINDS[main?.kind ?? 'filler'],
    outcome: 'ok',
    situation: situationOfCommand(event.name, main),
    label: labelOf(textArgument(event.args.command), main),
    reads: onlyEdits ? [] : filesRead(memory, commands),
    marks: { call: callMark(event.name, event.args), result: resultMark(event.output) },
    ...effects,
    ...filesTouched(memory, commands),
    ...(check && { check }),
  }
  if (act.kind === 'read') act.lines = linesRead(commands)
  if (main?.kind === 'list') act.lists = true
  if (event.job && !refusal) return startJob(memory, event.job.id, act, main?.exitHidden ?? false)

  const exitedClean = event.exitCode === 0 && !commands.some(command => command.exitHidden && runsCode(command))
  // What a file holds is no verdict on reading it.
  const isLook = act.kind === 'read' || act.kind === 'search'
  const verdict = readVerdict(isLook ? event.output.slice(-400) : event.output, exitedClean)
  const log = main?.outputs[0]?.path
  if (check && log && main.exitHidden && !refusal && !verdict.says && (main.detached || act.reads.length === 0)) {
    if (main.detached || !/\$\?/.test(textArgument(event.args.command)))
      return startJob(memory, tidyPath(log, memory.cwd), act, true)
  }

  act.outcome = refusal ?? outcomeOf(event, commands, act, verdict)
  if (isFailure(act.outcome)) describeFailure(act, verdict)
  else if (act.marks && act.kind === 'run') {
    act.marks.result = valueMark(event.output)
    const grumble = act.exercises && verdict.ending.findLast(line => verdict.complaints.includes(line))
    if (grumble) act.marks.fault = resultMark(grumble.slice(-40))
  }
  const caveat = act.outcome === 'ok' && act.exercises && verdict.says !== 'passed' && caveatOf(event.output)
  if (caveat) act.caveat = quotable(caveat, MAX_LABEL_CHARS)
  const wasRefused = event.isError ? act.outcome !== 'timeout' : act.outcome === 'denied'
  if (wasRefused || (act.kind === 'edit' && act.outcome === 'failed' && commands.length <= 2)) act.edits = []
  const sleeps = commands.some(({ program }) => /^(?:start-)?sleep$/.test(program))
  const reportsProgress = event.output.length < 400 && IN_PROGRESS.test(event.output) && act.outcome === 'ok'
  if (act.kind !== 'check' && act.edits.length === 0 && (sleeps || (act.kind === 'run' && reportsProgress)))
    act.kind = 'wait'
  return act
}
