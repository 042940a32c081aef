import { once } from 'node:events'
import fs from 'node:fs'
import http from 'node:http'
import type { AddressInfo } from 'node:net'
import path from 'node:path'
import { text as readBody } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import type { World } from './world.ts'

const API_KEY = 'stand-in-key'

type Ids = Partial<Record<'user_id' | 'app_id' | 'agent_id' | 'session_id', string>>

export interface RequestBody extends Ids {
  query: string
  top_k: number
  filters?: Record<string, string | { in: string[] }>
  content: string
  messages: { role: string; content: string; timestamp?: number }[]
  mode: string
  memory_id: string
}

export interface MemoryRequest {
  verb: string
  raw: string
  body: RequestBody
}

export interface StoredMemory extends Ids {
  id: string
  memory: string
  event_time?: string
}

/** `hang` never answers, `drop` cuts the connection, and a `status` with no `message` has no JSON envelope. */
export type Trouble = 'hang' | 'drop' | { status: number; message?: string } | { delayMs: number }

/**
 * A stand-in for the MindMemOS server, as its older versions behave: a search has no relevance floor and is narrowed
 * by `filters` alone, and an add is not idempotent. It extracts nothing: each user message becomes one memory.
 */
export interface MemoryServer {
  /** Everything that arrived, answered or not. */
  requests: MemoryRequest[]
  /** The adds that it accepted. */
  adds: RequestBody[]
  searches(): RequestBody[]
  memories: StoredMemory[]
  seed(memory: string, ids?: Ids): void
  trouble: (request: MemoryRequest) => Trouble | undefined
  /** Closes the port, so that connections are refused. */
  stop(): Promise<void>
  restart(): Promise<void>
  /** Rewrites the CLI's settings file, with `changes` over the working ones. */
  configure(changes?: object): void
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []

function invalid({ verb, body }: MemoryRequest): string | undefined {
  if (verb === 'search' && !body.query.trim()) return 'body.query: String should have at least 1 character'
  if (verb !== 'add') return undefined
  const bad = body.messages.findIndex(
    ({ role, content, timestamp = 0, ...extra }) =>
      !role || !content.trim() || !Number.isInteger(timestamp) || Object.keys(extra).length > 0,
  )
  return bad < 0 ? undefined : `body.messages: Value error, messages[${bad}] is not valid`
}

function search(memories: StoredMemory[], { query, top_k, filters = {} }: RequestBody): StoredMemory[] {
  const asked = new Set(wordsOf(query))
  const overlap = ({ memory }: StoredMemory): number => wordsOf(memory).filter(word => asked.has(word)).length
  return memories
    .filter(memory =>
      Object.entries(filters).every(([field, value]) =>
        (typeof value === 'string' ? [value] : value.in).includes(memory[field as keyof Ids] ?? ''),
      ),
    )
    .sort((a, b) => overlap(b) - overlap(a))
    .slice(0, top_k)
}

function respond(response: http.ServerResponse, status: number, message?: string, data: object | null = null): void {
  const body =
    message === undefined
      ? 'Internal Server Error'
      : JSON.stringify({ code: status === 200 ? 'ok' : 'error', message, request_id: 'request', data })
  response.writeHead(status, { 'content-type': message === undefined ? 'text/plain' : 'application/json' }).end(body)
}

/** Starts the stand-in on loopback, and points the real CLI of this world at it. */
export async function startMemoryServer(world: World): Promise<MemoryServer> {
  let lastId = 0

  function serve({ verb, body }: MemoryRequest, response: http.ServerResponse): void {
    if (verb === 'search') return respond(response, 200, '', { memories: search(server.memories, body) })
    if (verb === 'add') {
      const { user_id, app_id, agent_id, session_id } = body
      server.adds.push(body)
      for (const { role, content } of body.messages)
        if (role === 'user') server.seed(content, { user_id, app_id, agent_id, session_id })
      return respond(response, 200, '', { memories: [] })
    }
    const index = server.memories.findIndex(({ id }) => id === body.memory_id)
    if (index < 0) return respond(response, 404, `memory not found: ${body.memory_id}`)
    if (verb === 'update') Object.assign(server.memories[index] ?? {}, { memory: body.content })
    else server.memories.splice(index, 1)
    respond(response, 200, '', {})
  }

  async function answer(incoming: http.IncomingMessage, response: http.ServerResponse): Promise<void> {
    const raw = await readBody(incoming)
    const request = { verb: path.posix.basename(incoming.url ?? ''), raw, body: JSON.parse(raw) as RequestBody }
    server.requests.push(request)
    const trouble = server.trouble(request)
    if (trouble === 'hang') return
    if (trouble === 'drop') return void response.destroy()
    if (trouble && 'status' in trouble) return respond(response, trouble.status, trouble.message)
    if (trouble) await sleep(trouble.delayMs)
    if (incoming.headers.authorization !== `Bearer ${API_KEY}`) return respond(response, 401, 'invalid api key')
    const problem = invalid(request)
    return problem ? respond(response, 422, problem) : serve(request, response)
  }

  const listener = http.createServer(
    (request, response) => void answer(request, response).catch(() => response.destroy()),
  )
  await once(listener.listen(0, '127.0.0.1'), 'listening')
  const { port } = listener.address() as AddressInfo

  const server: MemoryServer = {
    requests: [],
    adds: [],
    memories: [],
    searches: () => server.requests.filter(({ verb }) => verb === 'search').map(({ body }) => body),
    seed: (memory, ids) =>
      void server.memories.push({ id: `mem-${++lastId}`, memory, event_time: '2026-08-01 10:00:00', ...ids }),
    trouble: () => undefined,
    async stop() {
      if (!listener.listening) return
      listener.close()
      listener.closeAllConnections()
      await once(listener, 'close')
    },
    async restart() {
      if (!listener.listening) await once(listener.listen(port, '127.0.0.1'), 'listening')
    },
    configure(changes) {
      const folder = world.env.MINDMEMOS_CONFIG_DIR ?? ''
      const settings = {
        auth: { api_key: API_KEY },
        defaults: { user_id: 'default-user' },
        ...changes,
        base_url: `http://127.0.0.1:${port}`,
      }
      fs.mkdirSync(folder, { recursive: true })
      fs.writeFileSync(path.join(folder, 'settings.json'), JSON.stringify(settings))
    },
  }
  server.configure()
  // The CLI sends even a loopback request through a proxy.
  world.env.no_proxy = world.env.NO_PROXY = '127.0.0.1'
  world.onClose(() => server.stop())
  return server
}
