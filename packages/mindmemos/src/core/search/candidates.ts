// Picks the passages worth scoring, from the index alone.
import type { QueryTerm } from './terms.ts'
import { slotsIn } from './slots.ts'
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

export const weightOf = ({ specific }: QueryTerm, count: number, size: number): number =>
  Math.log(1 + (size - count + 0.5) / (count + 0.5)) * (specific ? 1 : GENERIC_WEIGHT)

/** The query's terms that the index knows, each weighed by its rarity there. */
export function weighTerms(index: PassageIndex, asked: QueryTerm[]): WeightedTerm[] {
  return asked.flatMap(term => {
    const slots = index.slotsWith(term.term)
    return slots.length > 0 ? { ...term, slots, weight: weightOf(term, slots.length, index.size) } : []
  })
}

function bestIn(partition: number, terms: WeightedTerm[], limit: number): { slot: number; score: number }[] {
  const lists = terms.map(({ slots, weight }) => ({ slots: slotsIn(slots, partition), weight }))
  const ends = lists.flatMap(({ slots }) => [...slots.slice(0, 1), ...slots.slice(-1)])
  if (ends.length === 0) return []
  const base = Math.min(...ends) - 1
  const sums = new Float32Array(Math.max(...ends) - base + 2)
  const sumAt = (at: number): number => sums[at] as number
  for (const { slots, weight } of lists) for (const slot of slots) sums[slot - base] = sumAt(slot - base) + weight
  // The list is cut back whenever it has doubled, so most slots cost one comparison.
  let best: { slot: number; score: number }[] = []
  let bar = 0
  for (let at = sums.length - 2; at > 0; at--) {
    if (sumAt(at) === 0) continue
    const score = sumAt(at) + NEIGHBOUR_SHARE * Math.max(sumAt(at - 1), sumAt(at + 1))
    if (score <= bar || best.push({ slot: at + base, score }) < 2 * limit) continue
    best = best.sort((a, b) => b.score - a.score).slice(0, limit)
    bar = best.at(-1)?.score ?? 0
  }
  return best
}

/** Slots, the best and then the newest first. */
export const roughRanking = ({ partitions }: PassageIndex, terms: WeightedTerm[], limit: number): number[] =>
  partitions
    .flatMap(partition => bestIn(partition, terms, limit))
    .sort((a, b) => b.score - a.score || b.slot - a.slot)
    .slice(0, limit)
    .map(({ slot }) => slot)
