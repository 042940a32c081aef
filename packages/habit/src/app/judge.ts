// Runs the judge's calls in the background: claim the evidence, ask a model, store the verdict.
import { randomUUID } from 'node:crypto'
import { render } from '@dsh-mind/shared/messages/phrase'
import type { ModelCall, RoutedReply } from '@dsh-mind/shared/host/model-call'
import type { Tasks } from '@dsh-mind/shared/host/tasks'
import { retryTime, retryTurns } from '../core/backoff.ts'
import { MAX_HABITS, shortId } from '../core/habits.ts'
import { type Answer, claimBatch, releaseClaim, settleBatch } from '../core/judge-calls.ts'
import { JUDGE_INSTRUCTIONS, judgeMessage } from '../core/judge-prompt.ts'
import { type Batch, leaseMsOf, nextBatch, type Obstacle } from '../core/queue.ts'
import type { ModelRoute } from '../core/types.ts'
import { readVerdict } from '../core/verdict.ts'
import { type Deps, newId } from './deps.ts'
import { doing, fault } from '../messages/faults.ts'

const MAX_REPLY_TOKENS = 600
/** A headless run waits for the calls in hand, so a long queue is worked off in parts. */
const CALLS_IN_A_ROW = 3
const BREAK_MS = 10_000

export interface Models {
  /** `own` is the route of the session that the evidence came from. */
  call(call: ModelCall, own?: ModelRoute): Promise<RoutedReply>
  routeOf(sessionId: string): ModelRoute | undefined
}

export interface Judge {
  /** Starts the calls that are due. */
  wake(): void
  /** The same, without waiting out an earlier failure. */
  wakeNow(): void
  turnEnded(): void
}

const nameOf = ({ provider, model }: ModelRoute): string => `${provider}/${model}`

export function createJudge({ store, options, log, clock }: Deps, tasks: Tasks, models: Models): Judge {
  const leaseMs = leaseMsOf(options)
  const configured = { provider: options.provider, model: options.model }
  let isRunning = false
  let skipsWait = false
  let turnsSinceCall = 0
  let toldOfFallback = false
  let cancelTimer: (() => void) | undefined

  function wakeAt(at: number): void {
    cancelTimer?.()
    cancelTimer = tasks.later(doing.judging(), Math.max(1, at - Date.now()), wake)
  }

  function reportObstacle(obstacle?: Obstacle): void {
    const texts = {
      cap: fault.callsSpent({ n: options.maxCallsPerDay }),
      full: fault.judgeFull({ n: MAX_HABITS, file: store.file }),
    }
    for (const [cause, text] of Object.entries(texts)) {
      if (cause === obstacle?.cause && options.maxCallsPerDay > 0) log.notice(`judge ${cause}`, text)
      else log.resolve(`judge ${cause}`)
    }
  }

  /** When a call is due but has to wait, this also sets the timer for it. */
  function isDue(): boolean {
    const state = store.read()
    const next = nextBatch(state, options, clock())
    const obstacle = next && 'cause' in next ? next : undefined
    reportObstacle(obstacle)
    const { backoff } = state.judge
    const waits = backoff && !skipsWait && turnsSinceCall < retryTurns(backoff)
    const until = obstacle ? obstacle.at : next && waits ? retryTime(backoff, Date.now()) : undefined
    if (until) wakeAt(until)
    return Boolean(next && !obstacle && !until)
  }

  async function ask(message: string, own: ModelRoute | undefined, signal: AbortSignal): Promise<Answer> {
    const request = { plugin: 'habit', system: JUDGE_INSTRUCTIONS, message, maxTokens: MAX_REPLY_TOKENS, signal }
    const reply = await models.call({ ...request, route: configured, timeoutMs: options.judgeTimeoutMs }, own)
    if (reply.failure) return { ...reply, verdict: { problem: reply.failure.cause } }
    if (reply.refusal && !toldOfFallback) {
      log.info(`${nameOf(configured)} is not available (${render(reply.refusal)}), so ${nameOf(reply.route)} judges`)
      toldOfFallback = true
    }
    return { ...reply, verdict: readVerdict(reply.text) }
  }

  function settle(batch: Batch, answer: Answer, token: string): void {
    const merged = store.update(state => {
      releaseClaim(state, token)
      return settleBatch(state, batch, answer, { at: Date.now(), newId })
    })
    if ('problem' in answer.verdict) {
      const { problem } = answer.verdict
      const text = fault.noVerdict({ model: nameOf(answer.route), cause: problem })
      // A provider's own wording may hold a request id, which would make each failure look new.
      return log.notice(`judge: ${render(problem).split(':')[0]}`, text)
    }
    for (const { key } of log.notices()) if (key.startsWith('judge: ')) log.resolve(key)
    const review = (id: string): string =>
      `Review it in Settings > Habits, or run /habit (or dsh-habit) show ${shortId(id)}`
    for (const { id, habit } of merged?.created ?? []) log.info(`a candidate waits for you: "${habit}". ${review(id)}`)
    for (const { id, habit } of merged?.retiring ?? [])
      log.info(`you may have dropped "${habit}"; it stays in force until you discard or keep it. ${review(id)}`)
  }

  async function judgeNext(signal: AbortSignal): Promise<void> {
    const token = randomUUID()
    skipsWait = false
    turnsSinceCall = 0
    const claimed = store.update(state => {
      const batch = nextBatch(state, options, clock())
      if (!batch || 'cause' in batch) return undefined
      for (const each of batch.signals) each.route = models.routeOf(each.sessionId) ?? each.route
      claimBatch(state, batch, { token, pid: process.pid, until: Date.now() + leaseMs }, Date.now())
      return { batch, message: judgeMessage(batch.evidence, state.habits) }
    })
    if (!claimed) return
    const { batch, message } = claimed
    const answer = await ask(message, batch.evidence.findLast(each => each.route)?.route, signal)
    if (signal.aborted && 'problem' in answer.verdict) store.update(state => releaseClaim(state, token))
    else settle(batch, answer, token)
  }

  async function work(signal: AbortSignal): Promise<void> {
    isRunning = true
    try {
      for (let calls = 0; !signal.aborted && isDue(); calls++) {
        if (calls === CALLS_IN_A_ROW) return wakeAt(Date.now() + BREAK_MS)
        await judgeNext(signal)
      }
    } finally {
      isRunning = false
    }
  }

  function wake(): void {
    if (!isRunning && isDue()) tasks.run(doing.judging(), CALLS_IN_A_ROW * leaseMs, work)
  }

  return {
    wake,
    wakeNow() {
      skipsWait = true
      wake()
    },
    turnEnded() {
      turnsSinceCall++
      wake()
    },
  }
}
