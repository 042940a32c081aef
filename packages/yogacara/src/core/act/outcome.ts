import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { faultMark, hashOf, isBlank } from './marks.ts'
import { quotable } from './paths.ts'
import type { Act, Outcome } from './types.ts'
import { tellingLine, type Verdict } from './verdict.ts'

const MAX_ERROR_CHARS = 120
/** A shorter complaint, such as a bare `AssertionError`, does not tell one failure from another. */
const SPECIFIC_CHARS = 24

const REFUSAL =
  /\[sandbox: [^\n]{0,60}denied|requires approval|(?:rejected|denied|declined) by (?:the )?user|user (?:rejected|denied)/i

/** What the host itself says of a call; nothing when the call simply ran. */
export function hostOutcome({ denied, timedOut, isError, output }: ToolEvent): Outcome | undefined {
  if (denied || (isError && REFUSAL.test(output.slice(0, 400)))) return 'denied'
  if (timedOut || (isError && /\btimed out\b/i.test(output.slice(-200)))) return 'timeout'
  return isError ? 'failed' : undefined
}

export const isFailure = (outcome: Outcome): boolean =>
  outcome === 'failed' || outcome === 'denied' || outcome === 'timeout'

/** Adds to a failed act the line to quote, and the mark by which the same failure is known again. */
export function describeFailure(act: Act, verdict: Verdict): void {
  const line = act.outcome === 'timeout' ? undefined : tellingLine(verdict)
  if (line && !isBlank(line)) act.error = quotable(line, MAX_ERROR_CHARS)
  if (verdict.says === 'never-ran') act.neverRan = true
  if (!act.marks) return
  // A file that will not take an edit is one obstacle, whatever is wrong with each try.
  if (act.outcome === 'timeout' || act.kind === 'edit')
    act.marks.fault = hashOf(`${act.outcome} ${act.kind === 'edit' ? act.label : act.situation}`)
  else if (verdict.complaints.join('').length >= SPECIFIC_CHARS) act.marks.fault = faultMark(verdict.complaints)
  else act.marks.fault = faultMark([act.situation, ...verdict.complaints, ...verdict.ending])
}
