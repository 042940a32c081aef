// Searches the server, and spares turns the wait while it is known to fail.
import { retryDelay, stillStands } from '../core/retry.ts'
import type { Fault, Hit, Outcome } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import type { SearchRequest } from '../server/cli-args.ts'
import { refusalAt } from '../server/refusal.ts'
import type { Server } from '../server/server.ts'
import type { Deps } from './deps.ts'

/** Long enough for the CLI to give up on a refused connection, and to say so. */
const DIAGNOSIS_MS = 6000

export interface ServerSearch {
  /** Answers at once with the standing fault, if there is one. */
  unlessDown(request: SearchRequest, signal: AbortSignal): Promise<Outcome<Hit[]>>
  /** A real search, whatever is known. It may wait longer than a turn would, to learn why that is not enough. */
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

  /** Saves a fault that cost the whole deadline, so that the next headless run does not wait it out again. */
  function saveOutage(fault?: Fault): void {
    const outage = fault ? { cli, recallTimeoutMs, at: Date.now(), fault } : null
    if (outage || savedOutage()) health.withFile(() => file.notes.saveLatest('outage', outage))
  }

  async function timedSearch(request: SearchRequest, waitMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>> {
    const start = performance.now()
    let outcome = await server.search(request, Math.max(waitMs, recallTimeoutMs), signal)
    const tookMs = Math.round(performance.now() - start)
    const isSlow = outcome.fault?.kind === 'timeout' || tookMs > recallTimeoutMs
    if (outcome.fault?.kind === 'timeout')
      outcome = { fault: (await refusalAt(deps.destination.settings)) ?? outcome.fault }
    saveOutage(isSlow ? outcome.fault : undefined)
    if (outcome.fault) return outcome
    health.answered()
    if (!isSlow || waitMs <= recallTimeoutMs) return outcome
    return { fault: { kind: 'timeout', detail: `a search took ${tookMs} ms, and a turn waits ${recallTimeoutMs} ms` } }
  }

  function scheduleProbe(delayMs: number): void {
    cancelProbe?.()
    cancelProbe = tasks.later(faults.probing(), delayMs, () => {
      cancelProbe = undefined
      const isKnownSilent = failures > 1 && health.fault('search')?.kind === 'timeout'
      const waitMs = isKnownSilent ? recallTimeoutMs : DIAGNOSIS_MS
      tasks.run(faults.probing(), 10 * recallTimeoutMs + 20_000, signal => probe(waitMs, signal))
    })
  }

  async function search(request: SearchRequest, timeoutMs: number, signal: AbortSignal): Promise<Outcome<Hit[]>> {
    const outcome = await timedSearch(request, timeoutMs, signal)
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
      const { kind, detail } = outage.fault ?? { kind: 'timeout', detail: `no answer in ${outage.recallTimeoutMs} ms` }
      health.failed('search', { kind, detail: `${detail.replace(/\.$/, '')} in a recent run` })
      scheduleProbe(0)
    },
  }
}
