// The store's side of `secondGate: dsh-memory`.
import { followMemoryGate, type Change } from './gates.ts'
import { byId } from './habits.ts'
import type { Habit, MemoryLink, State } from './types.ts'

/** A dsh-memory record, as far as versions 0.2 to 0.7 agree. */
export interface MemoryRecord {
  id: string
  status: string
  injected?: boolean
  content?: string
}

export const linkOf = (habit: Habit): MemoryLink | undefined => (habit.memory === 'wanted' ? undefined : habit.memory)

export const ownsRecord = (state: State, id: string): boolean =>
  state.staleMemories.some(link => link.id === id) || state.habits.some(habit => linkOf(habit)?.id === id)

/** Links a new record to the habit it was `sent` for, or lists it for removal. */
export function takeRecord(state: State, sent: Habit, record?: MemoryRecord): void {
  const project = sent.scope === 'project' ? sent.project : undefined
  const link = record && { id: record.id, project, injects: true }
  const habit = byId(state, sent.id)
  const isUnchanged = habit?.habit === sent.habit && habit.scope === sent.scope && habit.project === sent.project
  // Any other status means that this dsh-memory has no second gate, so it stays here.
  if (habit?.memory === 'wanted' && isUnchanged) habit.memory = record?.status === 'suggested' ? link : undefined
  if (link && !ownsRecord(state, link.id)) state.staleMemories.push(link)
}

/** 0.2 has `auto`; from 0.3 approval and injection are two switches. */
export const isApproved = (habit: Habit, { status, injected, content = habit.habit }: MemoryRecord): boolean =>
  content === habit.habit && (status === 'auto' || (status === 'approved' && injected === true))

/** `record` is absent when a person deleted it in dsh-memory, which brings the gate back here. */
export function followRecord(change: Change, id: string, record?: MemoryRecord): void {
  const habit = change.state.habits.find(each => linkOf(each)?.id === id)
  const link = habit && linkOf(habit)
  if (!habit || !link) return
  // dsh-memory 0.5 never sends a project's records to the model.
  habit.memory = record && { ...link, injects: record.status === 'auto' || !link.project }
  followMemoryGate(habit, change, record !== undefined && isApproved(habit, record))
}
