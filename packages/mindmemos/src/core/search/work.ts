// Searches tool calls, their output and the agent's words in mid-turn.
import type { IsHidden, Passage } from './types.ts'

/** Of a common word, only the newest places are read. The words together are looked up at any age. */
const MAX_PLACES = 300
const MAX_TERMS = 12
const NEEDED_SHARE = 0.7

export interface WorkIndex {
  /** The ids of the newest passages that hold all of `terms`. */
  newestWith(terms: string[], limit: number): number[]
  load(ids: number[]): Passage[]
}

/** The passages that hold nearly all of the terms: those with the most first, and then the newest. */
export function searchWork(index: WorkIndex, terms: string[], limit: number, isHidden?: IsHidden): Passage[] {
  if (terms.length === 0 || terms.length > MAX_TERMS) return []
  const needed = Math.ceil(NEEDED_SHARE * terms.length)
  const counts = new Map<number, number>()
  if (needed < terms.length) {
    for (const term of terms)
      for (const id of index.newestWith([term], MAX_PLACES)) counts.set(id, (counts.get(id) ?? 0) + 1)
  }
  for (const id of index.newestWith(terms, MAX_PLACES)) counts.set(id, terms.length)
  const ids = [...counts].flatMap(([id, count]) => (count >= needed ? id : []))
  const countOf = ({ id }: Passage): number => counts.get(id) ?? 0
  return index
    .load(ids)
    .filter(passage => !isHidden?.(passage))
    .sort((a, b) => countOf(b) - countOf(a) || b.id - a.id)
    .slice(0, limit)
}
