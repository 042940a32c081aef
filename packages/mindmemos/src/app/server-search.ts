// Searches the server, and spares turns the wait while it is known to fail.
import { retryDelay, stillStands } from '../core/retry.ts'
import type { Fault, Hit, Outcome } from '../core/types.ts'
import type { SearchRequest } from '../server/cli-args.ts'
import type { Server } from '../server/server.ts'
import type { Deps } from './deps.ts'

export interface ServerSearch {
  /** Answers at once with the standing fault, if there is one. */
  unlessDown(request: SearchRequest, signal: AbortSignal): Promise<Outcome<Hit[]>>
  /** A real search, whatever is known. */
  probe(timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>>
  /** Brings the next background probe forward. */
  probeSoon(): void
  /** The server took a turn, so it is back. */
  noteDelivery(): void
  /** Starts as down, and probes at once, when a recent run left the server silent. */
  resume(): void
}

export function createServerSearch(deps: Deps, server: Server, onRecovered: () => void): ServerSearch {
  const { options, health, file, tasks } = deps
  const { cli, recallTimeoutMs } = options
  const savedOutage = () => health.withFile(() => file.notes.latest('outage'))
  let failures = 0
  let cancelProbe: (() => void) | undefined

  /** Saves a timeout, so that the next headless run does not wait it out again. Other faults are quick to meet again. */
  function saveOutage(fault?: Fault): void {
    const outage = fault?.kind === 'timeout' ? { cli, recallTimeoutMs, at: Date.now() } : null
    if (outage || savedOutage()) health.withFile(() => file.notes.saveLatest('outage', outage))
  }

  function scheduleProbe(delayMs: number): void {
    cancelProbe?.()
    cancelProbe = tasks.later('probing the server', delayMs, () => {
      cancelProbe = undefined
      tasks.run('probing the server', 10 * recallTimeoutMs + 10_000, signal => probe(recallTimeoutMs, signal))
    })
  }

  async function search(request: SearchRequest, timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>> {
    const outcome = await server.search(request, timeoutMs, signal)
    saveOutage(outcome.fault)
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
    search({ query: 'connection check', topK: 1 }, timeoutMs, signal)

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
      saveOutage()
      probeSoon()
    },
    resume() {
      const outage = savedOutage()
      if (outage?.cli !== cli || outage.recallTimeoutMs < recallTimeoutMs || !stillStands(outage.at, Date.now())) return
      health.failed('search', { kind: 'timeout', detail: `no answer in ${outage.recallTimeoutMs} ms in a recent run` })
      scheduleProbe(0)
    },
  }
}
