import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { describeFailure, describeQuietRun, hostOutcome, isFailure } from './outcome.ts'
import { endOf } from './quoting.ts'
import type { Act, Outcome } from './types.ts'
import { readVerdict, showsFailure, type Verdict } from './verdict.ts'

const TIMEOUT_EXIT_CODE = 124
const LOOK_CHARS = 400

/** These exit with 1 to answer "no". */
const ANSWERS_BY_EXIT = /^(?:diff|cmp|pgrep|pkill|lsof)$/
const OWN_COMPLAINT =
  /^(?:\/\w+\/)?(?:(?:ba|z)?sh|cat|ls|sed|head|tail|nl|cd|grep|find|awk|fatal): (?!warning|.*binary file)/
const ECHOED_EXIT_CODE = /^(?:(?:exit|return)?[ _]?(?:code|status)?|rc)[ :=]{0,3}(\d{1,3})$/i

const isLook = ({ kind, exercises }: Act): boolean => !exercises && kind !== 'run' && kind !== 'edit'

/** The exit code, or the one that `; echo "exit: $?"` printed in its place. */
function exitCodeOf({ exitCode }: ToolEvent, commands: KindedCommand[], { ending }: Verdict): number | undefined {
  const echoesIt = commands.some(({ program, args }) => program === 'echo' && args.some(arg => arg.includes('$?')))
  const echoed = echoesIt ? ending.map(line => ECHOED_EXIT_CODE.exec(line)?.[1]).findLast(Boolean) : undefined
  return echoed ? Number(echoed) : exitCode
}

function outputFails(act: Act, verdict: Verdict, isHidden: boolean): boolean {
  const { says, ending } = verdict
  // What a file holds is no verdict on reading it, and a commit message none on committing.
  if (isLook(act)) return ending.length > 0 && ending.every(line => OWN_COMPLAINT.test(line))
  if (says === 'failed') return act.exercises === true
  return says === 'crashed' || says === 'never-ran' || (isHidden && act.kind === 'check' && showsFailure(verdict))
}

function exitOutcome(event: ToolEvent, commands: KindedCommand[], act: Act, exitCode: number | undefined): Outcome {
  if (exitCode === TIMEOUT_EXIT_CODE) return 'timeout'
  const last = commands.at(-1)
  const asks = last !== undefined && (last.kind === 'search' || ANSWERS_BY_EXIT.test(last.program))
  // After `pytest && grep …`, a 1 is as likely to be the check's.
  const answeredNo = exitCode === 1 && asks && commands.every(command => command.exitHidden || !runsCode(command))
  if (event.signal || (exitCode && !answeredNo)) return 'failed'
  const isQuietYes = !answeredNo && last?.args.includes('-q') === true
  const isTest = !answeredNo && /^(?:test|\[)$/.test(last?.program ?? '')
  return act.kind === 'search' && isBlank(event.output) && !isQuietYes && !isTest ? 'empty' : 'ok'
}

/** A lone check says that it passed, and a chore after it may be what failed. */
function passedBeforeChore(commands: KindedCommand[], { says }: Verdict): boolean {
  const [check, ...others] = commands.filter(runsCode)
  if (says !== 'passed' || check?.kind !== 'check' || others.length > 0) return false
  return commands.slice(commands.indexOf(check)).some(({ kind }) => kind === 'chore')
}

/** Sets how a command line ended, from its exit code and its output. Returns whether either really tells. */
export function settleOutcome(act: Act, event: ToolEvent, commands: KindedCommand[]): boolean {
  const isHidden = commands.some(command => command.exitHidden && runsCode(command))
  const text = isLook(act) ? endOf(event.output, LOOK_CHARS) : event.output
  const verdict = readVerdict(text, event.exitCode === 0 && !isHidden)
  const exitCode = exitCodeOf(event, commands, verdict)
  const byExit = hostOutcome(event) ?? exitOutcome(event, commands, act, exitCode)
  act.outcome = !isFailure(byExit) && outputFails(act, verdict, isHidden) ? 'failed' : byExit
  if (act.outcome === 'failed' && act.check && passedBeforeChore(commands, verdict)) act.failedAfterChecks = true

  if (isFailure(act.outcome)) describeFailure(act, verdict)
  else if (act.exercises && verdict.says !== 'passed') describeQuietRun(act, verdict, event.output)
  return isFailure(act.outcome) || !isHidden || verdict.says !== undefined || !isBlank(event.output)
}
