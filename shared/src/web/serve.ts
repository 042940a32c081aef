import * as z from 'zod'
import { fields, string } from '../events/fields.ts'
import type { Log } from '../host/log.ts'
import type { HostContext } from '../host/types.ts'
import { say } from '../messages/host.ts'
import { type Language, PhraseError, phraseOf, render } from '../messages/phrase.ts'
import { pageStateOf } from './page-state.ts'
import { type Answer, type BuiltInCalls, type Endpoint, type Endpoints, fetchPath, rpcChannel } from './protocol.ts'

const MAX_CALL_BYTES = 2 ** 20
const LOOPBACK_HOST = /^(?:localhost|\[::1\]|127(?:\.\d{1,3}){3})(?::\d+)?$/i

type Dispatch = (name: string, payload: unknown, signal: AbortSignal) => Promise<Answer>

interface Connection {
  rpc?: {
    handle(channel: string, handler: (...call: Parameters<Dispatch>) => Promise<unknown>, options: object): unknown
  }
  fetch?: { register?(route: object): () => void }
}

/** One browser call. `run` gets validated input; what it throws reaches the page as a message. */
export function endpoint<Schema extends z.ZodType, Result>(
  schema: Schema,
  run: (input: z.output<Schema>, signal: AbortSignal, language: Language) => Result | Promise<Result>,
): Endpoint<z.input<Schema>, Result> {
  return {
    async answer(payload, signal, language) {
      const input = schema.safeParse(payload)
      if (!input.success) throw new PhraseError(say.badCall({ detail: z.prettifyError(input.error) }))
      return run(input.data, signal, language)
    },
  }
}

function dispatcher(ctx: HostContext, own: Endpoints): Dispatch {
  const page = pageStateOf(ctx)
  const builtIn: BuiltInCalls = {
    commandReply: endpoint(z.object({ sessionId: z.string() }), ({ sessionId }) => page.replies.get(sessionId)),
  }
  const endpoints: Endpoints = { ...builtIn, ...own }
  return async (name, payload, signal) => {
    const target = Object.hasOwn(endpoints, name) ? endpoints[name] : undefined
    if (!target) return { problem: `there is no call named ${name.slice(0, 80)}` }
    // A program that names no language gets English, and does not change the language of commands.
    const named = fields(payload).language
    const language = named === 'zh' ? 'zh' : 'en'
    if (named) page.language = language
    try {
      return { result: (await target.answer(payload, signal, language)) ?? null }
    } catch (error) {
      return { problem: render(phraseOf(error), language) }
    }
  }
}

/** The host's login guards this route, but it also admits trusted remote names, which we do not. */
async function answerRequest(request: Request, dispatch: Dispatch): Promise<Response> {
  if (!LOOPBACK_HOST.test(request.headers.get('host') ?? '')) return new Response('loopback only', { status: 403 })
  if (!request.headers.get('content-type')?.startsWith('application/json'))
    return new Response('send JSON', { status: 415 })
  const body = await request.blob()
  if (body.size > MAX_CALL_BYTES) return new Response('over 1 MiB', { status: 413 })
  const call = fields(await new Response(body).json().catch(() => undefined))
  return Response.json(await dispatch(string(call.name) ?? '', call.payload, request.signal))
}

/** Answers a plugin's browser half, on whichever way this host has. Headless has neither, and needs none. */
export function serveCalls(ctx: HostContext, log: Log, plugin: string, endpoints: Endpoints): void {
  const dispatch = dispatcher(ctx, endpoints)
  ctx.inject(['connection'], scoped => {
    log.guard(say.readingPage(), () => {
      const { rpc, fetch: routes } = scoped.get('connection') as Connection
      if (routes?.register) {
        const fetch = (request: Request): Promise<Response> => answerRequest(request, dispatch)
        const unregister = routes.register({
          path: fetchPath(plugin),
          methods: ['POST'],
          requestBody: 'buffered',
          fetch,
        })
        scoped.effect(() => unregister)
      } else if (rpc) {
        const handler = async (...call: Parameters<Dispatch>): Promise<unknown> => ({
          ok: true,
          value: await dispatch(...call),
        })
        rpc.handle(rpcChannel(plugin), handler, { authority: 'loopback' })
      }
    })
  })
}
