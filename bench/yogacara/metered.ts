import type { HostContext } from '@dsh-mind/shared/host/types'

type Callback = (...args: any[]) => any

export interface Meter {
  ms: number
  /** Every synchronous call that was timed, to make again. */
  calls: (() => unknown)[]
}

/** The clock also counts waiting for a core, and the process's CPU time also counts other threads: the lesser is nearer. */
function startWatch(meter: Meter): () => void {
  const cpu = process.cpuUsage()
  const start = performance.now()
  return () => {
    const elapsed = performance.now() - start
    const { user, system } = process.cpuUsage(cpu)
    meter.ms += Math.min(elapsed, (user + system) / 1000)
  }
}

function timed(meter: Meter, callback: Callback): Callback {
  return (...args) => {
    const stop = startWatch(meter)
    const result = callback(...args)
    stop()
    meter.calls.push(() => callback(...args))
    return result
  }
}

/** A waterfall listener does its work after `next`, whose time is other plugins'. */
function timedAfterNext(meter: Meter, listener: Callback): Callback {
  return async (payload, next) => {
    const decision = await next()
    const stop = startWatch(meter)
    const result = await listener(payload, () => decision)
    stop()
    return result
  }
}

function meteredPrompt(prompt: Record<string, Callback>, meter: Meter): object {
  const register = (kind: string) => (entry: { text: string | Callback }) =>
    prompt[kind]?.({ ...entry, text: typeof entry.text === 'string' ? entry.text : timed(meter, entry.text) })
  const variable = (name: string, value: Callback): unknown => prompt.variable?.(name, timed(meter, value))
  return { variable, context: register('context'), section: register('section') }
}

/** The host's context, with the time of every listener and prompt callback added to `meter`. */
export function metered(ctx: HostContext, meter: Meter): HostContext {
  return {
    on: (name, listener, options) =>
      ctx.on(name, (name === 'agent/pre-step' ? timedAfterNext : timed)(meter, listener as Callback), options),
    effect: open => ctx.effect(open),
    inject: (services, use) => ctx.inject(services, scoped => use(metered(scoped, meter))),
    get: name => (name === 'systemPrompt' ? meteredPrompt(ctx.get(name) as never, meter) : ctx.get(name)),
    provide: (name, value) => ctx.provide(name, value),
  }
}
