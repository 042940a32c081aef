// What every part of app/ works on.
import { randomBytes } from 'node:crypto'
import type { Log } from '@dsh-mind/shared/host/log'
import type { Options } from '../config.ts'
import { type HabitStore, openStore } from '../store/habit-store.ts'
import { createDelivery, type Deliverer } from './delivery.ts'

export interface Deps {
  options: Options
  log: Log
  store: HabitStore
  delivery: Deliverer
  /** Whether dsh-memory holds the second gate. */
  viaMemory: boolean
}

export const newId = (): string => randomBytes(4).toString('hex')

/** A bin cannot see whether dsh-memory is loaded, and goes by the options. */
export function createDeps(options: Options, log: Log, hasMemory?: () => boolean): Deps {
  const viaMemory = options.secondGate === 'dsh-memory'
  const store = openStore(options.storageRoot, viaMemory, log)
  const delivery = createDelivery(store, options.promptBudgetBytes, log, hasMemory ?? (() => viaMemory))
  return { options, log, store, delivery, viaMemory }
}
