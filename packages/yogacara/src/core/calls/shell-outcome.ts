// How a command line ended, from its exit code and its output.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { hostOutcome } from './outcome.ts'
import { type ActKind, isFailure, type Outcome } from './types.ts'
import { endOf, readVerdict, showsFailure, type Verdict } from './verdict.ts'

const TIMEOUT_EXIT_CODE = 124
const LOOK_CHARS = 400

/** These exit with 1 to answer "no". */
const ANSWERS_BY_EXIT = /^(?:diff|cmp|pgrep|pkill|lsof)$/
const OWN_COMPLAINT = pattern(
  /^(?:\/\w+\/)?(?:(?:ba|z)?sh|cat|ls|sed|head|tail|nl|cd|grep|find|awk|fatal): (?!warning|.*binary file)/,
  'cat: a: No such file',
  'grep: warning: stray',
)
const ECHOED_EXIT_CODE = pattern(
  /^(?:(?:exit|return)?[ _]?(?:code|status)?|rc)[ :=]{0,3}(\d{1,3})$/i,
  'exit: 1',
  'total 1',
)

/** A command line, as far as it is known before its outcome is. */
export interface Line {
  commands: KindedCommand[]
  kind: ActKind
  /** It ran the project's code, after its own edits. */
  executes: boolean
}

export interface Ending {
  outcome: Outcome
  verdict: Verdict
  /** Neither the exit code nor the output tells how its code ended. */
  isUnknown: boolean
}

/** The exit code, or the one that `; echo "exit: $?"` printed in its place. */
function exitCodeOf({ exitCode }: ToolEvent, { commands }: Line, { ending }: Verdict): number | undefined {
  const echoesIt = commands.some(({ program, args }) => program === 'echo' && args.some(arg => arg.includes('$?')))
  const echoed = echoesIt ? ending.map(line => ECHOED_EXIT_CODE.exec(line)?.[1]).findLast(Boolean) : undefined
  return echoed ? Number(echoed) : exitCode
}

function exitOutcome(event: ToolEvent, { commands, kind }: Line, exitCode: number | undefined): Outcome {
  if (exitCode === TIMEOUT_EXIT_CODE) return 'timeout'
  const last = commands.at(-1)
  const asks = last !== undefined && (last.kind === 'search' || ANSWERS_BY_EXIT.test(last.program))
  // After `pytest && grep …`, a 1 is as likely to be the check's.
  const answeredNo = exitCode === 1 && asks && commands.every(command => command.exitHidden || !runsCode(command))
  if (event.signal || (exitCode && !answeredNo)) return 'failed'
  const isQuietYes = !answeredNo && last && (last.args.includes('-q') || /^(?:test|\[)$/.test(last.program))
  return kind === 'search' && isBlank(event.output) && !isQuietYes ? 'empty' : 'ok'
}

export function readEnding(event: ToolEvent, line: Line): Ending {
  const { commands, kind, executes } = line
  const isHidden = commands.some(command => command.exitHidden && runsCode(command))
  // A file's content is no verdict on reading it.
  const isLook = !executes && kind !== 'run' && kind !== 'edit'
  const verdict = readVerdict(
    isLook ? endOf(event.output, LOOK_CHARS) : event.output,
    event.exitCode === 0 && !isHidden,
  )
  const { says, ending } = verdict
  const outputFails = isLook
    ? ending.length > 0 && ending.every(each => OWN_COMPLAINT.test(each))
    : says === 'crashed' ||
      says === 'never-ran' ||
      (executes && says === 'failed') ||
      (isHidden && kind === 'check' && showsFailure(verdict))
  const byExit = hostOutcome(event) ?? exitOutcome(event, line, exitCodeOf(event, line, verdict))
  const outcome = isFailure(byExit)
    ? byExit
    : outputFails
      ? 'failed'
      : executes && says === 'no-tests'
        ? 'empty'
        : byExit
  return { outcome, verdict, isUnknown: outcome === 'ok' && isHidden && !says && isBlank(event.output) }
}
