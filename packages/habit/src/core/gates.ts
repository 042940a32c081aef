// Every change of a habit's status.
import { byId, createHabit, holdsIn, isInForce, shortId } from './habits.ts'
import { proposedRule, typedRule } from './texts.ts'
import type { Habit, HistoryEntry, Scope, ChangeSource, State } from './types.ts'
import { isOpposite, sharesSubject, wordingKey } from './wording.ts'

const MAX_HISTORY = 50

/** One change by a person, on a state that may be mutated. */
export interface Change extends ChangeSource {
  state: State
  /** Whether dsh-memory holds the second gate. */
  viaMemory: boolean
}

/** What was in view when the person chose to pass a gate. */
export type Shown = Pick<Habit, 'habit' | 'scope'>

function record(habit: Habit, action: HistoryEntry['action'], { at, route }: ChangeSource): void {
  habit.history = [...habit.history, { action, at, route }].slice(-MAX_HISTORY)
}

function refuseDiscarded(habit: Habit): void {
  if (habit.status === 'discarded') throw new Error(`${shortId(habit.id)} is discarded; add it again if you want it`)
}

export const hasChanged = (habit: Shown, shown?: Shown): boolean =>
  shown !== undefined && (shown.habit !== habit.habit || shown.scope !== habit.scope)

function refuseChanged(habit: Habit, shown?: Shown): void {
  if (hasChanged(habit, shown)) {
    throw new Error(`${shortId(habit.id)} has changed since it was shown; read it again`)
  }
}

function takeBackFromMemory(habit: Habit, state: State): void {
  if (typeof habit.memory === 'object') state.staleMemories.push(habit.memory)
  delete habit.memory
}

function awaitSecondGate(habit: Habit, { state, viaMemory }: Change): void {
  takeBackFromMemory(habit, state)
  habit.status = 'confirmed'
  delete habit.approved
  habit.replaces ??= state.habits.find(
    other =>
      isInForce(other) &&
      other.replaces !== habit.id &&
      holdsIn(other, habit.project) &&
      isOpposite(other.habit, habit.habit),
  )?.id
  // dsh-memory's text is read as a template, where braces fail every turn.
  if (viaMemory && !habit.habit.includes('{{')) habit.memory = 'wanted'
}

export function confirm(habit: Habit, change: Change, shown?: Shown): void {
  refuseDiscarded(habit)
  refuseChanged(habit, shown)
  if (habit.status !== 'pending') return
  awaitSecondGate(habit, change)
  record(habit, 'confirm', change)
}

function retireReplaced(habit: Habit, change: Change): void {
  const old = byId(change.state, habit.replaces)
  // One project's exception leaves a global habit in force elsewhere.
  if (!old || old.status === 'discarded' || !holdsIn(habit, old.scope === 'global' ? undefined : old.project)) return
  takeBackFromMemory(old, change.state)
  old.status = 'discarded'
  old.replacedBy = habit.id
  record(old, 'replace', change)
}

function putInForce(habit: Habit, change: Change): void {
  habit.status = 'active'
  habit.approved = habit.habit
  habit.activeSince = change.at
  record(habit, 'activate', change)
  retireReplaced(habit, change)
}

export function activate(habit: Habit, change: Change, shown?: Shown): void {
  refuseDiscarded(habit)
  refuseChanged(habit, shown)
  if (habit.status === 'active') return
  if (habit.status === 'pending')
    throw new Error(`${shortId(habit.id)} has not passed the first gate; confirm it first`)
  if (change.viaMemory && typeof habit.memory === 'object') {
    throw new Error(`the second gate of ${shortId(habit.id)} is in dsh-memory; approve it there`)
  }
  takeBackFromMemory(habit, change.state)
  putInForce(habit, change)
}

/** Follows what a person did with the habit's record in dsh-memory. */
export function followMemoryGate(habit: Habit, change: Change, isOpen: boolean): void {
  if (isOpen && habit.status === 'confirmed') putInForce(habit, change)
  if (!isOpen && habit.status === 'active') {
    habit.status = 'confirmed'
    delete habit.approved
    record(habit, 'pause', change)
  }
}

export function pause(habit: Habit, change: Change): void {
  if (habit.status === 'paused') return
  if (habit.status !== 'active')
    throw new Error(`${shortId(habit.id)} is ${habit.status}; only an active habit can be paused`)
  takeBackFromMemory(habit, change.state)
  habit.status = 'paused'
  record(habit, 'pause', change)
}

export function discard(habit: Habit, change: Change): void {
  if (habit.status === 'discarded') return
  takeBackFromMemory(habit, change.state)
  habit.status = 'discarded'
  record(habit, 'discard', change)
}

/** A rule on a new subject replaces nothing that it did before, and nothing replaces it. */
function unlinkReplacements(habit: Habit, state: State): void {
  delete habit.replaces
  for (const other of state.habits) if (other.replaces === habit.id) delete other.replaces
}

export function edit(habit: Habit, change: Change, text: string): void {
  refuseDiscarded(habit)
  const rule = typedRule(text)
  if (rule === habit.habit) return
  if (!sharesSubject(rule, habit.habit)) unlinkReplacements(habit, change.state)
  habit.proposed ??= habit.habit
  habit.habit = rule
  if (habit.status !== 'pending') awaitSecondGate(habit, change)
  record(habit, 'edit', change)
}

/** `here` is the project for a habit that was learnt in none. */
export function setScope(habit: Habit, change: Change, scope: Scope, here?: string): void {
  refuseDiscarded(habit)
  const project = scope === 'project' ? (here ?? habit.project) : habit.project
  if (scope === 'project' && !project)
    throw new Error(`${shortId(habit.id)} has no project; set its scope from a session in one`)
  if (scope === habit.scope && project === habit.project) return
  habit.scope = scope
  habit.project = project
  record(habit, 'scope', change)
  if (habit.memory) awaitSecondGate(habit, change)
  else if (habit.status === 'active') retireReplaced(habit, change)
}

/** Typing a rule is its first gate. */
export function add(change: Change, draft: Pick<Habit, 'id' | 'habit' | 'scope' | 'project'>): Habit {
  const rule = typedRule(draft.habit)
  const key = wordingKey(rule)
  const twin = change.state.habits.find(
    habit => habit.status !== 'discarded' && holdsIn(habit, draft.project) && wordingKey(habit.habit) === key,
  )
  const habit = twin ?? createHabit(change.state, { ...draft, habit: rule, confidence: 'high', createdAt: change.at })
  if (twin && draft.scope === 'global') setScope(twin, change, 'global')
  confirm(habit, change)
  return habit
}

/** Its text or status was changed in the store's file, so what would be in force never passed the second gate. */
export const skippedGate = (habit: Habit): boolean => habit.status === 'active' && !isInForce(habit)

export function reopenGate(habit: Habit, change: Change): void {
  habit.habit = proposedRule(habit.habit) || habit.habit
  if (habit.history.some(entry => entry.action === 'confirm') || habit.approved) awaitSecondGate(habit, change)
  else habit.status = 'pending'
  record(habit, 'edit', change)
}
