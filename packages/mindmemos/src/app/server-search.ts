import type { Tasks } from '@dsh-mind/shared/host/tasks'
import { retryDelay } from '../core/retry.ts'
import type { Hit, Outcome } from '../core/types.ts'
import type { SearchRequest } from '../server/cli-args.ts'
import type { Server } from '../server/server.ts'
import { createOutageNote } from './outage-note.ts'
import type { Parts } from './deps.ts'

const PROBE_QUERY = 'connection check'

/** Searches the server, and spares turns the wait while it is known to fail. */
export interface ServerSearch {
  /** Answers at once with the standing fault, if there is one. */
  unlessDown(request: SearchRequest, signal: AbortSignal): Promise<Outcome<Hit[]>>
  /** A real search, whatever is known. */
  probe(timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>>
  /** Brings the next background probe forward, on a sign that the server is back. */
  probeSoon(): void
  /** The server took a turn, so it is back. */
  noteDelivery(): void
  /** Starts as down, and probes at once, when a recent run left the server silent. */
  resume(): void
}

export function createServerSearch(parts: Parts, server: Server, tasks: Tasks, onRecovered: () => void): ServerSearch {
  const { options, health } = parts
  const { recallTimeoutMs, userId, appId } = options
  const outage = createOutageNote(parts)
  let failures = 0
  let cancelProbe: (() => void) | undefined

  function scheduleProbe(delayMs: number): void {
    cancelProbe?.()
    cancelProbe = tasks.later('probing the server', delayMs, () => {
      cancelProbe = undefined
      tasks.run('probing the server', 10 * recallTimeoutMs + 10_000, signal => probe(recallTimeoutMs, signal))
    })
  }

  async function search(request: SearchRequest, timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>> {
    const outcome = await server.search(request, timeoutMs, signal)
    outage.update(outcome.fault)
    if (outcome.fault) {
      health.failed('search', outcome.fault)
      scheduleProbe(retryDelay(++failures))
    } else if (health.fault('search')) {
      failures = 0
      cancelProbe?.()
      cancelProbe = undefined
      health.worked('search')
      onRecovered()
    }
    return outcome
  }

  const probe: ServerSearch['probe'] = (timeoutMs, signal) =>
    search({ query: PROBE_QUERY, topK: 1, userId, appId }, timeoutMs, signal)

  function probeSoon(): void {
    if (cancelProbe) scheduleProbe(0)
  }

  return {
    probe,
    probeSoon,
    async unlessDown(request, signal) {
      const fault = health.fault('search')
      return fault ? { fault } : search(request, recallTimeoutMs, signal)
    },
    noteDelivery() {
      outage.update()
      probeSoon()
    },
    resume() {
      const fault = outage.recent()
      if (!fault) return
      health.failed('search', fault)
      scheduleProbe(0)
    },
  }
}
