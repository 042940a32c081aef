// How a command line ended, from its exit code and its output.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { shellFailure } from '@dsh-mind/shared/shell/failure'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { hostOutcome } from './outcome.ts'
import { passedOnRetry } from './retries.ts'
import { type ActKind, isFailure, type Outcome } from './types.ts'
import { endOf, readVerdict, showsFailure, type Verdict } from './verdict.ts'

const TIMEOUT_EXIT_CODE = 124
const LOOK_CHARS = 400

/** These exit with 1 to answer "no". */
const ANSWERS_BY_EXIT = /^(?:diff|cmp|pgrep|pkill|lsof)$/
const OWN_COMPLAINT = pattern(
  /^(?:\/\w+\/)?(?:(?:ba|z)?sh|cat|ls|sed|head|tail|nl|cd|grep|rg|find|awk|fatal|error): (?!warning|.*binary file)/,
  'cat: a: No such file',
  'grep: warning: stray',
)

/** A command line, as far as it is known before its outcome is. */
export interface Line {
  commands: KindedCommand[]
  kind: ActKind
  /** The commands that ran the project's code, after the line's own edits. */
  executed: KindedCommand[]
}

export interface Ending {
  outcome: Outcome
  verdict: Verdict
  /** The exit code is not that of its code. */
  isHidden: boolean
  wasRetried: boolean
}

function exitOutcome(event: ToolEvent, { commands, kind }: Line, exitCode: number | undefined): Outcome {
  if (exitCode === TIMEOUT_EXIT_CODE) return 'timeout'
  const last = commands.findLast(({ kind: its, filters }) => its !== 'filler' || !filters)
  const asks = last !== undefined && (last.kind === 'search' || ANSWERS_BY_EXIT.test(last.program))
  // After `pytest && grep …`, a 1 is as likely to be the check's.
  const answeredNo =
    exitCode === 1 &&
    asks &&
    !OWN_COMPLAINT.test(event.output.replace('[stderr]\n', '')) &&
    commands.every(command => command.exitHidden || !runsCode(command))
  if (event.signal || (exitCode && !answeredNo)) return 'failed'
  const isQuietYes = !answeredNo && last && (last.args.includes('-q') || /^(?:test|\[)$/.test(last.program))
  return kind === 'search' && isBlank(event.output) && !isQuietYes ? 'empty' : 'ok'
}

export function readEnding(event: ToolEvent, line: Line): Ending {
  const { commands, kind } = line
  const executes = line.executed.length > 0
  const isHidden = commands.some(command => command.exitHidden && runsCode(command))
  // A file's content is no verdict on reading it.
  const isLook = !executes && kind !== 'run' && kind !== 'edit'
  const read = readVerdict(isLook ? endOf(event.output, LOOK_CHARS) : event.output, event.exitCode === 0 && !isHidden)
  const wasRetried = kind === 'check' && passedOnRetry(commands, read)
  const shown = shellFailure(event)
  // The shell's own error is the cause, unless the code failed by itself.
  const complaints = shown && !shown.exitCode && read.says !== 'failed' ? [shown.line] : read.complaints
  const verdict: Verdict = { ...read, complaints, says: wasRetried ? 'passed' : read.says }
  const { says, ending } = verdict
  const outputFails = isLook
    ? ending.length > 0 && ending.every(each => OWN_COMPLAINT.test(each))
    : says === 'crashed' ||
      says === 'never-ran' ||
      (executes && says === 'failed') ||
      (isHidden && kind === 'check' && showsFailure(verdict))
  const byExit =
    hostOutcome(event) ??
    (shown && !shown.exitCode && says !== 'passed'
      ? 'failed'
      : exitOutcome(event, line, shown?.exitCode ?? event.exitCode))
  const outcome = isFailure(byExit)
    ? byExit
    : outputFails
      ? 'failed'
      : executes && says === 'no-tests'
        ? 'empty'
        : byExit
  return { outcome, verdict, isHidden, wasRetried }
}
