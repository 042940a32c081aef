import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { faultMark, hashOf, isBlank, resultMark, valueMark } from './fingerprints.ts'
import { endOf, quotable } from './quoting.ts'
import type { Act, Outcome } from './types.ts'
import { tellingLine, type Verdict } from './verdict.ts'

const MAX_ERROR_CHARS = 120
const MAX_CAVEAT_CHARS = 70
const LAST_WORDS_CHARS = 800
/** A prompt or a prefix may come before the same complaint, so only its end is compared. */
const GRUMBLE_CHARS = 40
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
  else if (verdict.complaints.join('').length >= SPECIFIC_CHARS)
    act.marks.fault = faultMark([verdict.extent, ...verdict.complaints])
  else act.marks.fault = faultMark([act.situation, verdict.extent, ...verdict.complaints, ...verdict.ending])
}

const CAVEAT =
  /^ {0,8}[⚠✖✗❌].*|^.{0,200}\b(?:using (?:a )?(?:mock|stub|dummy|fallback)|not available|falling back|skipping)\b.*/im
const REASSURANCE = /pass|success|\bok\b|\bgood\b|\bcorrect|\bworks\b|[✓✔✅]|通过|成功/i

/** Adds what can be told of code that ended well without a runner's verdict: scripts often swallow their errors. */
export function describeQuietRun(act: Act, { ending, complaints }: Verdict, output: string): void {
  const lastWords = endOf(output, LAST_WORDS_CHARS)
  const caveat = CAVEAT.exec(lastWords)?.[0]
  if (caveat) act.caveat = quotable(caveat, MAX_CAVEAT_CHARS)
  act.isInconclusive = !isBlank(output) && !REASSURANCE.test(lastWords)
  if (!act.marks) return
  act.marks.result = valueMark(output)
  const grumble = act.kind === 'run' && ending.findLast(line => complaints.includes(line))
  if (grumble) act.marks.fault = resultMark(grumble.slice(-GRUMBLE_CHARS))
}
