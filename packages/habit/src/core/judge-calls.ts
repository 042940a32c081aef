// The store's side of a judge call: claiming its evidence, and settling it.
import { render } from '@dsh-mind/shared/messages/phrase'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { citedBy, type Merged, mergeFindings, type MergeInput } from './merge.ts'
import { type Batch, callsOfLastDay } from './queue.ts'
import { closestTo } from './subjects.ts'
import { MAX_EVIDENCE } from './texts.ts'
import type { Findings, ModelRoute, Signal, State } from './types.ts'
import type { Verdict } from './verdict.ts'

const MAX_PROBLEM_CHARS = 300

/** Done under the store's lock, so that two processes never pay for the same evidence. */
export function claimBatch(state: State, batch: Batch, claim: NonNullable<Signal['claim']>, now: number): void {
  for (const signal of batch.signals) {
    signal.claim = claim
    signal.attempts++
  }
  state.judge.recentCalls = [...callsOfLastDay(state, now), now]
  state.judge.calls++
}

export function releaseClaim(state: State, token: string): void {
  for (const signal of state.signals) if (signal.claim?.token === token) delete signal.claim
}

export interface Answer {
  route: ModelRoute
  verdict: Verdict
  inputTokens: number
  outputTokens: number
}

/**
 * The signals that a reply may have had no room for: it named some habits, but fewer than it was shown rules, or as many
 * as it may. Each habit accounts for at least one signal, so the rest get fewer with every call.
 */
function passedOver({ proposals, retires = [] }: Findings, evidence: Signal[]): Signal[] {
  const stated = evidence.filter(signal => signal.kind !== 'correction')
  const isCrowded = proposals.length >= MAX_EVIDENCE
  if (proposals.length === 0 || (!isCrowded && proposals.length + retires.length >= stated.length)) return []
  const answered = proposals.flatMap(proposal => {
    const cited = citedBy(proposal, evidence)
    return cited.length > 0 ? cited : (closestTo(proposal.habit, evidence) ?? [])
  })
  return (isCrowded ? evidence : stated).filter(signal => !answered.includes(signal))
}

/** Uses up the signals that the judge answered. After a failure the evidence stays. */
export function settleBatch(state: State, batch: Batch, answer: Answer, input: MergeInput): Merged | undefined {
  const { route, verdict } = answer
  const { judge } = state
  judge.inputTokens += answer.inputTokens
  judge.outputTokens += answer.outputTokens
  if ('problem' in verdict) {
    const [problem, problemZh] = (['en', 'zh'] as const).map(language =>
      excerpt(render(verdict.problem, language), MAX_PROBLEM_CHARS),
    )
    judge.last = { at: input.at, route, proposals: 0, problem, problemZh }
    judge.backoff = { failures: (judge.backoff?.failures ?? 0) + 1, failedAt: input.at }
    return undefined
  }
  judge.last = { at: input.at, route, proposals: verdict.proposals.length }
  delete judge.backoff

  // Our claim lapsed and another process has settled these, or their turn was paused meanwhile.
  const waiting = new Set(state.signals.map(signal => signal.id))
  if (!batch.evidence.every(signal => waiting.has(signal.id))) return undefined
  const left = passedOver(verdict, batch.evidence)
  const merged = mergeFindings(state, verdict, batch.evidence, input, left)
  const kept = [...left, ...merged.unplaced]
  const used = new Set(batch.signals.filter(signal => !kept.includes(signal)).map(signal => signal.id))
  state.signals = state.signals.filter(signal => !used.has(signal.id))
  return merged
}
