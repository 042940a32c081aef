// Picks the passages worth scoring, from the index alone.
import type { QueryTerm } from './terms.ts'
import type { PassageIndex, WeightedTerm } from './types.ts'

const MAX_TERMS = 40
const GENERIC_WEIGHT = 0.5
/** The share of its better neighbour's sum that a passage gets. */
const NEIGHBOUR_SHARE = 0.35

/** A long prompt is searched by its first and last specific words. */
export function chooseTerms(terms: QueryTerm[]): QueryTerm[] {
  const half = MAX_TERMS / 2
  if (terms.length <= half) return terms
  const specific = terms.filter(term => term.specific)
  return specific.length <= MAX_TERMS ? specific : [...specific.slice(0, half), ...specific.slice(-half)]
}

export function weightOf({ specific }: QueryTerm, count: number, size: number): number {
  const rarity = Math.log(1 + (size - count + 0.5) / (count + 0.5))
  return rarity * (specific ? 1 : GENERIC_WEIGHT)
}

/** The query's terms that the index knows, each weighed by its rarity there. */
export function weighTerms(index: PassageIndex, asked: QueryTerm[]): WeightedTerm[] {
  return asked.flatMap(term => {
    const slots = index.slotsWith(term.term)
    return slots.length > 0 ? { ...term, slots, weight: weightOf(term, slots.length, index.size) } : []
  })
}

/** Slots, the best and then the newest first. */
export function roughRanking(terms: WeightedTerm[]): number[] {
  const sums = new Map<number, number>()
  const sumOf = (slot: number): number => sums.get(slot) ?? 0
  for (const { slots, weight } of terms) for (const slot of slots) sums.set(slot, sumOf(slot) + weight)
  const withNeighbour = ([slot, sum]: [number, number]) => ({
    slot,
    score: sum + NEIGHBOUR_SHARE * Math.max(sumOf(slot - 1), sumOf(slot + 1)),
  })
  return Array.from(sums, withNeighbour)
    .sort((a, b) => b.score - a.score || b.slot - a.slot)
    .map(({ slot }) => slot)
}
