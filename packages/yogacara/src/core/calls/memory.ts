import { pushBounded } from '../text.ts'
import type { Act } from './types.ts'

const MAX_REMEMBERED = 16

/** A command whose result comes later. */
export interface Job {
  /** The host's job id, or the file that the command writes its output to. */
  id: string
  act: Act
  exitHidden: boolean
  /** `sourceEdits` when it started: a check says nothing of edits made while it ran. */
  editsBefore: number
}

export interface ActMemory {
  cwd?: string
  jobs: Job[]
  /** Scripts that the agent wrote, with the files that running them changes. */
  editors: { id: string; targets: string[] }[]
  sourceEdits: number
}

/** Adds an entry in place of any with its id, and forgets the oldest when there are too many. */
export function remember<Entry extends { id: string | number }>(
  entries: Entry[],
  entry: Entry,
  limit = MAX_REMEMBERED,
): void {
  forget(entries, entry.id)
  pushBounded(entries, entry, limit)
}

export function forget(entries: { id: string | number }[], id: string | number): void {
  const index = entries.findIndex(entry => entry.id === id)
  if (index >= 0) entries.splice(index, 1)
}
