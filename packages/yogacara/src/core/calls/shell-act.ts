// The act of a command line.
import type { ShellLine, ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { operandsOf, pathFrom, verbOf } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { type CommandKind, type KindedCommand, kindedCommands, mainCommand, runsCode } from './command-kind.ts'
import { editsOfCommand } from './edits.ts'
import { executionOf } from './execution.ts'
import { callPrint, isBlank, measurePrint, resultPrint, valuePrint } from './fingerprints.ts'
import { goalOf, hostsOf } from './goals.ts'
import { checksRevealed } from './known-checks.ts'
import { type ActMemory, remember } from './memory.ts'
import { describeFailure, refusalOf, resultOf } from './outcome.ts'
import { tidyPath } from './paths.ts'
import { reportedExecution } from './reported-checks.ts'
import { queryOf, searchDetail } from './searches.ts'
import { type Ending, type Line, readEnding } from './shell-outcome.ts'
import { situationOfCommand } from './situation.ts'
import { type Act, type ActBase, type ActDetail, type ActKind, changesSource, type FileEdit } from './types.ts'

const MAX_LABEL_CHARS = 70
const MAX_LINE_CHARS = 200
const MAX_FILES = 16
const MAX_STATUS_CHARS = 400
/** A prompt or a prefix may come before the same complaint, so only its end is compared. */
const COMPLAINT_CHARS = 40

const ACT_KINDS: Partial<Record<CommandKind, ActKind>> = {
  poll: 'wait',
  search: 'search',
  list: 'search',
  read: 'read',
}

const IN_PROGRESS = pattern(
  /(?<![/\\])\b(?:pending(?![/\\]| \w)|queued|in[ _]progress|still \w+ing|waiting|not ready)\b|(?:status|state)\W{1,4}running|\brunning\W{0,4}$|\d%|进行中|等待中/i,
  'status: running',
  'running 3 tests',
)
/** Waiting mends none of these, unless the error is about reaching something that is not up yet. */
const LASTING_ERROR = pattern(
  /^(?!.*(?:connect|refused|timed? ?out|unavailable|not ready|pending|\b(?:429|50[234])\b)).*(?:unauthori[sz]ed|forbidden|denied|log(?:ged)? ?in\b|no such file|not found|invalid|unknown|usage:|\w(?:Error|Exception)\b)/i,
  'HTTP 401 Unauthorized',
  'ConnectionError: refused',
)

/** An edit to the source outdates the code that ran before it in the line. */
function effectsOf(memory: ActMemory, commands: KindedCommand[]): { edits: FileEdit[]; executed: KindedCommand[] } {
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

function linesRead(commands: KindedCommand[]): [number, number] | undefined {
  const scripts = commands.filter(({ program }) => program === 'sed').map(command => operandsOf(command)[0])
  const range = /^(\d{1,9}),(\d{1,9})p$/.exec(scripts.join())
  return range ? [Number(range[1]), Number(range[2])] : undefined
}

function labelOf(line: string, main: KindedCommand | undefined): string {
  if (!main?.path) return excerpt(line, MAX_LABEL_CHARS)
  const args = main.args.slice(0, 30).map(arg => (arg.includes(' ') ? `'${arg.slice(0, 700)}'` : arg))
  return excerpt([main.path, ...args, ...main.outputs.map(({ path }) => `> ${path}`)].join(' '), MAX_LABEL_CHARS)
}

/** In `pytest && git push`, the command that failed after the check said that it passed. */
function failedAfterCheck({ commands, kind }: Line, { outcome, verdict }: Ending): KindedCommand | undefined {
  if (kind !== 'check' || outcome !== 'failed' || verdict.says !== 'passed') return undefined
  const after = commands.slice(commands.findIndex(runsCode) + 1)
  return after.some(runsCode) ? undefined : after.findLast(command => command.kind === 'chore')
}

/** In `eslint . && jest`, a failure that names tests is theirs alone. */
function failedTests({ executed }: Line, { outcome, verdict }: Ending): KindedCommand[] {
  const showsTests =
    outcome === 'failed' && verdict.says === 'failed' && (verdict.showsTests || verdict.failingTests.length > 0)
  return showsTests ? executed.filter(({ check }) => check?.kinds.includes('test')) : []
}

/** A line that sleeps or shows progress waits, and a poll that cannot work does not. */
function detailOf({ commands, kind }: Line, act: ActBase, line: string, output: string): ActDetail {
  const { outcome, label, error = '', edits, execution } = act
  const main = mainCommand(commands)
  const wait = { kind: 'wait', runsFirst: false, target: label, isSilent: isBlank(output) } as const
  if (kind === 'check' && execution) return { kind, line, execution }
  if (kind === 'edit') return { kind }
  if (!line && !error) return wait
  if (edits.length > 0) return { kind: 'run', line }
  if (commands.some(({ program }) => /^(?:start-)?sleep$/.test(program))) return { ...wait, runsFirst: kind === 'run' }
  if (kind === 'search' && main) return searchDetail(queryOf(main), output, main.kind === 'list')
  const showsProgress =
    outcome === 'ok' &&
    main?.kind !== 'chore' &&
    main?.program !== 'git' &&
    output.length < MAX_STATUS_CHARS &&
    IN_PROGRESS.test(output)
  if (showsProgress || (kind === 'wait' && !LASTING_ERROR.test(error))) return wait
  return kind === 'read' ? { kind, lines: linesRead(commands) } : { kind: 'run', line }
}

/** The name by which a command's later result will be known: a job's id, or the file that it writes to. */
function jobIdOf(memory: ActMemory, event: ToolEvent, { commands, kind }: Line, ending: Ending): string | undefined {
  const { job, call } = event
  // A terminal that has gone quiet may have finished.
  const hasEnded =
    call.shell?.exitHidden && (ending.verdict.says || (kind !== 'check' && kind !== 'run') || !commands[0])
  if (job) return hasEnded ? undefined : job.id
  const main = mainCommand(commands)
  if (!main || kind !== 'check' || ending.outcome !== 'ok' || commands.some(({ program }) => program === 'wait'))
    return undefined
  const log = main.outputs[0] && tidyPath(pathFrom(main.folder, main.outputs[0].path), memory)
  const isUnknown = ending.isHidden && isBlank(event.output)
  return main.detached ? (log ?? main.program) : isUnknown ? log : undefined
}

export function readShellAct(memory: ActMemory, event: ToolEvent, shell: ShellLine): Act {
  const { name, args, output, isError } = event
  const commands = kindedCommands(shell)
  const { edits, executed } = effectsOf(memory, commands)
  const executes = executed.length > 0
  const main = mainCommand(commands)
  const plainKind = edits.length > 0 && !executes ? 'edit' : (ACT_KINDS[main?.kind ?? 'filler'] ?? 'run')
  const line: Line = { commands, executed, kind: executed.some(({ kind }) => kind === 'check') ? 'check' : plainKind }

  const ending = readEnding(event, line)
  const { verdict } = ending
  const jobId = jobIdOf(memory, event, line, ending)
  const outcome = jobId ? 'pending' : ending.outcome
  const culprit = jobId ? undefined : failedAfterCheck(line, ending)
  const tests = failedTests(line, ending)
  const subject = culprit ?? tests[0] ?? main
  const situation = situationOfCommand(name, subject)
  const label = labelOf(shell.line, subject) || name
  const wasRefused = outcome === 'denied' || (isError && outcome !== 'timeout')
  const ownResult = wasRefused ? 'never-ran' : culprit ? 'passed' : resultOf(outcome, verdict)
  const execution = executes
    ? executionOf(tests[0] ? { ...line, executed: tests } : line, ending, ownResult, output, memory)
    : jobId
      ? undefined
      : reportedExecution(commands, output, outcome === 'ok')

  const isEdit = line.kind === 'edit'
  const failure = describeFailure(outcome, isEdit ? label : situation, verdict, isEdit)
  const { error, missing, fault } = failure
  // Without a verdict, a program's numbers are its answer, and a complaint at its end may be a swallowed failure.
  const isQuiet = executes && outcome === 'ok' && verdict.says !== 'passed'
  const complaint = isQuiet && line.kind === 'run' && verdict.ending.findLast(each => verdict.complaints.includes(each))
  const measures = commands.some(({ program }) => /^(?:wc|du|df|stat)$/.test(program))
  const result = (isQuiet ? valuePrint : measures ? measurePrint : resultPrint)(output)

  const editFailed =
    isEdit &&
    outcome === 'failed' &&
    (verdict.says === 'never-ran' || commands.filter(({ program }) => program !== 'cd').length === 1)
  const filesOf = (list: (command: KindedCommand) => string[]): string[] =>
    commands
      .flatMap(command => list(command).map(path => pathFrom(command.folder, path)))
      .slice(0, MAX_FILES)
      .map(path => tidyPath(path, memory))
  const [reads, removes] = [filesOf(command => command.reads), filesOf(command => command.removes)]
  const written = filesOf(({ changes }) => changes.flatMap(({ path }) => path ?? []))
  const targets = [
    ...new Set([...written, ...edits.map(({ path }) => path), ...removes, ...hostsOf(commands), ...reads]),
  ].slice(0, MAX_FILES)
  const goal = isEdit ? `editing ${edits[0]?.path}` : line.kind === 'check' && !culprit ? undefined : goalOf(commands)
  const act: ActBase = {
    outcome,
    situation,
    label,
    error,
    missing,
    goal,
    targets,
    refusal: refusalOf(failure, targets, situation),
    reveals: executes || outcome !== 'ok' ? [] : checksRevealed(reads, output, line.kind === 'search'),
    fingerprints: {
      call: callPrint(name, args),
      result,
      fault: complaint ? resultPrint(complaint.slice(-COMPLAINT_CHARS)) : fault,
    },
    reads,
    edits: wasRefused || editFailed ? [] : edits,
    removes: outcome === 'ok' ? removes : [],
    reverts: commands.some(reverts),
    execution,
  }
  const typed = excerpt(shell.line, MAX_LINE_CHARS)
  if (jobId) {
    const job = { id: jobId, situation, label, line: typed, call: act.fingerprints.call, isOutdated: false }
    remember(memory.jobs, {
      ...job,
      goal,
      scope: execution?.scope,
      setup: execution?.setup,
      scripts: execution?.scripts ?? [],
      exitHidden: ending.isHidden,
      inTerminal: shell.exitHidden,
    })
  }
  return { ...act, ...detailOf(culprit ? { ...line, kind: 'run' } : line, act, typed, output) }
}
