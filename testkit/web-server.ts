import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { dsh } from './dsh-process.ts'
import type { ScriptedModel } from './model.ts'
import type { World } from './world.ts'

const TURN_LIMIT_MS = 60_000

/** The host's own API is reached without its types. */
type Untyped = any

export interface WebSession {
  id: string
  /** Plays one turn to its end. */
  say(prompt: string, replies?: Parameters<ScriptedModel['script']>[1]): Promise<void>
}

export interface WebServer {
  url: string
  /** What dsh has written to stderr so far. */
  stderr(): string
  /** Posts a call as the page does, to the host's `/api` or to a plugin's channel. */
  call(method: string, payload?: object, channel?: string): Promise<Untyped>
  /** Starts a session in the world's project, which becomes a workspace. `more` may name an `agentPreset`. */
  open(more?: object): Promise<WebSession>
  /** `SIGKILL` is a crash. */
  stop(signal?: NodeJS.Signals): Promise<void>
}

async function openSession(world: World, call: WebServer['call'], more?: object): Promise<WebSession> {
  const { workspace } = await call('workspace.create', { path: world.project })
  const { sessionId } = await call('session.create', { workspaceId: workspace.workspaceId, ...more })
  const lastEnd = async (): Promise<number | undefined> => {
    const { events } = await call('session.history', { sessionId })
    return events.findLast(({ event }: Untyped) => event.type === 'turn/end')?.event.seq
  }
  return {
    id: sessionId,
    async say(prompt, replies = []) {
      world.model.script(prompt, replies)
      const before = await lastEnd()
      await call('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text: prompt }] })
      const deadline = performance.now() + TURN_LIMIT_MS
      while ((await lastEnd()) === before) {
        if (performance.now() > deadline) throw new Error(`the turn "${prompt}" did not end`)
        await sleep(100)
      }
    },
  }
}

/** Starts the real `dsh web` on a free loopback port. */
export async function startWeb(world: World, settings?: Parameters<typeof dsh>[2]): Promise<WebServer> {
  const child = dsh(world, ['web', '--no-open', '--port', '0'], { timeout: 600_000, ...settings })
  let stdout = ''
  let stderr = ''
  child.stderr.on('data', (chunk: Buffer) => (stderr += chunk.toString()))
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on('data', (chunk: Buffer) => {
      const address = /http:\/\/127\.0\.0\.1:\d+/.exec((stdout += chunk.toString()))
      if (address) resolve(address[0])
    })
    child.then(() => reject(new Error(`dsh web ended:\n${stderr}`)), reject)
  })

  const call: WebServer['call'] = async (method, payload = {}, channel = '/api') => {
    const body = JSON.stringify({ type: 'client-request', rpcId: randomUUID(), method, payload })
    const response = await fetch(`${url}${channel}/${method}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body,
    })
    if (!response.ok) throw new Error(`${method}: HTTP ${response.status}`)
    const { result } = await response.json()
    if (!result.ok) throw new Error(`${method}: ${JSON.stringify(result.error)}`)
    return result.value
  }

  return {
    url,
    call,
    stderr: () => stderr,
    open: more => openSession(world, call, more),
    async stop(signal = 'SIGTERM') {
      child.kill(signal)
      await child
    },
  }
}
