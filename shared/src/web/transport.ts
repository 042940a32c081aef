import { type Answer, fetchPath, rpcChannel } from './protocol.ts'

const CALL_LIMIT_MS = 30_000

export interface BrowserConnection {
  rpc?: { call(channel: string, name: string, payload: unknown, signal: AbortSignal): Promise<{ value?: unknown }> }
}

/** The host half answers on neither way. */
export class Unreachable extends Error {}

export type Send = (name: string, payload: unknown) => Promise<unknown>

const isAnswer = (value: unknown): value is Answer =>
  typeof value === 'object' && value !== null && ('result' in value || 'problem' in value)

/** The browser's side of `serveCalls`. The host listens on one way only, so trying both never runs a call twice. */
export function createTransport(plugin: string, connection: BrowserConnection | undefined): Send {
  const byRpc: Send = async (name, payload) =>
    (await connection?.rpc?.call(rpcChannel(plugin), name, payload, AbortSignal.timeout(CALL_LIMIT_MS)))?.value

  const byFetch: Send = async (name, payload) => {
    const response = await fetch(fetchPath(plugin), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ name, payload }),
      signal: AbortSignal.timeout(CALL_LIMIT_MS),
    })
    return response.json()
  }

  let ways = [byRpc, byFetch]
  return async (name, payload) => {
    for (const way of ways) {
      const answer = await way(name, payload).catch(() => undefined)
      if (!isAnswer(answer)) continue
      ways = [way]
      if ('problem' in answer) throw new Error(answer.problem)
      return answer.result
    }
    throw new Unreachable()
  }
}
