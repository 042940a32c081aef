import type { QueryTerm } from './terms.ts'
import type { PassageIndex, WeightedTerm } from './types.ts'

const MAX_TERMS = 40
const GENERIC_WEIGHT = 0.5
const NEIGHBOUR_SHARE = 0.35

/** Looks the terms up, and weighs each by its rarity. A long prompt is searched by its first and last words. */
export function weighTerms(index: PassageIndex, terms: QueryTerm[]): WeightedTerm[] {
  const specific = terms.filter(term => term.specific)
  const ends =
    specific.length <= MAX_TERMS ? specific : [...specific.slice(0, MAX_TERMS / 2), ...specific.slice(-MAX_TERMS / 2)]
  return (terms.length <= MAX_TERMS / 2 ? terms : ends).map(term => {
    const postings = index.postings(term.term)
    const rarity = Math.log(1 + (Math.max(0, index.size - postings.count) + 0.5) / (postings.count + 0.5))
    return { ...term, ...postings, weight: rarity * (term.specific ? 1 : GENERIC_WEIGHT) }
  })
}

/** Passage ids by a rough score from the index alone, the best and then the newest first. */
export function roughRanking(terms: WeightedTerm[], limit: number): number[] {
  const sums = new Map<number, number>()
  for (const { ids, weight } of terms) for (const id of ids) sums.set(id, (sums.get(id) ?? 0) + weight)
  const ids = [...sums.keys()]
  const scores = Float64Array.from(
    ids,
    id => (sums.get(id) ?? 0) + NEIGHBOUR_SHARE * Math.max(sums.get(id - 1) ?? 0, sums.get(id + 1) ?? 0),
  )
  const cutOff = scores.toSorted().at(-limit) ?? 0
  return ids
    .flatMap((id, index) => ((scores[index] ?? 0) >= cutOff ? [{ id, score: scores[index] ?? 0 }] : []))
    .sort((a, b) => b.score - a.score || b.id - a.id)
    .slice(0, limit)
    .map(({ id }) => id)
}
