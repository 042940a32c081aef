import type { Actions } from '../app/actions.ts'
import { newestFirst, toCandidate } from '../core/habits.ts'
import type { Candidate } from '../core/types.ts'
import { doing } from '../messages/faults.ts'

/** `ctx.habit`. All is synchronous; a change gives `undefined` for an unknown id, and throws at a closed gate. */
export interface HabitService {
  /** Every habit, whatever its status, newest first. */
  snapshot(): Candidate[]
  /** The first gate: `pending` to `confirmed`. */
  confirm(id: string): Candidate | undefined
  /** The second gate: `confirmed` or `paused` to `active`. */
  activate(id: string): Candidate | undefined
  discard(id: string): Candidate | undefined
  /** Clears `retireProposed`. */
  keep(id: string): Candidate | undefined
}

export function habitService(actions: Actions): HabitService {
  const { log, store } = actions
  return {
    snapshot: () => log.guard(doing.reading(), () => newestFirst(store.read().habits).map(toCandidate)) ?? [],
    confirm: id => actions.confirm(id),
    activate: id => actions.activate(id),
    discard: id => actions.discard(id),
    keep: id => actions.keep(id),
  }
}
