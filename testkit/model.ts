import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import { text as readBody } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { asChatRequest, streamMessage } from './messages-protocol.ts'

/** One reply of the scripted model. */
export interface Reply {
  text?: string
  reasoning?: string
  tool?: string
  args?: Record<string, unknown>
  /** Answer with this HTTP error. */
  status?: number
  /** Send what there is, and never finish. */
  hang?: boolean
  /** End as if the token cap was hit. */
  cutOff?: boolean
  delayMs?: number
}

export interface ModelRequest {
  raw: string
  body: {
    model: string
    messages: { role: string; content: string | null }[]
    tools?: { function: { name: string } }[]
    [other: string]: unknown
  }
  /** The text of all messages, joined. */
  text: string
  /** `performance.now()` on arrival. */
  at: number
}

type Script = (Reply | ((request: ModelRequest) => Reply))[]

export interface ScriptedModel {
  url: string
  /** The replies, step by step, after a user message of exactly this text. Past their end the model says "ok". */
  script(prompt: string, replies: Script): void
  /** The agent's requests. */
  requests: ModelRequest[]
  /** Requests without tools: the habit judge, or a title. */
  sideRequests: ModelRequest[]
  side: Script[number]
  close(): Promise<void>
}

export const tool = (name: string, args: Record<string, unknown> = {}): Reply => ({ tool: name, args })
export const bash = (command: string, more: object = {}): Reply =>
  tool('bash', { command, description: 'Run', ...more })

function streamCompletion(response: http.ServerResponse, reply: Reply): void {
  const emit = (delta: object, finish: string | null = null, more: object = {}): boolean =>
    response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason: finish }], ...more })}\n\n`)

  if (reply.reasoning) emit({ reasoning_content: reply.reasoning })
  if (reply.text) emit({ content: reply.text })
  if (reply.hang) return
  if (reply.tool) {
    // The web app breaks on a call id that a session has seen before, even across restarts.
    const call = { name: reply.tool, arguments: JSON.stringify(reply.args ?? {}) }
    emit({ tool_calls: [{ index: 0, id: `call_${randomUUID().slice(0, 8)}`, type: 'function', function: call }] })
  }
  const finish = reply.cutOff ? 'length' : reply.tool ? 'tool_calls' : 'stop'
  emit({}, finish, { usage: { prompt_tokens: 100, completion_tokens: 20 } })
  response.end('data: [DONE]\n\n')
}

/** A server on loopback that plays scripts and records what it is sent. It speaks chat completions and Messages. */
export async function startModel(): Promise<ScriptedModel> {
  const scripts = new Map<string | null, Script>()

  function scripted({ messages }: ModelRequest['body']): Script[number] | undefined {
    const start = messages.findLastIndex(({ role, content }) => role === 'user' && scripts.has(content))
    const played = messages.slice(start).filter(({ role }) => role === 'assistant').length
    return scripts.get(messages[start]?.content ?? null)?.[played]
  }

  async function answer(incoming: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    // Newer hosts also ask for a list of models, and go on without one.
    if (incoming.method !== 'POST') return void response.writeHead(404).end()
    const raw = await readBody(incoming)
    const isMessages = /\/messages(?:\?|$)/.test(incoming.url ?? '')
    const body = isMessages ? asChatRequest(JSON.parse(raw)) : (JSON.parse(raw) as ModelRequest['body'])
    const request: ModelRequest = {
      raw,
      body,
      at: performance.now(),
      get text() {
        return body.messages.map(({ content }) => content ?? '').join('\n')
      },
    }
    const isAgent = Boolean(body.tools?.length)
    ;(isAgent ? model.requests : model.sideRequests).push(request)
    const entry = isAgent ? (scripted(body) ?? { text: 'ok' }) : model.side
    const reply = typeof entry === 'function' ? entry(request) : entry
    if (reply.delayMs) await sleep(reply.delayMs)
    if (reply.status) return void response.writeHead(reply.status).end('{"error":{"message":"scripted failure"}}')
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders()
    if (isMessages) streamMessage(response, reply, body.model)
    else streamCompletion(response, reply)
  }

  const server = http.createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  const model: ScriptedModel = {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    script: (prompt, replies) => void scripts.set(prompt, replies),
    requests: [],
    sideRequests: [],
    side: { text: '{"habits":[]}' },
    async close() {
      server.closeAllConnections()
      await once(server.close(), 'close')
    },
  }
  return model
}
