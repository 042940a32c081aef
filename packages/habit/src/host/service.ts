import type { Log } from '@dsh-mind/shared/host/log'
import { newestFirst, toCandidate } from '../core/habits.ts'
import type { Candidate } from '../core/types.ts'
import type { Engine } from '../app/engine.ts'

/** `ctx.habit`. All is synchronous; a change gives `undefined` for an unknown id, and throws at a closed gate. */
export interface HabitService {
  /** Every habit, whatever its status, newest first. */
  snapshot(): Candidate[]
  /** The first gate: `pending` to `confirmed`. */
  confirm(id: string): Candidate | undefined
  /** The second gate: `confirmed` or `paused` to `active`. */
  activate(id: string): Candidate | undefined
  discard(id: string): Candidate | undefined
}

export function habitService(engine: Engine, log: Log): HabitService {
  const desk = engine.desk('service')
  return {
    snapshot: () =>
      log.guard('reading the store', () => newestFirst(engine.store.read().habits).map(toCandidate)) ?? [],
    confirm: id => desk.confirm(id),
    activate: id => desk.activate(id),
    discard: id => desk.discard(id),
  }
}
