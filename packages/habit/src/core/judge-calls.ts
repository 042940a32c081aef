// The store's side of a judge call: claiming its evidence, and settling it.
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { mergeProposals } from './merge.ts'
import { type Batch, callsOfLastDay } from './queue.ts'
import type { Habit, ModelRoute, Signal, State } from './types.ts'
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

/** Uses up the batch if the judge gave a verdict, and gives the new candidates. After a failure the evidence stays. */
export function settleBatch(
  state: State,
  batch: Batch,
  answer: Answer,
  origin: { at: number; newId(): string },
): Habit[] {
  const { route, verdict } = answer
  state.judge.inputTokens += answer.inputTokens
  state.judge.outputTokens += answer.outputTokens
  if ('problem' in verdict) {
    const problem = excerpt(verdict.problem, MAX_PROBLEM_CHARS)
    state.judge.last = { at: origin.at, route, proposals: 0, problem }
    return []
  }
  state.judge.last = { at: origin.at, route, proposals: verdict.proposals.length }

  const used = new Set(batch.signals.map(signal => signal.id))
  const left = state.signals.filter(signal => !used.has(signal.id))
  // Our claim lapsed, and another process has settled these.
  if (left.length === state.signals.length) return []
  state.signals = left
  return mergeProposals(state, verdict.proposals, batch.evidence, origin)
}
