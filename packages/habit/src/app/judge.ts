import { randomUUID } from 'node:crypto'
import type { Log } from '@dsh-mind/shared/host/log'
import { isAlive } from '@dsh-mind/shared/storage/lock'
import { afterFailure, type Backoff, mayRetry } from '../core/backoff.ts'
import { type Answer, claimBatch, releaseClaim, settleBatch } from '../core/calls.ts'
import { shortId } from '../core/habits.ts'
import { judgeMessage } from '../core/judge-prompt.ts'
import { type Batch, nextBatch } from '../core/queue.ts'
import type { ModelRoute, State } from '../core/types.ts'
import { type Engine, newId } from './engine.ts'

/** Time for the store's writes, beyond the deadlines of a call and its fallback. */
const LEASE_SLACK_MS = 10_000

/** Puts a message to the judge. `own` is the route of the session that the evidence came from. */
export type Ask = (message: string, own: ModelRoute | undefined, signal: AbortSignal) => Promise<Answer>

export interface Judging {
  /** The longest that one `judgeNext` takes. */
  leaseMs: number
  /** Counts a turn towards the back-off. */
  turnEnded(): void
  isDue(): boolean
  /** Makes one call, if one is due and no other process took it. */
  judgeNext(routeOf: (sessionId: string) => ModelRoute | undefined, signal: AbortSignal): Promise<void>
}

export function createJudging({ store, options }: Engine, log: Log, ask: Ask): Judging {
  const leaseMs = 2 * options.judgeTimeoutMs + LEASE_SLACK_MS
  let backoff: Backoff | undefined

  function dueIn(state: State): Batch | undefined {
    const batch = nextBatch(state, options, { now: Date.now(), isAlive }, leaseMs)
    if (batch !== 'capped') return batch
    if (options.maxCallsPerDay > 0) {
      log.notice(
        'judge: cap',
        `the judge's calls for today are spent (maxCallsPerDay: ${options.maxCallsPerDay}); corrections wait`,
      )
    }
    return undefined
  }

  function settle(batch: Batch, answer: Answer, token: string): void {
    const created = store.update(state => {
      releaseClaim(state, token)
      return settleBatch(state, batch, answer, { at: Date.now(), newId })
    })
    if ('problem' in answer.verdict) {
      const { problem } = answer.verdict
      const { provider, model } = answer.route
      // A provider's own wording may hold a request id, which would make each failure look new.
      const key = `judge: ${problem.split(':')[0]}`
      return log.notice(
        key,
        `the judge (${provider}/${model}) gave no verdict: ${problem}; the evidence is kept for another try`,
      )
    }
    backoff = undefined
    for (const { key } of log.notices()) if (key.startsWith('judge: ')) log.resolve(key)
    for (const { id, habit } of created) {
      log.info(
        `a candidate waits for you: "${habit}". Review it in Settings > Habits, or run /habit (or dsh-habit) show ${shortId(id)}`,
      )
    }
  }

  return {
    leaseMs,
    turnEnded() {
      if (backoff) backoff.turnsSince++
    },
    isDue: () => (!backoff || mayRetry(backoff, Date.now())) && dueIn(store.read()) !== undefined,
    async judgeNext(routeOf, signal) {
      const token = randomUUID()
      const failedBefore = backoff
      // Set first, so that a throw backs off too.
      backoff = afterFailure(failedBefore, Date.now())
      const claimed = store.update(state => {
        const batch = dueIn(state)
        if (!batch) return undefined
        for (const each of batch.signals) each.route = routeOf(each.sessionId) ?? each.route
        claimBatch(state, batch, { token, pid: process.pid, until: Date.now() + leaseMs }, Date.now())
        return { batch, message: judgeMessage(batch.evidence, state.habits) }
      })
      if (!claimed) return void (backoff = failedBefore)

      const { batch, message } = claimed
      const answer = await ask(message, batch.evidence.findLast(each => each.route)?.route, signal)
      if (signal.aborted && 'problem' in answer.verdict) store.update(state => releaseClaim(state, token))
      else settle(batch, answer, token)
    },
  }
}
