import type { QueryTerm } from './terms.ts'

export interface Passage {
  id: number
  sessionId: string
  seq: number | null
  role: string
  text: string
  timestamp: number
  toolWork: boolean
  terms: string[]
}

export interface WeightedTerm extends QueryTerm {
  /** Where it occurs, newest first. For a common term this is a part, and `count` is an estimate. */
  ids: number[]
  count: number
  weight: number
}

/** One scope's passages, as the search reads them. */
export interface PassageIndex {
  size: number
  /** The ids of the newest passages that hold all of `terms`, newest first. */
  newestWith(terms: string[], limit: number): number[]
  load(ids: number[]): Passage[]
}

export interface Match {
  passage: Passage
  score: number
  /** The factor in the score that comes from who said it, when and how. */
  standing: number
  /** The query's terms that the passage holds, and those that only its neighbours do. */
  own: WeightedTerm[]
  nearby: WeightedTerm[]
  /** What it replies to, when it is an answer with something to say. */
  prompt?: Passage
}
