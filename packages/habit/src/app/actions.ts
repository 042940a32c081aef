// What the page, the slash command, the bin and the service can do.
import * as gates from '../core/gates.ts'
import { byId, toCandidate } from '../core/habits.ts'
import { type Overview, overviewOf } from '../core/overview.ts'
import type { Candidate, ChangeSource, Habit, Scope } from '../core/types.ts'
import { type Deps, newId } from './deps.ts'

/** On disk when it returns. Gives `undefined` for an unknown id, and throws at a closed gate. */
type HabitAction<Rest extends unknown[] = []> = (id: string, ...rest: Rest) => Candidate | undefined

export interface Actions extends Deps {
  overview(): Overview
  notices(): string[]
  confirm: HabitAction<[shown?: gates.Shown]>
  activate: HabitAction<[shown?: gates.Shown]>
  pause: HabitAction
  discard: HabitAction
  edit: HabitAction<[text: string]>
  setScope: HabitAction<[scope: Scope, here?: string]>
  add(text: string, scope: Scope, project?: string): Candidate
}

export function createActions(deps: Deps, route: ChangeSource['route'], afterChange?: () => void): Actions {
  const { options, log, store, delivery, viaMemory } = deps

  function apply<Result>(work: (change: gates.Change) => Result): Result {
    const result = store.update(state => work({ state, viaMemory, route, at: Date.now() }))
    afterChange?.()
    return result
  }

  function on<Rest extends unknown[]>(
    work: (habit: Habit, change: gates.Change, ...rest: Rest) => void,
  ): HabitAction<Rest> {
    return (id, ...rest) =>
      byId(store.read(), id) &&
      apply(change => {
        const habit = byId(change.state, id)
        if (habit) work(habit, change, ...rest)
        return habit && toCandidate(habit)
      })
  }

  return {
    ...deps,
    overview: () =>
      overviewOf(store.read(), {
        now: Date.now(),
        options,
        deliveries: delivery.deliveries(),
        exportedLines: delivery.exportedLines,
      }),
    notices: () => log.notices().map(notice => notice.text),
    confirm: on(gates.confirm),
    activate: on(gates.activate),
    pause: on(gates.pause),
    discard: on(gates.discard),
    edit: on(gates.edit),
    setScope: on(gates.setScope),
    add: (habit, scope, project) =>
      apply(change => toCandidate(gates.add(change, { id: newId(), habit, scope, project }))),
  }
}
