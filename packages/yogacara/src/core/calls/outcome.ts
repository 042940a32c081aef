// How a call ended, in the terms that every kind of act shares.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { FORBIDDEN, missingIn } from './causes.ts'
import { faultPrint, hashOf, isBlank } from './fingerprints.ts'
import { type Act, type Execution, isFailure, type Outcome } from './types.ts'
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

export type Failure = Pick<Act, 'error' | 'missing'> & { fault?: number; isRefused?: boolean }

/** What to quote of a failure, and the hash by which it is known again. Every failure to edit one file is the same. */
export function describeFailure(outcome: Outcome, subject: string, verdict: Verdict, isEdit = false): Failure {
  if (!isFailure(outcome)) return {}
  const { complaints, extent, ending } = verdict
  const line = outcome === 'timeout' ? '' : tellingLine(verdict)
  const text = [line, ...complaints, ...ending].map(each => each.slice(0, 400)).join('\n')
  const isSpecific = complaints.join('').length >= SPECIFIC_CHARS
  const lines = isSpecific ? [extent, ...complaints] : [subject, extent, ...complaints, ...ending]
  return {
    error: isBlank(line) ? undefined : excerpt(line, MAX_ERROR_CHARS),
    missing: outcome === 'failed' ? missingIn(text) : undefined,
    fault: outcome === 'timeout' || isEdit ? hashOf(`${outcome} ${subject}`) : faultPrint(lines),
    isRefused: outcome === 'denied' || (verdict.says !== 'failed' && FORBIDDEN.test(text)),
  }
}

export const refusalOf = ({ isRefused }: Failure, targets: string[], situation: string): string[] | undefined =>
  isRefused ? (targets.length > 0 ? targets : [situation]) : undefined
