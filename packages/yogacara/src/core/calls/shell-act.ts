// The act of a command line.
import type { ShellLine, ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { executionOf } from './execution.ts'
import { callPrint, isBlank, measurePrint, resultPrint, valuePrint } from './fingerprints.ts'
import { goalOf } from './goals.ts'
import { jobIdOf, startJob } from './jobs.ts'
import { checksRevealed } from './known-checks.ts'
import type { ActMemory } from './memory.ts'
import { describeFailure, refusalOf, resultOf } from './outcome.ts'
import { reportedExecution } from './reported-checks.ts'
import { scopeOf } from './scope.ts'
import { queryOf, searchDetail } from './searches.ts'
import { labelOf, type Line, linesRead, readLine } from './shell-line.ts'
import { type Ending, readEnding } from './shell-outcome.ts'
import { situationOfCommand } from './situation.ts'
import type { Act, ActBase, ActDetail, Execution, FileEdit, Fingerprints } from './types.ts'

const MAX_STATUS_CHARS = 400
/** A prompt or a prefix may come before the same complaint, so only its end is compared. */
const COMPLAINT_CHARS = 40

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

const isTest = ({ check }: KindedCommand): boolean => check?.kinds.includes('test') === true

/** Narrows a failed line of checks to the part that failed: the push in `pytest && git push`, the tests in `tsc && jest`. */
function failedPart(line: Line, { outcome, verdict }: Ending): Line {
  if (line.kind !== 'check' || outcome !== 'failed') return line
  const after = line.commands.slice(line.commands.findIndex(runsCode) + 1)
  const chore = verdict.says === 'passed' && !after.some(runsCode) && after.findLast(({ kind }) => kind === 'chore')
  if (chore) return { ...line, kind: 'run', main: chore }
  const tests = line.executed.filter(isTest)
  const later = line.executed.slice(line.executed.findLastIndex(isTest) + 1).filter(({ kind }) => kind === 'check')
  if (verdict.testsPassed && tests.length === 1 && later[0]) return { ...line, main: later[0], executed: later }
  const namesTests = verdict.says === 'failed' && (verdict.showsTests || verdict.failingTests.length > 0)
  return namesTests && tests[0] ? { ...line, main: tests[0], executed: tests } : line
}

function executionIn(
  whole: Line,
  line: Line,
  ending: Ending,
  output: string,
  memory: ActMemory,
): Execution | undefined {
  const { outcome, verdict, neverStarted } = ending
  if (line.executed.length === 0)
    return outcome === 'pending' ? undefined : reportedExecution(line.commands, output, outcome === 'ok')
  const failedLater = line.main?.kind === 'chore'
  const result = neverStarted ? 'never-ran' : failedLater ? 'passed' : resultOf(outcome, verdict)
  const passed = verdict.testsPassed && whole.executed.find(each => isTest(each) && !line.executed.includes(each))
  const passedFirst = passed ? { scope: scopeOf([passed], memory), label: labelOf('', passed) } : undefined
  return { ...executionOf(line, ending, result, output, memory), passedFirst }
}

/** A line that never started changed nothing, and neither did an editing command that failed. */
function editsMade({ edits, kind, commands }: Line, { outcome, neverStarted, failedCommand }: Ending): FileEdit[] {
  const editors = commands.filter(({ changes }) => changes.length > 0)
  const isLone = commands.filter(({ program }) => program !== 'cd').length === 1
  const editFailed =
    kind === 'edit' && outcome === 'failed' && (isLone || (editors.length === 1 && editors[0]?.path === failedCommand))
  return neverStarted || editFailed ? [] : edits
}

/** Without a verdict, a program's numbers are its answer, and a complaint at its end may be a swallowed failure. */
function outputPrints(
  { commands, executed, kind }: Line,
  { outcome, verdict }: Ending,
  output: string,
): Omit<Fingerprints, 'call'> {
  if (executed.length === 0 || outcome !== 'ok' || verdict.says === 'passed') {
    const measures = commands.some(({ program }) => /^(?:wc|du|df|stat|measure-object)$/.test(program))
    return { result: (measures ? measurePrint : resultPrint)(output) }
  }
  const complaint = kind === 'run' ? verdict.ending.findLast(each => verdict.complaints.includes(each)) : undefined
  return { result: valuePrint(output), ...(complaint && { fault: resultPrint(complaint.slice(-COMPLAINT_CHARS)) }) }
}

const showsProgress = (main: KindedCommand | undefined, output: string): boolean =>
  main?.kind !== 'chore' && main?.program !== 'git' && output.length < MAX_STATUS_CHARS && IN_PROGRESS.test(output)

/** A line that sleeps or shows progress waits, and a poll that cannot work does not. */
function detailOf({ text: line, commands, main, kind }: Line, act: ActBase, output: string): ActDetail {
  const { outcome, label, error = '', edits, execution } = act
  const wait = { kind: 'wait', runsFirst: false, target: label, isSilent: isBlank(output) } as const
  if (kind === 'check' && execution) return { kind, line, execution }
  if (kind === 'edit') return { kind }
  if (edits.length > 0) return { kind: 'run', line }
  if (commands.some(({ program }) => /^(?:start-)?sleep$/.test(program))) return { ...wait, runsFirst: kind === 'run' }
  if (kind === 'search' && main) return searchDetail(queryOf(main), output, main.kind === 'list')
  if (outcome === 'ok' && (!line || showsProgress(main, output))) return wait
  if (kind === 'wait' && !LASTING_ERROR.test(error)) return wait
  return kind === 'read' ? { kind, lines: linesRead(commands) } : { kind: 'run', line }
}

export function readShellAct(memory: ActMemory, event: ToolEvent, shell: ShellLine): Act {
  const { name, args, output } = event
  const whole = readLine(memory, shell)
  const soFar = readEnding(event, whole)
  const jobId = jobIdOf(memory, event, whole, soFar)
  const ending: Ending = jobId ? { ...soFar, outcome: 'pending' } : soFar
  const { outcome, verdict } = ending
  const line = failedPart(whole, ending)
  const { kind, main, reads, targets } = line

  const situation = situationOfCommand(name, main)
  const label = labelOf(shell.line, main) || name
  const failure = describeFailure(outcome, kind === 'edit' ? label : situation, verdict, kind === 'edit')
  const act: ActBase = {
    outcome,
    situation,
    label,
    error: failure.error,
    missing: failure.missing,
    goal: kind === 'edit' ? `editing ${line.edits[0]?.path}` : kind === 'check' ? undefined : goalOf(line.commands),
    targets,
    refusal: refusalOf(failure, targets, situation),
    reveals: line.executed.length > 0 || outcome !== 'ok' ? [] : checksRevealed(reads, output, kind === 'search'),
    fingerprints: { call: callPrint(name, args), fault: failure.fault, ...outputPrints(line, ending, output) },
    reads,
    edits: editsMade(line, ending),
    removes: outcome === 'ok' ? line.removes : [],
    reverts: line.reverts,
    execution: executionIn(whole, line, ending, output, memory),
  }
  if (jobId)
    startJob(memory, { id: jobId, line: line.text, exitHidden: ending.isHidden, inTerminal: shell.exitHidden }, act)
  return { ...act, ...detailOf(line, act, output) }
}
