// What every part of app/ works on.
import { randomBytes } from 'node:crypto'
import type { Log } from '@dsh-mind/shared/host/log'
import type { PauseSubject, RecordKind, RecordSource } from '@dsh-mind/shared/host/peers'
import { isAlive } from '@dsh-mind/shared/storage/lock'
import type { Options } from '../config.ts'
import type { Clock } from '../core/queue.ts'
import { type HabitStore, openStore } from '../store/habit-store.ts'
import { createDelivery, type Deliverer } from './delivery.ts'

/** The other plugins of a running dsh. */
export interface Peers {
  hasMemory(this: void): boolean
  isPaused(session: PauseSubject): boolean
  records(kind: RecordKind): RecordSource | undefined
}

export interface Deps {
  options: Options
  log: Log
  store: HabitStore
  delivery: Deliverer
  peers: Peers
  /** Whether dsh-memory holds the second gate. */
  viaMemory: boolean
  clock(this: void): Clock
}

export const newId = (): string => randomBytes(4).toString('hex')

/** A bin sees no other plugin, and takes dsh-memory from the options. */
export function createDeps(options: Options, log: Log, loaded?: Peers): Deps {
  const viaMemory = options.secondGate === 'dsh-memory'
  const peers = loaded ?? { hasMemory: () => viaMemory, isPaused: () => false, records: () => undefined }
  const store = openStore(options.storageRoot, viaMemory, log)
  const delivery = createDelivery(store, options.promptBudgetBytes, log, peers.hasMemory)
  const clock = (): Clock => ({ now: Date.now(), isAlive, isPaused: id => peers.isPaused({ id }) })
  return { options, log, store, delivery, peers, viaMemory, clock }
}
