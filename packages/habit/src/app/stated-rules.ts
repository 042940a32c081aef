// Tells the memory plugin which texts only repeat a rule, so that the model gets no rule twice, and no dropped one.
import { holdsIn, isInForce } from '../core/habits.ts'
import type { Habit, State } from '../core/types.ts'
import type { Deps } from './deps.ts'

/** Room for "From now on, always" and the like. A longer message may hold other facts. */
const EXTRA_CHARS = 40

const keyOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[.!。！]{1,5}$/, '')

const wasDropped = (habit: Habit): boolean => habit.status === 'discarded' && habit.activeSince !== undefined

const textsOf = ({ habit, evidence }: Habit): string[] =>
  [habit, ...evidence.filter(text => text.length <= 1.5 * habit.length + EXTRA_CHARS)].map(keyOf)

export function createRuleTest({ store }: Deps): (text: string, project: string) => boolean {
  const indexes = new WeakMap<State, Map<string, Habit[]>>()

  function indexOf(state: State): Map<string, Habit[]> {
    const index = new Map<string, Habit[]>()
    for (const habit of state.habits.filter(each => isInForce(each) || wasDropped(each)))
      for (const key of textsOf(habit)) index.set(key, [...(index.get(key) ?? []), habit])
    indexes.set(state, index)
    return index
  }

  return (text, project) => {
    // The step's prompt has just read the store.
    const state = store.lastGood()
    const habits = state && (indexes.get(state) ?? indexOf(state)).get(keyOf(text))
    return habits?.some(habit => holdsIn(habit, project)) ?? false
  }
}
