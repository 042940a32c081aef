// How a call ended, in the terms that every kind of act shares.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { faultPrint, hashOf, isBlank } from './fingerprints.ts'
import type { Execution, Outcome } from './types.ts'
import { tellingLine, type Verdict } from './verdict.ts'

const MAX_ERROR_CHARS = 120
/** A shorter complaint, such as a bare `AssertionError`, does not tell one failure from another. */
const SPECIFIC_CHARS = 24

const REFUSAL = pattern(
  /\[sandbox: [^\n]{0,60}denied|requires approval|(?:rejected|denied|declined) by (?:the )?user|user (?:rejected|denied)/i,
  'rejected by the user',
  'rejected by the server',
)

/** What the host itself says of a call; nothing when the call simply ran. */
export function hostOutcome({ denied, timedOut, isError, output }: ToolEvent): Outcome | undefined {
  if (denied || (isError && REFUSAL.test(output.slice(0, 400)))) return 'denied'
  if (timedOut || (isError && /\btimed out\b/i.test(output.slice(-200)))) return 'timeout'
  return isError ? 'failed' : undefined
}

export function resultOf(outcome: Outcome, { says }: Verdict): Execution['result'] {
  if (outcome === 'ok' || outcome === 'pending') return outcome === 'ok' ? 'passed' : outcome
  return outcome === 'denied' || says === 'never-ran' || says === 'no-tests' ? 'never-ran' : 'failed'
}

/** The line to quote, and the hash by which the same failure is known again. Every failure to edit one file is the same. */
export function describeFailure(
  outcome: Outcome,
  subject: string,
  verdict: Verdict,
  isEdit = false,
): { error?: string; fault?: number } {
  const { complaints, extent, ending } = verdict
  const line = outcome === 'timeout' ? '' : tellingLine(verdict)
  const error = isBlank(line) ? undefined : excerpt(line, MAX_ERROR_CHARS)
  if (outcome === 'timeout' || isEdit) return { error, fault: hashOf(`${outcome} ${subject}`) }
  const isSpecific = complaints.join('').length >= SPECIFIC_CHARS
  return {
    error,
    fault: faultPrint(isSpecific ? [extent, ...complaints] : [subject, extent, ...complaints, ...ending]),
  }
}
