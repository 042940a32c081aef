// Picks the passages worth scoring, from the index alone.
import type { QueryTerm } from './terms.ts'
import type { PassageIndex, WeightedTerm } from './types.ts'

const MAX_TERMS = 40
const GENERIC_WEIGHT = 0.5
/** The share of its better neighbour's sum that a passage gets. */
const NEIGHBOUR_SHARE = 0.35

/** A long prompt is searched by its first and last specific words. */
function chooseTerms(terms: QueryTerm[]): QueryTerm[] {
  const half = MAX_TERMS / 2
  if (terms.length <= half) return terms
  const specific = terms.filter(term => term.specific)
  return specific.length <= MAX_TERMS ? specific : [...specific.slice(0, half), ...specific.slice(-half)]
}

/** The query's terms that the index knows, each weighed by its rarity. */
export function weighTerms(index: PassageIndex, asked: QueryTerm[]): WeightedTerm[] {
  return chooseTerms(asked).flatMap(term => {
    const ids = index.idsWith(term.term)
    const count = ids.length
    const rarity = Math.log(1 + (index.size - count + 0.5) / (count + 0.5))
    return count > 0 ? { ...term, ids, count, weight: rarity * (term.specific ? 1 : GENERIC_WEIGHT) } : []
  })
}

/** Passage ids, the best and then the newest first. */
export function roughRanking(terms: WeightedTerm[]): number[] {
  const sums = new Map<number, number>()
  const sumOf = (id: number): number => sums.get(id) ?? 0
  for (const { ids, weight } of terms) for (const id of ids) sums.set(id, sumOf(id) + weight)
  return Array.from(sums, ([id, sum]) => ({
    id,
    score: sum + NEIGHBOUR_SHARE * Math.max(sumOf(id - 1), sumOf(id + 1)),
  }))
    .sort((a, b) => b.score - a.score || b.id - a.id)
    .map(({ id }) => id)
}
