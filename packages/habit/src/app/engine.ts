import { createHash, randomBytes } from 'node:crypto'
import type { MessageEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import type { Options } from '../config.ts'
import type { Heard } from '../core/dialogue.ts'
import * as gates from '../core/gates.ts'
import { byId, toCandidate } from '../core/habits.ts'
import { type Overview, overviewOf } from '../core/overview.ts'
import { enqueue, liveSignals } from '../core/queue.ts'
import type { Candidate, Correction, Habit, Scope, Stamp } from '../core/types.ts'
import { createDelivery, type Deliverer } from './delivery.ts'
import { type HabitStore, openStore } from '../store/habit-store.ts'

/** A person's changes. Each is on disk when it returns, gives `undefined` for an unknown id, and throws at a closed gate. */
export interface Desk {
  confirm(id: string, seen?: gates.Seen): Candidate | undefined
  activate(id: string, seen?: gates.Seen): Candidate | undefined
  pause(id: string): Candidate | undefined
  discard(id: string): Candidate | undefined
  edit(id: string, text: string): Candidate | undefined
  setScope(id: string, scope: Scope, here?: string): Candidate | undefined
  add(text: string, scope: Scope, project?: string): Candidate
}

export interface Engine {
  options: Options
  store: HabitStore
  delivery: Deliverer
  desk(route: Stamp['route']): Desk
  queue(corrections: Correction[], scanned: boolean): { queued: number; noRoom: number }
  overview(): Overview
}

/** What a running dsh adds. The bin has neither. */
export interface Hooks {
  hasMemory?(): boolean
  afterChange?(): void
}

export const newId = (): string => randomBytes(4).toString('hex')

export function correctionOf(heard: Heard, message: MessageEvent, session: SessionInfo): Correction {
  const id = createHash('sha256').update(`${message.id} ${message.time} ${heard.text}`).digest('hex').slice(0, 12)
  return { ...heard, id, sessionId: session.id, project: projectOf(session.cwd) }
}

export function createEngine(options: Options, log: Log, hooks: Hooks = {}): Engine {
  const viaMemory = options.secondGate === 'dsh-memory'
  const store = openStore(options.storageRoot, viaMemory, log)
  const delivery = createDelivery(store, options.promptBudgetBytes, log, () => hooks.hasMemory?.() ?? viaMemory)

  function desk(route: Stamp['route']): Desk {
    function apply<Result>(change: (move: gates.Move) => Result): Result {
      const result = store.update(state => change({ state, viaMemory, route, at: Date.now() }))
      hooks.afterChange?.()
      return result
    }
    function on<Rest extends unknown[]>(change: (habit: Habit, move: gates.Move, ...rest: Rest) => void) {
      return (id: string, ...rest: Rest): Candidate | undefined =>
        byId(store.read(), id) &&
        apply(move => {
          const habit = byId(move.state, id)
          if (habit) change(habit, move, ...rest)
          return habit && toCandidate(habit)
        })
    }
    return {
      confirm: on(gates.confirm),
      activate: on(gates.activate),
      pause: on(gates.pause),
      discard: on(gates.discard),
      edit: on(gates.edit),
      setScope: on(gates.setScope),
      add: (habit, scope, project) =>
        apply(move => toCandidate(gates.add(move, { id: newId(), habit, scope, project }))),
    }
  }

  return {
    options,
    store,
    delivery,
    desk,
    queue: (corrections, scanned) =>
      store.update(state => {
        state.signals = liveSignals(state, options, Date.now())
        return enqueue(state, corrections, scanned)
      }),
    overview: () =>
      overviewOf(store.read(), {
        now: Date.now(),
        options,
        deliveries: delivery.deliveries(),
        exportedLines: delivery.exportedLines,
      }),
  }
}
