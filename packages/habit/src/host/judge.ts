import type { Log } from '@dsh-mind/shared/host/log'
import { callModel, defaultRoute, type ModelReply } from '@dsh-mind/shared/host/model-call'
import type { Tasks } from '@dsh-mind/shared/host/tasks'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Options } from '../config.ts'
import { JUDGE_INSTRUCTIONS } from '../core/judge-prompt.ts'
import type { ModelRoute } from '../core/types.ts'
import { readVerdict } from '../core/verdict.ts'
import type { Engine } from '../app/engine.ts'
import { type Ask, createJudging } from '../app/judge.ts'

const MAX_REPLY_TOKENS = 600
/** A headless run waits for the calls in hand, so a long queue is worked off in parts. */
const CALLS_IN_A_ROW = 3
const BREAK_MS = 10_000

const nameOf = ({ provider, model }: ModelRoute): string => `${provider}/${model}`

function askThrough(ctx: HostContext, options: Options, log: Log): Ask {
  const configured = { provider: options.provider, model: options.model }
  let toldOfFallback = false

  return async (message, own, signal) => {
    const request = { plugin: 'habit', system: JUDGE_INSTRUCTIONS, message, maxTokens: MAX_REPLY_TOKENS, signal }
    const call = (route: ModelRoute): Promise<ModelReply> =>
      callModel(ctx, { ...request, route, timeoutMs: options.judgeTimeoutMs })

    let route = configured
    let reply = await call(route)
    const { failure } = reply
    const fallback = failure?.unavailable ? (own ?? defaultRoute(ctx)) : undefined
    if (fallback && nameOf(fallback) !== nameOf(configured)) {
      reply = await call((route = fallback))
      if (!reply.failure && !toldOfFallback) {
        log.info(`${nameOf(configured)} is not available (${failure?.cause}), so ${nameOf(fallback)} judges`)
        toldOfFallback = true
      }
    }
    const verdict = reply.failure ? { problem: reply.failure.cause } : readVerdict(reply.text)
    return { route, verdict, inputTokens: reply.inputTokens, outputTokens: reply.outputTokens }
  }
}

export interface Judge {
  /** The longest that a headless run waits for the judge. */
  limitMs: number
  /** Starts the calls that are due, in the background. */
  wake(): void
  turnEnded(): void
}

export function startJudge(
  ctx: HostContext,
  engine: Engine,
  log: Log,
  tasks: Tasks,
  routeOf: (sessionId: string) => ModelRoute | undefined,
): Judge {
  const judging = createJudging(engine, log, askThrough(ctx, engine.options, log))
  let isRunning = false
  let callOffBreak: (() => void) | undefined

  async function work(signal: AbortSignal): Promise<void> {
    isRunning = true
    try {
      for (let calls = 0; !signal.aborted && judging.isDue(); calls++) {
        if (calls === CALLS_IN_A_ROW) return void (callOffBreak = tasks.later('judging', BREAK_MS, wake))
        await judging.judgeNext(routeOf, signal)
      }
    } finally {
      isRunning = false
    }
  }

  function wake(): void {
    callOffBreak?.()
    if (!isRunning && judging.isDue()) tasks.run('judging', CALLS_IN_A_ROW * judging.leaseMs, work)
  }

  return {
    limitMs: judging.leaseMs,
    wake,
    turnEnded() {
      judging.turnEnded()
      wake()
    },
  }
}
