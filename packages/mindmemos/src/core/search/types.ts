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
  ids: number[]
  count: number
  weight: number
}

/** One scope's passages, as the search reads them. */
export interface PassageIndex {
  size: number
  idsWith(term: string): number[]
  load(ids: number[]): Passage[]
}

export type IsHidden = (passage: Passage) => boolean

export interface Match {
  passage: Passage
  score: number
  /** The factor in the score that comes from who said it, when and how. */
  prior: number
  /** The query's terms that the passage holds, and those that only its neighbours do. */
  own: WeightedTerm[]
  nearby: WeightedTerm[]
  /** What it replies to, when it is an answer with something to say. */
  prompt?: Passage
}
