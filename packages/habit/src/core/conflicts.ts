// Which habits cannot hold together.
import { holdsIn, isInForce } from './habits.ts'
import { sharesSubject } from './subjects.ts'
import type { Habit } from './types.ts'
import { isOpposite, topicKey, wordingKey } from './wording.ts'

const MAX_RELATED = 3

export interface Conflicts {
  /** The habits in force that contradict this one in some project. */
  of(habit: Habit): Habit[]
  /** Those of them that putting this one in force discards. The others are a global habit and a project's exception. */
  displacedBy(habit: Habit): Habit[]
  /** The habit that holds in a project in place of this one. */
  overriding(habit: Habit, project?: string): Habit | undefined
  descendsFrom(habit: Habit, earlier: Habit): boolean
}

const shareProject = (a: Habit, b: Habit): boolean => a.scope === 'global' || holdsIn(b, a.project)

/** A project's habit goes before a global one. Two of one scope meet only after a move or in an old store. */
export function outranks(a: Habit, b: Habit): boolean {
  if (a.scope !== b.scope) return a.scope === 'project'
  return ((a.activeSince ?? 0) - (b.activeSince ?? 0) || a.id.localeCompare(b.id)) > 0
}

/** Two habits conflict when their words are opposite, or when a chain of replacements joins them. */
export function findConflicts(habits: Habit[]): Conflicts {
  const ids = new Map(habits.map(habit => [habit.id, habit]))
  const replacedBy = (habit: Habit): Habit | undefined => ids.get(habit.replaces ?? '')

  function chainOf(habit: Habit): Habit[] {
    const chain = new Set([habit])
    for (const each of chain) chain.add(replacedBy(each) ?? each)
    return [...chain]
  }
  const descendsFrom = (habit: Habit, earlier: Habit): boolean => chainOf(habit).includes(earlier)
  const inForce = habits.filter(isInForce)
  const byTopic = Map.groupBy(inForce, habit => topicKey(habit.habit))
  const byOrigin = Map.groupBy(inForce, habit => chainOf(habit).at(-1))

  /** "Never use tabs" and "Use spaces" may both replace "Use tabs", and agree. */
  const onlyNegates = (habit: Habit): boolean => isOpposite(habit.habit, replacedBy(habit)?.habit ?? '')
  const areRivals = (a: Habit, b: Habit): boolean =>
    descendsFrom(a, b) || descendsFrom(b, a) || !(onlyNegates(a) || onlyNegates(b))

  function of(habit: Habit): Habit[] {
    const opposites = byTopic.get(topicKey(habit.habit))?.filter(other => isOpposite(other.habit, habit.habit))
    const rivals = byOrigin.get(chainOf(habit).at(-1))?.filter(other => other !== habit && areRivals(habit, other))
    return [...new Set([...(opposites ?? []), ...(rivals ?? [])])].filter(
      other => shareProject(habit, other) && wordingKey(other.habit) !== wordingKey(habit.habit),
    )
  }

  return {
    of,
    descendsFrom,
    displacedBy: habit =>
      of(habit).filter(
        other => other.scope === habit.scope || (habit.scope === 'global' && descendsFrom(habit, other)),
      ),
    overriding: (habit, project) => of(habit).find(other => holdsIn(other, project) && outranks(other, habit)),
  }
}

/** Habits on the same subject, which only a person can tell from an opposite. */
export function relatedTo(habit: Habit, habits: Habit[], conflicting: Habit[]): Habit[] {
  const holdsBeside = (other: Habit): boolean =>
    other !== habit &&
    (other.status === 'active' || other.status === 'confirmed') &&
    shareProject(habit, other) &&
    !conflicting.includes(other)
  const unlinked = habits.filter(other => other.onceReplaced === habit.id || habit.onceReplaced === other.id)
  const similar = habits.values().filter(other => holdsBeside(other) && sharesSubject(other.habit, habit.habit))
  return [...new Set([...unlinked.filter(holdsBeside), ...similar.take(MAX_RELATED)])].slice(0, MAX_RELATED)
}
