import type { QueryTerm } from './terms.ts'
import type { PassageIndex, WeightedTerm } from './types.ts'

const MAX_TERMS = 40
/** These bound the cost of common words, of which only the newest places are read. */
const MAX_POSTINGS = { specific: 1000, generic: 200, pair: 200 }
const MAX_PAIRS = 2
const GENERIC_WEIGHT = 0.5
const NEIGHBOUR_SHARE = 0.35

/** A long prompt is searched by its first and last telling words. */
function chooseTerms(terms: QueryTerm[]): QueryTerm[] {
  const half = MAX_TERMS / 2
  if (terms.length <= half) return terms
  const specific = terms.filter(term => term.specific)
  return specific.length <= MAX_TERMS ? specific : [...specific.slice(0, half), ...specific.slice(-half)]
}

function lookUp(index: PassageIndex, term: QueryTerm): WeightedTerm {
  const limit = term.specific ? MAX_POSTINGS.specific : MAX_POSTINGS.generic
  const ids = index.newestWith([term.term], limit)
  const span = (ids[0] ?? 0) - (ids.at(-1) ?? 0) + 1
  const count = ids.length < limit ? ids.length : Math.max(limit, (index.size * limit) / span)
  const rarity = Math.log(1 + (Math.max(0, index.size - count) + 0.5) / (count + 0.5))
  return { ...term, ids, count, weight: rarity * (term.specific ? 1 : GENERIC_WEIGHT) }
}

/** The query's terms that the index knows, each weighed by its rarity. */
export function weighTerms(index: PassageIndex, asked: QueryTerm[]): WeightedTerm[] {
  const terms = chooseTerms(asked)
    .map(term => lookUp(index, term))
    .filter(({ count }) => count > 0)
  // An old passage must not lose a common word for being old, so look further back where it goes with the rarest.
  const [rarest, ...others] = terms.filter(term => term.specific).sort((a, b) => a.count - b.count)
  for (const common of others.filter(({ ids, count }) => count > ids.length).slice(0, MAX_PAIRS)) {
    const together = rarest ? index.newestWith([rarest.term, common.term], MAX_POSTINGS.pair) : []
    for (const term of [rarest, common]) {
      const oldest = term?.ids.at(-1) ?? 0
      term?.ids.push(...together.filter(id => id < oldest))
    }
  }
  return terms
}

/** Passage ids by a rough score from the index alone, the best and then the newest first. */
export function roughRanking(terms: WeightedTerm[], limit: number): number[] {
  if (terms.length === 0) return []
  const base = Math.min(...terms.map(({ ids }) => ids.at(-1) ?? 0)) - 1
  const sums = new Float32Array(Math.max(...terms.map(({ ids }) => ids[0] ?? 0)) - base + 2)
  const sumAt = (slot: number): number => sums[slot] ?? 0
  const slots: number[] = []
  for (const { ids, weight } of terms) {
    for (const id of ids) {
      if (sumAt(id - base) === 0) slots.push(id - base)
      sums[id - base] = sumAt(id - base) + weight
    }
  }
  const scoreAt = (slot: number): number => sumAt(slot) + NEIGHBOUR_SHARE * Math.max(sumAt(slot - 1), sumAt(slot + 1))
  const cutOff = new Float64Array(slots.map(scoreAt)).sort().at(-limit) ?? 0
  return slots
    .filter(slot => scoreAt(slot) >= cutOff)
    .sort((a, b) => scoreAt(b) - scoreAt(a) || b - a)
    .slice(0, limit)
    .map(slot => slot + base)
}
