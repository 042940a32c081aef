// How a command line ended, from its exit code and its output.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { shellFailure } from '@dsh-mind/shared/shell/failure'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { hostOutcome } from './outcome.ts'
import { passedOnRetry } from './retries.ts'
import type { Line } from './shell-line.ts'
import { isFailure, type Outcome } from './types.ts'
import { endOf, ranNothing, readVerdict, showsFailure, type Verdict } from './verdict.ts'

const TIMEOUT_EXIT_CODE = 124
const LOOK_CHARS = 400

/** These exit with 1 to answer "no". */
const ANSWERS_BY_EXIT = /^(?:diff|cmp|pgrep|pkill|lsof)$/
const OWN_COMPLAINT = pattern(
  /^(?:\/\w+\/)?(?:(?:ba|z)?sh|cat|ls|sed|head|tail|nl|cd|grep|rg|find|awk|fatal|error|[Uu]sage): (?!warning|.*binary file)/,
  'cat: a: No such file',
  'grep: warning: stray',
)

export interface Ending {
  outcome: Outcome
  verdict: Verdict
  /** The exit code is not that of its code. */
  isHidden: boolean
  wasRetried: boolean
  /** The host refused the line, or the shell could not parse it. */
  neverStarted: boolean
  /** The cmdlet that reported an error, as typed. */
  failedCommand?: string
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

/** Whether the output shows a failure that the exit code does not. */
function outputFails({ kind, executed, main }: Line, verdict: Verdict, isHidden: boolean): boolean {
  const { says } = verdict
  // A package manager's own error fails an install, but what git prints may be a commit's message or a hook's.
  if (says === 'failed')
    return executed.length > 0 || (isHidden && main?.program !== 'git' && verdict.passedAfterFailing === false)
  return says === 'crashed' || says === 'never-ran' || (isHidden && kind === 'check' && showsFailure(verdict))
}

/** A filter drops lines, unless it asked for more of the first or last than there were. */
function cutsOutput({ program, args, filters }: KindedCommand, output: string): boolean {
  const limit = /^(?:head|tail|select-object)$/.test(program) ? Math.abs(Number(args.at(-1))) : 0
  return filters && !/^(?:cat|tee|tee-object|out-string)$/.test(program) && !(output.split('\n').length < limit)
}

export function readEnding(event: ToolEvent, line: Line): Ending {
  const { output, exitCode, isError } = event
  const { commands, kind, executed } = line
  const isHidden = commands.some(
    command => command.exitHidden && (runsCode(command) || (command === line.main && command.kind === 'chore')),
  )
  // A file's content is no verdict on reading it.
  const isLook = executed.length === 0 && kind !== 'run' && kind !== 'edit'
  const shown = shellFailure(event)
  // A printed exit code says nothing of the cause.
  const text =
    (shown?.exitCode &&
      output
        .split(/\r?\n/)
        .filter(each => each.trim() !== shown.line.trim())
        .join('\n')
        .trim()) ||
    output
  const read = readVerdict(isLook ? endOf(text, LOOK_CHARS) : text, {
    exitedClean: exitCode === 0 && !isHidden && !shown,
    isLone: executed.length === 1 && !executed[0]?.loops,
    isPartial: !isLook && commands.some(command => cutsOutput(command, output)),
  })
  const wasRetried = kind === 'check' && passedOnRetry(commands, read)

  // The shell's own error is the cause, unless the code itself gave a verdict.
  const shellError = shown && !shown.exitCode && read.says !== 'failed' && read.says !== 'passed' ? shown : undefined
  const complaints = shellError ? [shellError.line] : read.complaints
  const verdict: Verdict = { ...read, complaints, says: wasRetried ? 'passed' : read.says }

  const byExit = hostOutcome(event) ?? (shellError ? 'failed' : exitOutcome(event, line, shown?.exitCode ?? exitCode))
  const { ending } = verdict
  const fails = isLook
    ? ending.length > 0 && ending.every(each => OWN_COMPLAINT.test(each))
    : outputFails(line, verdict, isHidden)
  const isEmpty =
    executed.length > 0 &&
    ranNothing(
      verdict,
      executed.flatMap(({ check }) => check?.kinds ?? []),
    )
  const outcome = isFailure(byExit) ? byExit : fails ? 'failed' : isEmpty ? 'empty' : byExit
  const neverStarted = outcome === 'denied' || (isError && outcome !== 'timeout') || shown?.isSyntaxError === true
  return { outcome, verdict, isHidden, wasRetried, neverStarted, failedCommand: shellError?.command?.path }
}
