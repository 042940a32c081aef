// The store's side of `secondGate: dsh-memory`.
import { followMemoryEdit, followMemoryGate, type Change } from './gates.ts'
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

/** dsh-memory keeps a project's records by the exact folder of a session. */
export const recordFolder = (habit: Habit): string | undefined =>
  habit.scope === 'project' ? (habit.folder ?? habit.project) : undefined

/** Links a new record to the habit it was `sent` for, or lists it for removal. */
export function takeRecord(state: State, sent: Habit, record?: MemoryRecord): void {
  const link = record && { id: record.id, project: recordFolder(sent), content: sent.habit, injects: true }
  const habit = byId(state, sent.id)
  const isUnchanged = habit?.habit === sent.habit && habit.scope === sent.scope && habit.project === sent.project
  // Any other status means that this dsh-memory has no second gate, so it stays here.
  if (habit?.memory === 'wanted' && isUnchanged) habit.memory = record?.status === 'suggested' ? link : undefined
  if (link && !ownsRecord(state, link.id)) state.staleMemories.push(link)
}

/** 0.2 has `auto`; from 0.3 approval and injection are two switches. */
export const isOpen = (habit: Habit, { status, injected, content = habit.habit }: MemoryRecord): boolean =>
  content === habit.habit && (status === 'auto' || (status === 'approved' && injected === true))

export const wasEdited = (habit: Habit, { content }: MemoryRecord): boolean =>
  content !== undefined && content !== (linkOf(habit)?.content ?? habit.habit)

/** `record` is absent when a person deleted it in dsh-memory, which brings the gate back here. */
export function followRecord(change: Change, id: string, record?: MemoryRecord): void {
  const habit = change.state.habits.find(each => linkOf(each)?.id === id)
  const link = habit && linkOf(habit)
  if (!habit || !link) return
  const edited = record && wasEdited(habit, record) ? record.content : undefined
  // dsh-memory 0.5 never sends a project's records to the model.
  habit.memory = record && { ...link, content: record.content, injects: record.status === 'auto' || !link.project }
  if (edited !== undefined) followMemoryEdit(habit, change, edited)
  if (edited !== undefined && !linkOf(habit)) return
  followMemoryGate(habit, change, record !== undefined && isOpen(habit, record))
}
