// What reading one call needs to know of the calls before it.
import { pushBounded } from '../text.ts'
import type { Place } from './paths.ts'
import type { Scope } from './types.ts'

const MAX_REMEMBERED = 16

/** A command whose result comes later. */
export interface Job {
  situation: string
  label: string
  /** The host's job id, or the file that the command writes its output to. */
  id: string
  line: string
  call: number
  /** Absent when it runs none of the project's code. */
  scope?: Scope
  scripts: string[]
  setup?: number
  goal?: string
  exitHidden: boolean
  /** It runs in a terminal, where only its output can show that it has ended. */
  inTerminal?: boolean
  /** The source was edited after it started. */
  isOutdated: boolean
}

export interface ActMemory extends Place {
  /** The other folder in which the session began its work, or '' when it began in its own. */
  elsewhere?: string
  jobs: Job[]
  /** Scripts that the agent wrote, with the files that running them changes. */
  editors: { id: string; targets: string[] }[]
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
