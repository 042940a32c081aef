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

/** Where a term occurs. For a very common one, `ids` holds the newest and `count` is an estimate. */
export interface Postings {
  ids: number[]
  count: number
}

export interface WeightedTerm extends QueryTerm, Postings {
  weight: number
}

/** One scope's passages, as the search reads them. */
export interface PassageIndex {
  size: number
  postings(term: string): Postings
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
