import type { QueryTerm } from './terms.ts'

/** A message up to this long says one thing. */
export const SHORT_CHARS = 300

/** A message, or a slice of a long one. */
export interface Passage {
  id: number
  /** Its place among its project's conclusions: the next one said has the next slot. */
  slot: number
  turnId: number
  /** Its message's place in the turn. */
  position: number
  sessionId: string
  seq: number | null
  role: string
  isNote: boolean
  text: string
  timestamp: number
  terms: string[]
  projectId?: string
}

export type IsHidden = (passage: Passage) => boolean

/** One project's conclusions, as the search reads them. */
export interface PassageIndex {
  partitions: number[]
  size: number
  /** Slots are in rising order. */
  slotsWith(term: string): number[]
  /** The newest slots that have both a term and one of `MARKS`: up to `limit` of each partition. */
  marked(term: string, mark: string, limit: number): number[]
  load(slots: number[]): Passage[]
}

export interface WeightedTerm extends QueryTerm {
  slots: number[]
  weight: number
}

/** How close a passage's best chunk is to the query in meaning. */
export interface Likeness {
  similarity: number
  chunk: number
}

export interface Match {
  passage: Passage
  score: number
  /** The query's terms that the passage holds, and those that only its neighbours do. */
  own: WeightedTerm[]
  nearby: WeightedTerm[]
  /** What it replies to, when it is an answer with something to say. */
  prompt?: Passage
  likeness?: Likeness
}

export const newestFirst = (a: Passage, b: Passage): number => b.timestamp - a.timestamp || b.id - a.id

export const isSameMessage = (a: Passage, b: Passage): boolean => a.turnId === b.turnId && a.position === b.position
