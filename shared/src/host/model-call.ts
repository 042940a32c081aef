// Requests to a model outside any session.
import { once } from 'node:events'
import { fields, list, number, string } from '../events/fields.ts'
import { pattern } from '../rules/pattern.ts'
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
  /** `refused` says what cannot work as it is set up, so that another route may. */
  failure?: { cause: string; refused?: 'provider' | 'model' }
}

interface Llm {
  resolveModelInfo(provider: string, model: string): Promise<unknown>
  stream(request: object): AsyncIterable<unknown>
}

export interface RoutedReply extends ModelReply {
  /** The last route that was tried. */
  route: Route
  /** Why the first route was not used. */
  refusal?: string
}

/** DeepSeek has retired this name, and routes it to its successor only for now. */
const SUCCESSORS: Record<string, string> = { 'deepseek-v4-flash': 'deepseek-flash' }

/** No model of this provider will work. */
const PROVIDER_REFUSED = pattern(
  /^(?:NO_ADAPTER|\w*CREDENTIAL|AUTH|QUOTA|HTTP_402|ACCOUNT_(?:SIGN_IN_REQUIRED|TOKEN_INVALID|SIGNED_OUT|QUOTA))$/,
  ['AUTH', 'MISSING_CREDENTIAL', 'ACCOUNT_SIGNED_OUT', 'ACCOUNT_QUOTA'],
  ['RATE_LIMIT', 'SERVER'],
)
const MODEL_REFUSED = pattern(/^(?:UNKNOWN_MODEL|INVALID_REQUEST|HTTP_40[04])$/, 'INVALID_REQUEST', 'HTTP_500')

function failureOf(error: unknown): ModelReply['failure'] {
  const code = string(fields(error).code) ?? 'ERROR'
  const refused = PROVIDER_REFUSED.test(code) ? 'provider' : MODEL_REFUSED.test(code) ? 'model' : undefined
  return { cause: `${code}: ${string(fields(error).message) ?? messageOf(error)}`, refused }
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
      reply.failure = { cause: `the reply was cut off at ${maxTokens} tokens (max-tokens)${where}` }
    }
  }
}

/** One request outside any session: no tools, no retry, reasoning off. It never rejects, and ends by its deadline. */
async function callModel(ctx: HostContext, call: ModelCall): Promise<ModelReply> {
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
  return { ...reply, failure: { cause } }
}

/** The model that a new session would get. */
function defaultRoute(ctx: HostContext): Route | undefined {
  const defaults = ctx.get('agentDefaultModel') as { currentSelection?(): unknown } | undefined
  const { provider, model } = fields(defaults?.currentSelection?.())
  return typeof provider === 'string' && typeof model === 'string' ? { provider, model } : undefined
}

/**
 * Tries the call's route and, while routes are refused, the model's successor and then `own`, the route of a session,
 * which may be expensive. All tries together take two deadlines at most.
 */
export async function callWithFallback(
  ctx: HostContext,
  call: ModelCall,
  own = defaultRoute(ctx),
): Promise<RoutedReply> {
  const end = Date.now() + 2 * call.timeoutMs
  const successor = SUCCESSORS[call.route.model]
  const cheap = successor ? [{ ...call.route, model: successor }] : []
  if (own?.model === call.route.model) cheap.push(own)
  // An account's route has the same models as the key's.
  if (successor && own?.provider.startsWith('deepseek')) cheap.push({ ...own, model: successor })
  let routes = own ? [...cheap, own] : cheap
  let reply: RoutedReply = { ...(await callModel(ctx, call)), route: call.route }
  const refusal = reply.failure?.cause
  while (reply.failure?.refused) {
    const { failure, route: tried } = reply
    routes = routes.filter(
      ({ provider, model }) => provider !== tried.provider || (failure.refused === 'model' && model !== tried.model),
    )
    const [route] = routes
    if (!route) break
    const timeoutMs = Math.min(call.timeoutMs, end - Date.now())
    reply = { ...(await callModel(ctx, { ...call, route, timeoutMs })), route, refusal }
  }
  return reply
}

/** Settles once every row has loaded, since before that a provider may not be registered, or when `signal` fires. */
export async function modelsReady(ctx: HostContext, signal: AbortSignal): Promise<void> {
  const loader = ctx.get('loader') as { await?(): Promise<unknown> } | undefined
  // The loader also waits for an unload, which waits for our tasks. A row that failed is the host's to report.
  await Promise.race([loader?.await?.().catch(() => undefined), once(signal, 'abort')])
}
