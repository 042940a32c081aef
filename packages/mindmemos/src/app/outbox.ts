// The one worker that sends queued turns, oldest first.
import { setTimeout as sleep } from 'node:timers/promises'
import { createTasks, type Tasks } from '@dsh-mind/shared/host/tasks'
import { render } from '@dsh-mind/shared/messages/phrase'
import { explain } from '../core/advice.ts'
import { isStrike, mayHaveArrived, retryDelay, STRIKES_BEFORE_DOUBT } from '../core/retry.ts'
import type { Fault, QueuedTurn } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import { ADD_TIMEOUT_MS, type Server } from '../server/server.ts'
import type { Deps } from './deps.ts'
import { logStored, noteHeldTurns } from './notices.ts'

const LOCK_POLL_MS = 200
/** A step makes three calls at most. */
const STEP_DEADLINE_MS = 4 * ADD_TIMEOUT_MS.sync
/** By now the CLI has given up on a server that refuses connections, so the server has the turn. */
const SURELY_SENT_MS = 5000

type Step = 'again' | 'empty' | 'failed'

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

  /** The server finishes a sync add that we stop waiting for, so sending it again would store it twice. */
  async function send(turn: QueuedTurn, signal: AbortSignal): Promise<Fault | undefined> {
    const start = performance.now()
    const isSync = options.addMode === 'sync'
    try {
      const fault = await server.add({ ...turn, perProject: turn.perProject || options.scope === 'project' }, signal)
      return isSync && fault?.kind === 'timeout' ? { ...fault, kind: 'slow-add' } : fault
    } catch (error) {
      if (!isSync || !signal.aborted || performance.now() - start < SURELY_SENT_MS) throw error
      return {
        kind: 'slow-add',
        detail: 'dsh exited before the server answered; a headless run waits for `exitWaitMs`',
      }
    }
  }

  async function deliver(turn: QueuedTurn, signal: AbortSignal): Promise<Fault | undefined> {
    const fault = await send(turn, signal)
    await file.whenWritable(() => {
      if (fault) return mayHaveArrived(fault) || file.turns.putBack(turn)
      return file.eraser.removeDelivered(turn.id)
    })
    if (fault) return fault
    server.discardReceipt()
    health.answered()
    hasTraces = true
    logStored(log, turn, turn.messages.length)
    health.worked('add')
    onDelivered()
    return undefined
  }

  function park(turn: QueuedTurn, fault: Fault): Step {
    const cause = fault.kind === 'slow-add' ? render(explain(fault, deps.settingFiles())) : fault.detail
    file.turns.park(turn.id, cause)
    file.notes.saveLatest('fault', { ...fault, operation: 'add', at: Date.now() })
    log.warn(faults.add({ cause }))
    noteHeldTurns(deps)
    return 'again'
  }

  /** Sends a later turn first, and parks this one if it then fails again. */
  async function tryAround(id: number, signal: AbortSignal): Promise<Step> {
    const later = file.turns.take('newest', Date.now())
    if (!later || later.id === id || (await deliver(later, signal))) return 'failed'
    // Read anew, since the user may have forgotten a part of it meanwhile.
    const turn = file.turns.take('oldest', Date.now())
    const fault = turn && (await deliver(turn, signal))
    if (!fault) return 'again'
    return turn.id === id && isStrike(fault) ? park(turn, fault) : 'failed'
  }

  async function sendOldest(signal: AbortSignal): Promise<Step> {
    const turn = file.turns.take('oldest', Date.now())
    const fault = turn && (await deliver(turn, signal))
    if (!fault) return 'again'
    if (fault.kind === 'rejected' || fault.kind === 'slow-add') return park(turn, fault)
    health.failed('add', fault)
    if (!isStrike(fault)) return 'failed'
    file.turns.strike(turn.id)
    return turn.strikes + 1 >= STRIKES_BEFORE_DOUBT ? tryAround(turn.id, signal) : 'failed'
  }

  async function step(signal: AbortSignal): Promise<Step> {
    if (!file.turns.hasWaiting(Date.now())) return 'empty'
    const release = !file.rewriter.isBusy() && file.tryLock('sender')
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
    if (result === 'failed') cancelRetry = tasks.later(faults.sending(), retryDelay(failures), hurry)
    else if (result === 'again' || health.withFile(() => file.turns.hasWaiting(Date.now()))) hurry()
    else {
      health.worked('add')
      if (hasTraces) hasTraces = !health.withFile(() => file.rewriter.tidy())
    }
  }

  function hurry(): void {
    if (running) return
    cancelRetry?.()
    cancelRetry = undefined
    running = true
    tasks.run(faults.sending(), STEP_DEADLINE_MS, async signal => {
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
