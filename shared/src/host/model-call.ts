import { once } from 'node:events'
import { fields, list, number, string } from '../events/fields.ts'
import { messageOf } from '../text/errors.ts'
import { pluginMessage } from './message.ts'
import type { HostContext } from './types.ts'

export interface Route {
  provider: string
  model: string
}

export interface ModelCall {
  plugin: string
  route: Route
  system: string
  message: string
  maxTokens: number
  timeoutMs: number
  signal: AbortSignal
}

export interface ModelReply {
  text: string
  inputTokens: number
  outputTokens: number
  /** `unavailable` means that this route cannot work as it is set up, though another may. */
  failure?: { cause: string; unavailable: boolean }
}

interface Llm {
  resolveModelInfo(provider: string, model: string): Promise<unknown>
  stream(request: object): AsyncIterable<unknown>
}

const UNAVAILABLE = /^(?:NO_ADAPTER|\w*CREDENTIAL|AUTH|QUOTA|UNKNOWN_MODEL|INVALID_REQUEST|HTTP_40[24])$/

function failureOf(error: unknown): ModelReply['failure'] {
  const code = string(fields(error).code) ?? 'ERROR'
  return { cause: `${code}: ${string(fields(error).message) ?? messageOf(error)}`, unavailable: UNAVAILABLE.test(code) }
}

/** An effort that the model does not list fails the call, and none at all means a high one. */
async function leastEffort(llm: Llm, { provider, model }: Route): Promise<string | undefined> {
  const { reasoning } = fields(await llm.resolveModelInfo(provider, model))
  const offered = list(fields(reasoning).efforts).map(effort => fields(effort).id)
  return ['off', 'none', 'minimal', 'low'].find(effort => offered.includes(effort))
}

async function stream(llm: Llm, call: ModelCall, signal: AbortSignal, reply: ModelReply): Promise<void> {
  const { plugin, route, system, maxTokens } = call
  const reasoningEffort = await leastEffort(llm, route)
  const messages = [pluginMessage(plugin, call.message, { logVersion: 0 })]
  const request = { ...route, system, messages, maxTokens, temperature: 0, signal }
  for await (const chunk of llm.stream(reasoningEffort ? { ...request, reasoningEffort } : request)) {
    const { type, text, usage, reason } = fields(chunk)
    if (type === 'text-delta' && typeof text === 'string') reply.text += text
    if (type === 'usage') {
      const tokens = (key: string): number => Math.max(0, Math.round(number(fields(usage)[key]) ?? 0))
      reply.inputTokens = tokens('inputTokens') + tokens('cacheReadTokens') + tokens('cacheWriteTokens')
      reply.outputTokens = tokens('outputTokens')
    }
    if (type !== 'finish') continue
    const { kind, failure } = fields(reason)
    if (kind === 'error' || kind === 'aborted') reply.failure = failureOf(failure ?? kind)
    if (kind === 'max-tokens') {
      const where = reply.text.trim() ? '' : ', before any text'
      reply.failure = { cause: `the reply was cut off at ${maxTokens} tokens (max-tokens)${where}`, unavailable: false }
    }
  }
}

/** One request outside any session: no tools, no retry, reasoning off. It never rejects, and ends by its deadline. */
export async function callModel(ctx: HostContext, call: ModelCall): Promise<ModelReply> {
  const reply: ModelReply = { text: '', inputTokens: 0, outputTokens: 0 }
  const control = new AbortController()
  const stopped = Promise.withResolvers<void>()
  const stop = (): void => {
    control.abort()
    stopped.resolve()
  }
  const deadline = setTimeout(stop, call.timeoutMs)
  call.signal.addEventListener('abort', stop)
  try {
    call.signal.throwIfAborted()
    const llm = ctx.get('llm') as Llm | undefined
    if (!llm) throw new Error('this profile has no llm service')
    // The race keeps the deadline even with an adapter that ignores its signal.
    await Promise.race([stream(llm, call, control.signal, reply), stopped.promise])
  } catch (error) {
    reply.failure = failureOf(error)
  } finally {
    clearTimeout(deadline)
    call.signal.removeEventListener('abort', stop)
  }
  if (!control.signal.aborted) return reply
  const cause = call.signal.aborted ? 'the call was cancelled' : `it timed out after ${call.timeoutMs} ms`
  return { ...reply, failure: { cause, unavailable: false } }
}

/** The model that a new session would get. */
export function defaultRoute(ctx: HostContext): Route | undefined {
  const defaults = ctx.get('agentDefaultModel') as { currentSelection?(): unknown } | undefined
  const { provider, model } = fields(defaults?.currentSelection?.())
  return typeof provider === 'string' && typeof model === 'string' ? { provider, model } : undefined
}

/** Settles once every row has loaded, since before that a provider may not be registered, or when `signal` fires. */
export async function modelsReady(ctx: HostContext, signal: AbortSignal): Promise<void> {
  const loader = ctx.get('loader') as { await?(): Promise<unknown> } | undefined
  // The loader also waits for an unload, which waits for our tasks. A row that failed is the host's to report.
  await Promise.race([loader?.await?.().catch(() => undefined), once(signal, 'abort')])
}
