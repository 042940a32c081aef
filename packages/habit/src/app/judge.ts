// Runs the judge's calls in the background: claim the evidence, ask a model, store the verdict.
import { randomUUID } from 'node:crypto'
import type { ModelCall, ModelReply } from '@dsh-mind/shared/host/model-call'
import type { Tasks } from '@dsh-mind/shared/host/tasks'
import { isAlive } from '@dsh-mind/shared/storage/lock'
import { afterFailure, type Backoff, mayRetry } from '../core/backoff.ts'
import { shortId } from '../core/habits.ts'
import { type Answer, claimBatch, releaseClaim, settleBatch } from '../core/judge-calls.ts'
import { JUDGE_INSTRUCTIONS, judgeMessage } from '../core/judge-prompt.ts'
import { type Batch, nextBatch } from '../core/queue.ts'
import type { ModelRoute, State } from '../core/types.ts'
import { readVerdict } from '../core/verdict.ts'
import { type Deps, newId } from './deps.ts'

const MAX_REPLY_TOKENS = 600
/** Time for the store's writes, beyond the deadlines of a call and its fallback. */
const LEASE_SLACK_MS = 10_000
/** A headless run waits for the calls in hand, so a long queue is worked off in parts. */
const CALLS_IN_A_ROW = 3
const BREAK_MS = 10_000

export interface Models {
  call(call: ModelCall): Promise<ModelReply>
  routeOf(sessionId: string): ModelRoute | undefined
  defaultRoute(): ModelRoute | undefined
}

export interface Judge {
  /** The longest that one call takes. */
  leaseMs: number
  /** Starts the calls that are due. */
  wake(): void
  turnEnded(): void
}

const nameOf = ({ provider, model }: ModelRoute): string => `${provider}/${model}`

export function createJudge({ store, options, log }: Deps, tasks: Tasks, models: Models): Judge {
  const leaseMs = 2 * options.judgeTimeoutMs + LEASE_SLACK_MS
  const configured = { provider: options.provider, model: options.model }
  let backoff: Backoff | undefined
  let isRunning = false
  let toldOfFallback = false
  let cancelBreak: (() => void) | undefined

  function dueIn(state: State): Batch | undefined {
    const batch = nextBatch(state, options, { now: Date.now(), isAlive }, leaseMs)
    if (batch !== 'capped') return batch
    const cap = options.maxCallsPerDay
    if (cap > 0)
      log.notice('judge: cap', `the judge's calls for today are spent (maxCallsPerDay: ${cap}); corrections wait`)
    return undefined
  }

  const isDue = (): boolean => (!backoff || mayRetry(backoff, Date.now())) && dueIn(store.read()) !== undefined

  async function ask(message: string, own: ModelRoute | undefined, signal: AbortSignal): Promise<Answer> {
    const request = { plugin: 'habit', system: JUDGE_INSTRUCTIONS, message, maxTokens: MAX_REPLY_TOKENS, signal }
    const call = (route: ModelRoute): Promise<ModelReply> =>
      models.call({ ...request, route, timeoutMs: options.judgeTimeoutMs })
    let route = configured
    let reply = await call(route)
    const { failure } = reply
    const fallback = failure?.unavailable ? (own ?? models.defaultRoute()) : undefined
    if (fallback && nameOf(fallback) !== nameOf(configured)) {
      reply = await call((route = fallback))
      if (!reply.failure && !toldOfFallback) {
        log.info(`${nameOf(configured)} is not available (${failure?.cause}), so ${nameOf(fallback)} judges`)
        toldOfFallback = true
      }
    }
    return { ...reply, route, verdict: reply.failure ? { problem: reply.failure.cause } : readVerdict(reply.text) }
  }

  function settle(batch: Batch, answer: Answer, token: string): void {
    const created = store.update(state => {
      releaseClaim(state, token)
      return settleBatch(state, batch, answer, { at: Date.now(), newId })
    })
    if ('problem' in answer.verdict) {
      const { problem } = answer.verdict
      const text = `the judge (${nameOf(answer.route)}) gave no verdict: ${problem}; the evidence is kept for another try`
      // A provider's own wording may hold a request id, which would make each failure look new.
      return log.notice(`judge: ${problem.split(':')[0]}`, text)
    }
    backoff = undefined
    for (const { key } of log.notices()) if (key.startsWith('judge: ')) log.resolve(key)
    for (const { id, habit } of created) {
      log.info(
        `a candidate waits for you: "${habit}". Review it in Settings > Habits, or run /habit (or dsh-habit) show ${shortId(id)}`,
      )
    }
  }

  async function judgeNext(signal: AbortSignal): Promise<void> {
    const token = randomUUID()
    const failedBefore = backoff
    // Set first, so that a throw backs off too.
    backoff = afterFailure(failedBefore, Date.now())
    const claimed = store.update(state => {
      const batch = dueIn(state)
      if (!batch) return undefined
      for (const each of batch.signals) each.route = models.routeOf(each.sessionId) ?? each.route
      claimBatch(state, batch, { token, pid: process.pid, until: Date.now() + leaseMs }, Date.now())
      return { batch, message: judgeMessage(batch.evidence, state.habits) }
    })
    if (!claimed) return void (backoff = failedBefore)
    const { batch, message } = claimed
    const answer = await ask(message, batch.evidence.findLast(each => each.route)?.route, signal)
    if (signal.aborted && 'problem' in answer.verdict) store.update(state => releaseClaim(state, token))
    else settle(batch, answer, token)
  }

  async function work(signal: AbortSignal): Promise<void> {
    isRunning = true
    try {
      for (let calls = 0; !signal.aborted && isDue(); calls++) {
        if (calls === CALLS_IN_A_ROW) return void (cancelBreak = tasks.later('judging', BREAK_MS, wake))
        await judgeNext(signal)
      }
    } finally {
      isRunning = false
    }
  }

  function wake(): void {
    cancelBreak?.()
    if (!isRunning && isDue()) tasks.run('judging', CALLS_IN_A_ROW * leaseMs, work)
  }

  return {
    leaseMs,
    wake,
    turnEnded() {
      if (backoff) backoff.turnsSince++
      wake()
    },
  }
}
