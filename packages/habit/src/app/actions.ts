// What the page, the slash command, the bin and the service can do.
import { type Language, PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { SessionInfo } from '@dsh-mind/shared/events/types'
import { projectOf } from '@dsh-mind/shared/project/project'
import * as gates from '../core/gates.ts'
import { byId, toCandidate } from '../core/habits.ts'
import { moveProject } from '../core/move.ts'
import { type Overview, overviewOf } from '../core/overview.ts'
import { leaseMsOf } from '../core/queue.ts'
import type { Candidate, ChangeSource, Guard, Habit, Scope } from '../core/types.ts'
import { type Deps, newId } from './deps.ts'
import { findLeftovers, forgetLeftover, type Leftover } from './leftovers.ts'
import { doing, fault } from '../messages/faults.ts'

/** On disk when it returns. Gives `undefined` for an unknown id, and throws at a closed gate. */
type HabitAction<Rest extends unknown[] = []> = (id: string, ...rest: Rest) => Candidate | undefined

/** What only a running dsh can do. */
export interface Running {
  afterChange(): void
  requestLast(session: SessionInfo): void
  /** The projects of the sessions that this process has seen, the latest first. */
  projects(): string[]
  /** Makes the calls that are due without waiting out an earlier failure, and settles when they are done or at the limit. */
  judgeNow(limitMs: number): Promise<void>
}

export interface Actions extends Deps {
  running?: Running
  /** The same actions, for a command that was typed in this folder. */
  at(folder: string): Actions
  overview(focus?: string): Overview
  notices(language?: Language): string[]
  confirm: HabitAction<[shown?: gates.Shown]>
  activate: HabitAction<[shown?: gates.Shown]>
  pause: HabitAction
  discard: HabitAction
  restore: HabitAction
  keep: HabitAction
  edit: HabitAction<[text: string]>
  setScope: HabitAction<[scope: Scope]>
  setGuard: HabitAction<[guard: Guard | null]>
  add(text: string, scope: Scope): Candidate & { isDuplicate: boolean }
  move(from: string[], to: string): { habits: number; signals: number }
  /** Ends the wait after a failed judge call. A bin leaves the call itself to dsh. */
  retry(limitMs?: number): Promise<void>
  leftovers(id: string): Promise<Leftover[]>
  forgetLeftover(id: string, key: string): Promise<Leftover>
}

export function createActions(deps: Deps, route: ChangeSource['route'], running?: Running, folder?: string): Actions {
  const { options, log, store, delivery, viaMemory } = deps
  const here = folder === undefined ? undefined : { folder, project: projectOf(folder) }

  function apply<Result>(work: (change: gates.Change) => Result): Result {
    const result = store.update(state => work({ state, viaMemory, route, here, at: Date.now() }))
    running?.afterChange()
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

  function stored(id: string): Habit {
    const habit = byId(store.read(), id)
    if (!habit) throw new PhraseError(fault.gone())
    return habit
  }

  return {
    ...deps,
    running,
    at: typedIn => createActions(deps, route, running, typedIn),
    overview: focus =>
      overviewOf(store.read(), {
        clock: deps.clock(),
        options,
        deliveries: delivery.deliveries(here),
        exportedLines: delivery.exportedLines,
        focus,
      }),
    notices(language) {
      log.guard(doing.reading(), () => delivery.reviewNotices())
      return log.notices(language).map(notice => notice.text)
    },
    confirm: on(gates.confirm),
    activate: on(gates.activate),
    pause: on(gates.pause),
    discard: on(gates.discard),
    restore: on(gates.restore),
    keep: on(gates.keep),
    edit: on(gates.edit),
    setScope: on(gates.setScope),
    setGuard: on(gates.setGuard),
    add: (text, scope) =>
      apply(change => {
        const { habit, isDuplicate } = gates.add(change, newId(), text, scope)
        return { ...toCandidate(habit), isDuplicate }
      }),
    move: (from, to) => apply(({ state }) => moveProject(state, from, to)),
    async retry(limitMs = leaseMsOf(options)) {
      if (running) return running.judgeNow(limitMs)
      store.update(state => delete state.judge.backoff)
    },
    leftovers: async id => findLeftovers(deps, stored(id)),
    forgetLeftover: async (id, key) => forgetLeftover(deps, stored(id), key),
  }
}
