// Creating, finding and copying habits.
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import type { Candidate, Habit, State } from './types.ts'

export const MAX_HABITS = 2000
const MIN_PREFIX_CHARS = 3

type Draft = Pick<Habit, 'id' | 'habit' | 'confidence' | 'scope' | 'project' | 'createdAt'>

export function createHabit(state: State, draft: Draft): Habit {
  if (state.habits.length >= MAX_HABITS) {
    throw new Error(`the store is at its limit of ${MAX_HABITS} habits; delete some from its file`)
  }
  const habit: Habit = { ...draft, status: 'pending', evidence: [], evidenceCount: 0, cameBack: 0, history: [] }
  state.habits.push(habit)
  return habit
}

export const byId = (state: State, id?: string): Habit | undefined => state.habits.find(habit => habit.id === id)

/** The public plugin's ids differ only at their end. */
export const shortId = (id: string): string => id.replace(/^cand-\d+-(?=.)/, '')

/** The habit that a person means by an id or its first characters. */
export function byTypedId(state: State, typed: string): Habit {
  const sought = typed.toLowerCase()
  const names = (habit: Habit): string[] => [habit.id.toLowerCase(), shortId(habit.id).toLowerCase()]
  const exact = state.habits.filter(habit => names(habit).includes(sought))
  const begins = (habit: Habit): boolean => names(habit).some(name => name.startsWith(sought))
  const [found, ...others] = exact.length > 0 || sought.length < MIN_PREFIX_CHARS ? exact : state.habits.filter(begins)
  const shown = `"${clip(oneLine(typed), 40)}"`
  if (!found) throw new Error(`no habit has the id ${shown}; give at least ${MIN_PREFIX_CHARS} characters of one`)
  if (others.length > 0) throw new Error(`${shown} fits ${others.length + 1} habits; give more of the id`)
  return found
}

export const holdsIn = (habit: Candidate, project?: string): boolean =>
  habit.scope === 'global' || habit.project === project

export const isWaiting = (habit: Candidate): boolean => habit.status === 'pending' || habit.status === 'confirmed'

export const isInForce = (habit: Habit): boolean => habit.status === 'active' && habit.approved === habit.habit

export const newestFirst = (habits: Habit[]): Habit[] => habits.toReversed().sort((a, b) => b.createdAt - a.createdAt)

/** A copy that a caller may keep or change. */
export function toCandidate(stored: Habit): Candidate {
  const { id, habit, confidence, evidenceCount, status, createdAt, scope, project, replaces, cameBack } = stored
  return {
    id,
    habit,
    confidence,
    evidenceCount,
    evidence: [...stored.evidence],
    status,
    createdAt,
    scope,
    ...(project && { project }),
    ...(replaces && { replaces }),
    cameBack,
    history: stored.history.map(entry => ({ ...entry })),
  }
}
