// Every change that a person makes to a habit.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { findConflicts } from './conflicts.ts'
import { cleanGuard } from './guards.ts'
import { createHabit, guardLabel, holdsIn, isApproved, isInForce, placeOf, shortId } from './habits.ts'
import { sharesSubject } from './subjects.ts'
import { proposedRule, typedRule } from './texts.ts'
import type { ChangeSource, Guard, Habit, HistoryEntry, Place, Scope, State } from './types.ts'
import { wordingKey } from './wording.ts'
import { fault } from '../messages/faults.ts'
import { word } from '../messages/replies.ts'

const MAX_HISTORY = 50

/** One change by a person, on a state that may be mutated. */
export interface Change extends ChangeSource {
  state: State
  /** Whether dsh-memory holds the second gate. */
  viaMemory: boolean
  /** Where a command was typed. */
  here?: Place
}

/** What was in view when the person chose to pass a gate. `guard` is null for none, and absent when it is not known. */
export type Shown = Pick<Habit, 'habit' | 'scope'> & { guard?: Guard | null }

function record(habit: Habit, action: HistoryEntry['action'], { at, route }: ChangeSource): void {
  habit.history = [...habit.history, { action, at, route }].slice(-MAX_HISTORY)
}

function refuseDiscarded(habit: Habit): void {
  if (habit.status === 'discarded') throw new PhraseError(fault.discarded({ id: shortId(habit.id) }))
}

export function hasChanged(habit: Habit, shown?: Shown): boolean {
  if (!shown) return false
  const hasOtherGuard = shown.guard !== undefined && guardLabel(shown.guard) !== guardLabel(habit.guard)
  return shown.habit !== habit.habit || shown.scope !== habit.scope || hasOtherGuard
}

function refuseChanged(habit: Habit, shown?: Shown): void {
  if (hasChanged(habit, shown)) throw new PhraseError(fault.changed({ id: shortId(habit.id) }))
}

function takeBackFromMemory(habit: Habit, state: State): void {
  if (typeof habit.memory === 'object') state.staleMemories.push(habit.memory)
  delete habit.memory
}

/** A proposal to retire a habit ends when the habit leaves force. */
function setStatus(habit: Habit, status: Habit['status']): void {
  habit.status = status
  delete habit.retireEvidence
}

function withdrawApproval(habit: Habit): void {
  setStatus(habit, 'confirmed')
  delete habit.approved
  delete habit.approvedGuard
}

/** Notes what a habit contradicts, so that whatever later replaces it contradicts that too. */
function linkTo(habit: Habit, earlier: Habit | undefined, state: State): void {
  if (earlier && !findConflicts(state.habits).descendsFrom(earlier, habit)) habit.replaces ??= earlier.id
}

function awaitSecondGate(habit: Habit, { state, viaMemory, here }: Change): void {
  takeBackFromMemory(habit, state)
  withdrawApproval(habit)
  const opposite = findConflicts(state.habits)
    .of(habit)
    .find(other => holdsIn(other, habit.project))
  linkTo(habit, opposite, state)
  if (here && here.project === habit.project) habit.folder = here.folder
  // dsh-memory reads its text as a template, where braces fail every turn, and it cannot show a guard.
  if (viaMemory && !habit.habit.includes('{{') && !habit.guard) habit.memory = 'wanted'
}

export function confirm(habit: Habit, change: Change, shown?: Shown): void {
  refuseDiscarded(habit)
  refuseChanged(habit, shown)
  if (habit.status !== 'pending') return
  awaitSecondGate(habit, change)
  record(habit, 'confirm', change)
}

function putInForce(habit: Habit, change: Change): void {
  const { state, at } = change
  const conflicts = findConflicts(state.habits)
  const displaced = conflicts.displacedBy(habit)
  habit.placedAt = Math.min(habit.placedAt ?? habit.activeSince ?? at, ...displaced.map(placeOf))
  for (const other of conflicts.of(habit)) {
    if (!displaced.includes(other)) {
      const [exception, global] = habit.scope === 'project' ? [habit, other] : [other, habit]
      linkTo(exception, global, state)
      exception.placedAt = Math.min(placeOf(exception), placeOf(global))
      continue
    }
    linkTo(habit, other, state)
    takeBackFromMemory(other, state)
    setStatus(other, 'discarded')
    other.replacedBy = habit.id
    record(other, 'replace', change)
  }
  habit.status = 'active'
  habit.approved = habit.habit
  habit.approvedGuard = guardLabel(habit.guard)
  habit.activeSince = at
  record(habit, 'activate', change)
}

export function activate(habit: Habit, change: Change, shown?: Shown): void {
  refuseDiscarded(habit)
  refuseChanged(habit, shown)
  if (habit.status === 'active') return
  if (habit.status === 'pending') throw new PhraseError(fault.notConfirmed({ id: shortId(habit.id) }))
  if (change.viaMemory && typeof habit.memory === 'object')
    throw new PhraseError(fault.gateInMemory({ id: shortId(habit.id) }))
  takeBackFromMemory(habit, change.state)
  putInForce(habit, change)
}

/** Follows what a person did with the habit's record in dsh-memory. */
export function followMemoryGate(habit: Habit, change: Change, isOpen: boolean): void {
  if (isOpen && habit.status === 'confirmed') putInForce(habit, change)
  if (!isOpen && habit.status === 'active') {
    withdrawApproval(habit)
    record(habit, 'pause', change)
  }
}

export function pause(habit: Habit, change: Change): void {
  if (habit.status === 'paused') return
  if (habit.status !== 'active')
    throw new PhraseError(fault.notActive({ id: shortId(habit.id), status: word[habit.status]() }))
  takeBackFromMemory(habit, change.state)
  setStatus(habit, 'paused')
  record(habit, 'pause', change)
}

export function discard(habit: Habit, change: Change): void {
  if (habit.status === 'discarded') return
  takeBackFromMemory(habit, change.state)
  setStatus(habit, 'discarded')
  record(habit, 'discard', change)
}

/** Turns down the judge's proposal to retire a habit. */
export function keep(habit: Habit, change: Change): void {
  refuseDiscarded(habit)
  if (habit.retireEvidence === undefined) return
  delete habit.retireEvidence
  record(habit, 'keep', change)
}

/** The habits with this wording that hold in a project, global ones first. */
const twinsOf = (rule: string, project: string | undefined, { habits }: State): Habit[] =>
  habits
    .filter(habit => holdsIn(habit, project) && wordingKey(habit.habit) === wordingKey(rule))
    .sort((a, b) => a.scope.localeCompare(b.scope))

const isLive = (habit: Habit): boolean => habit.status !== 'discarded'

function revive(habit: Habit, change: Change): void {
  habit.status = 'pending'
  delete habit.replacedBy
  record(habit, 'restore', change)
}

/** Undoes a discard. A habit that now contradicts one in force comes back only as far as the second gate. */
export function restore(habit: Habit, change: Change): void {
  if (isLive(habit)) return
  const twin = twinsOf(habit.habit, habit.scope === 'project' ? habit.project : undefined, change.state).find(isLive)
  if (twin) throw new PhraseError(fault.twin({ twin: shortId(twin.id), id: shortId(habit.id) }))
  const passed = habit.history.findLast(({ action }) => ['confirm', 'activate', 'pause'].includes(action))
  revive(habit, change)
  if (!passed && !habit.approved) return
  const isContested = findConflicts(change.state.habits).of(habit).length > 0
  if (!isApproved(habit) || isContested || change.viaMemory) return awaitSecondGate(habit, change)
  habit.status = passed?.action === 'pause' ? 'paused' : 'active'
}

/** A rule on a new subject neither replaces nor is replaced as before. The pair is still shown as related. */
function reword(habit: Habit, rule: string, change: Change): void {
  const { habits } = change.state
  const keepsSubject = sharesSubject(rule, habit.habit)
  for (const later of keepsSubject ? [] : habits) {
    const other =
      later === habit ? habits.find(each => each.id === habit.replaces) : later.replaces === habit.id && later
    if (!other || sharesSubject(rule, other.habit)) continue
    later.onceReplaced = later.replaces
    delete later.replaces
  }
  habit.proposed ??= habit.habit
  habit.habit = rule
  record(habit, 'edit', change)
}

export function edit(habit: Habit, change: Change, text: string): void {
  refuseDiscarded(habit)
  const rule = typedRule(text)
  if (rule === habit.habit) return
  reword(habit, rule, change)
  if (habit.status !== 'pending') awaitSecondGate(habit, change)
}

/** Takes over a text that a person edited in dsh-memory. One that we must change goes back there as a new record. */
export function followMemoryEdit(habit: Habit, change: Change, text: string): void {
  const rule = proposedRule(text) || habit.habit
  reword(habit, rule, change)
  if (rule === text && !rule.includes('{{')) withdrawApproval(habit)
  else awaitSecondGate(habit, change)
}

export function setGuard(habit: Habit, change: Change, typed?: Guard | null): void {
  refuseDiscarded(habit)
  const guard = typed ? cleanGuard(typed) : undefined
  if (guardLabel(guard) === guardLabel(habit.guard)) return
  habit.guard = guard
  record(habit, 'guard', change)
  if (habit.status !== 'pending') awaitSecondGate(habit, change)
}

export function setScope(habit: Habit, change: Change, scope: Scope): void {
  refuseDiscarded(habit)
  const project = scope === 'project' ? (change.here?.project ?? habit.project) : habit.project
  if (scope === 'project' && !project) throw new PhraseError(fault.noProject({ id: shortId(habit.id) }))
  if (scope === habit.scope && project === habit.project) return
  const conflictsNow = (): Habit[] => findConflicts(change.state.habits).of(habit)
  const before = conflictsNow()
  if (project !== habit.project) delete habit.folder
  Object.assign(habit, { scope, project })
  record(habit, 'scope', change)
  // The second gate says what a habit would replace or override in its new scope.
  const isContested = conflictsNow().some(other => other.scope === scope || !before.includes(other))
  if (habit.memory || (habit.status === 'active' && isContested)) awaitSecondGate(habit, change)
}

/** Typing a rule is its first gate. A discarded habit in the same words comes back, with its evidence. */
export function add(change: Change, id: string, text: string, scope: Scope): { habit: Habit; isDuplicate: boolean } {
  const { state, at, here } = change
  const rule = typedRule(text)
  const twins = twinsOf(rule, here?.project, state)
  const twin = twins.find(isLive)
  const habit = twin ?? twins[0] ?? createHabit(state, { id, habit: rule, scope, confidence: 'high', createdAt: at })
  const isDuplicate = twin !== undefined && (scope === 'project' || twin.scope === 'global')
  if (!isLive(habit)) revive(habit, change)
  if (!twin) Object.assign(habit, { habit: rule, scope, project: here?.project ?? habit.project })
  else if (!isDuplicate) {
    setScope(habit, change, scope)
    if (habit.status !== 'pending') awaitSecondGate(habit, change)
  }
  confirm(habit, change)
  return { habit, isDuplicate }
}

/** Its text, guard or status was changed in the store's file, so what would be in force never passed the second gate. */
export const skippedGate = (habit: Habit): boolean => habit.status === 'active' && !isInForce(habit)

export function reopenGate(habit: Habit, change: Change): void {
  habit.habit = proposedRule(habit.habit) || habit.habit
  if (habit.history.some(entry => entry.action === 'confirm') || habit.approved) awaitSecondGate(habit, change)
  else setStatus(habit, 'pending')
  record(habit, 'edit', change)
}
