// Creating, finding and copying habits.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import type { Candidate, Guard, Habit, State } from './types.ts'
import { fault } from '../messages/faults.ts'

export const MAX_HABITS = 2000
const MIN_PREFIX_CHARS = 3

type Draft = Pick<Habit, 'id' | 'habit' | 'confidence' | 'scope' | 'createdAt'>

export const isFull = (state: State): boolean => state.habits.length >= MAX_HABITS

export function createHabit(state: State, draft: Draft): Habit {
  if (isFull(state)) {
    throw new PhraseError(fault.full({ n: MAX_HABITS }))
  }
  const habit: Habit = { ...draft, status: 'pending', evidence: [], evidenceCount: 0, cameBack: 0, history: [] }
  state.habits.push(habit)
  return habit
}

export const byId = (state: State, id?: string): Habit | undefined => state.habits.find(habit => habit.id === id)

/** The public plugin's ids differ only at their end. */
export const shortId = (id: string): string => id.replace(/^cand-\d+-(?=.)/, '')

/** Ids for a notice, when there are few enough to read. */
export const fewIds = (habits: { id: string }[]): string =>
  habits.length > 3 ? '' : ` (${habits.map(habit => shortId(habit.id)).join(' ')})`

/** The habit that a person means by an id or its first characters. */
export function byTypedId(state: State, typed: string): Habit {
  const sought = typed.toLowerCase()
  const names = (habit: Habit): string[] => [habit.id.toLowerCase(), shortId(habit.id).toLowerCase()]
  const exact = state.habits.filter(habit => names(habit).includes(sought))
  const begins = (habit: Habit): boolean => names(habit).some(name => name.startsWith(sought))
  const [found, ...others] = exact.length > 0 || sought.length < MIN_PREFIX_CHARS ? exact : state.habits.filter(begins)
  const shown = `"${clip(oneLine(typed), 40)}"`
  if (!found) throw new PhraseError(fault.unknownId({ id: shown, n: MIN_PREFIX_CHARS }))
  if (others.length > 0) throw new PhraseError(fault.ambiguousId({ id: shown, n: others.length + 1 }))
  return found
}

export const holdsIn = (habit: Candidate, project?: string): boolean =>
  habit.scope === 'global' || habit.project === project

/** At a gate, or proposed for retirement. */
export const isWaiting = ({ status, retireEvidence }: Pick<Habit, 'status' | 'retireEvidence'>): boolean =>
  status === 'pending' || status === 'confirmed' || retireEvidence !== undefined

/** A person turned it down. One that was replaced may be wanted again. */
export const isRejected = (habit: Habit): boolean => habit.status === 'discarded' && !habit.replacedBy

/** Such as `command git push, strict`. */
export function guardLabel(guard?: Guard | null): string | undefined {
  if (!guard) return undefined
  return `${guard.command ? `command ${guard.command}` : `path ${guard.path}`}${guard.strict ? ', strict' : ''}`
}

export const isApproved = (habit: Habit): boolean =>
  habit.approved === habit.habit && habit.approvedGuard === guardLabel(habit.guard)

export const isInForce = (habit: Habit): boolean => habit.status === 'active' && isApproved(habit)

export const placeOf = (habit: Habit): number => habit.placedAt ?? habit.activeSince ?? 0

/** The rule with its guard, which may name what the rule does not. */
export const subjectOf = ({ habit, guard }: Candidate): string =>
  guard ? `${habit}\n${guard.command ?? guard.path}` : habit

export const newestFirst = (habits: Habit[]): Habit[] => habits.toReversed().sort((a, b) => b.createdAt - a.createdAt)

/** A copy that a caller may keep or change. */
export function toCandidate(stored: Habit): Candidate {
  const { id, habit, confidence, evidenceCount, status, createdAt, scope, project, replaces, cameBack } = stored
  const { guard, guardStops = 0, guardOverrides = 0, retireEvidence } = stored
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
    ...(guard && { guard: { ...guard }, guardStops, guardOverrides }),
    ...(retireEvidence !== undefined && { retireProposed: true }),
  }
}
