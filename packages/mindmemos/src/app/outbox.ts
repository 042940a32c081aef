import { setTimeout as sleep } from 'node:timers/promises'
import { createTasks, type Tasks } from '@dsh-mind/shared/host/tasks'
import { isStrike, retryDelay, STRIKES_BEFORE_DOUBT } from '../core/retry.ts'
import type { Fault, QueuedTurn } from '../core/types.ts'
import { ADD_TIMEOUT_MS, type Server } from '../server/server.ts'
import { logStored, noteHeldTurns } from './notices.ts'
import type { Deps } from './deps.ts'

const LOCK_POLL_MS = 200
/** A step makes three calls at most. */
const STEP_DEADLINE_MS = 4 * ADD_TIMEOUT_MS.sync

type Step = 'again' | 'empty' | 'failed'

/** The one worker that sends queued turns, oldest first. */
export interface Outbox {
  tasks: Tasks
  /** Starts, unless it runs or is backing off. */
  wake(): void
  /** Starts without waiting out the back-off. */
  hurry(): void
}

export function createOutbox(deps: Deps, server: Server, onDelivered: () => void): Outbox {
  const { options, log, file, health } = deps
  const tasks = createTasks(log)
  let hasTraces = false
  let running = false
  let failures = 0
  let cancelRetry: (() => void) | undefined

  async function deliver(turn: QueuedTurn, signal: AbortSignal): Promise<Fault | undefined> {
    const fault = await server.add({ ...turn, perProject: turn.perProject || options.scope === 'project' }, signal)
    if (fault) return fault
    file.eraser.removeTurn(turn.id)
    file.receipt.discard()
    hasTraces = true
    logStored(log, turn, turn.messages.length)
    health.worked('add')
    onDelivered()
    return undefined
  }

  function park(turn: QueuedTurn, fault: Fault): Step {
    file.turns.park(turn.id, fault.detail)
    file.notes.saveLatest('fault', { ...fault, operation: 'add', at: Date.now() })
    log.warn(`memory add failed: ${fault.detail}`)
    noteHeldTurns(deps)
    return 'again'
  }

  /** Sends a later turn first, and parks this one if it then fails again. */
  async function tryAround(turn: QueuedTurn, signal: AbortSignal): Promise<Step> {
    const later = file.turns.waiting('newest', Date.now())
    if (!later || later.id === turn.id || (await deliver(later, signal))) return 'failed'
    const fault = await deliver(turn, signal)
    if (!fault) return 'again'
    return isStrike(fault) ? park(turn, fault) : 'failed'
  }

  async function sendOldest(signal: AbortSignal): Promise<Step> {
    const turn = file.turns.waiting('oldest', Date.now())
    const fault = turn && (await deliver(turn, signal))
    if (!fault) return 'again'
    if (fault.kind === 'rejected') return park(turn, fault)
    health.failed('add', fault)
    if (!isStrike(fault)) return 'failed'
    file.turns.strike(turn.id)
    return turn.strikes + 1 >= STRIKES_BEFORE_DOUBT ? tryAround(turn, signal) : 'failed'
  }

  async function step(signal: AbortSignal): Promise<Step> {
    if (!file.turns.hasWaiting(Date.now())) return 'empty'
    const release = file.trySenderLock()
    if (!release) return sleep(LOCK_POLL_MS, 'again', { signal })
    try {
      return await sendOldest(signal)
    } finally {
      release()
    }
  }

  function settle(result: Step): void {
    running = false
    failures = result === 'failed' ? failures + 1 : 0
    if (result === 'failed') cancelRetry = tasks.later('sending a turn', retryDelay(failures), hurry)
    else if (result === 'again' || health.withFile(() => file.turns.hasWaiting(Date.now()))) hurry()
    else {
      health.worked('add')
      if (hasTraces) hasTraces = !health.withFile(() => file.eraser.scrub('quick'))
    }
  }

  function hurry(): void {
    if (running) return
    cancelRetry?.()
    cancelRetry = undefined
    running = true
    tasks.run('sending a turn', STEP_DEADLINE_MS, async signal => {
      const result = await step(signal).catch((error: unknown): Step => {
        if (!signal.aborted) health.fileFailed(error)
        return 'failed'
      })
      settle(result)
    })
  }

  return {
    tasks,
    hurry,
    wake() {
      if (!cancelRetry) hurry()
    },
  }
}
