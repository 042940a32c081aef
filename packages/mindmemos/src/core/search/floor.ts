import { statesAnything } from './questions.ts'
import type { QueryTerm } from './terms.ts'
import type { Match, WeightedTerm } from './types.ts'

// Evidence is counted in specific words. These are what a generic word, and a neighbour's word, count for.
const GENERIC_MASS = 0.35
const NEARBY_SHARE = 0.5
/** This share of the query is always enough. */
const NEARLY_ALL = 0.7
// For `evidenceNeeded`.
const BASE_EVIDENCE = 0.45
const BASE_SLOPE = 0.23
const SLOPE_PER_DECADE = 0.11
const LENGTH_EXPONENT = 0.65
const CHANCES_PER_PASSAGE = 50
// For `isShortFact`.
const SHORT_QUERY_MASS = 3.5
const SHORT_STATEMENT = { chars: 80, terms: 20 }
const RARE_COUNT = 5

const massOf = (terms: QueryTerm[]): number => terms.reduce((sum, term) => sum + (term.specific ? 1 : GENERIC_MASS), 0)

/** The query's words that a passage holds, or that the question it answers does. */
export function termsHeld({ own, nearby, prompt }: Match): WeightedTerm[] {
  return prompt ? [...own, ...nearby.filter(({ term }) => prompt.terms.includes(term))] : own
}

/** Chance overlaps grow with the query's length and with the number of passages that could have them, so the bar does too. */
function evidenceNeeded(queryMass: number, passages: number): number {
  const slope = BASE_SLOPE + SLOPE_PER_DECADE * Math.log10(Math.max(1, passages))
  return BASE_EVIDENCE + slope * queryMass ** LENGTH_EXPONENT
}

/** A fact told in a few words has few to share, so one rare word is enough: "I am a vegetarian." */
function isShortFact({ passage, own }: Match): boolean {
  const { role, text, terms } = passage
  if (role !== 'user' || text.length > SHORT_STATEMENT.chars || terms.length > SHORT_STATEMENT.terms) return false
  return own.some(term => (term.specific || term.namesAnswer) && term.count <= RARE_COUNT) && statesAnything(passage)
}

/** The test of whether a passage shares enough of the query's words to be about the same thing. */
export function floorFor(query: QueryTerm[], storeSize: number): (match: Match) => boolean {
  const queryMass = massOf(query)
  const enough = Math.min(NEARLY_ALL * queryMass, query.filter(term => term.specific).length)
  return match => {
    if (queryMass <= SHORT_QUERY_MASS && isShortFact(match)) return true
    const held = termsHeld(match)
    const counts = held.filter(term => term.specific).map(term => term.count)
    if (counts.length === 0) return false
    // Any passage may share one word by chance, but only those with the rarest word can share it and another.
    const passages = counts.length === 1 ? storeSize : Math.min(storeSize, CHANCES_PER_PASSAGE * Math.min(...counts))
    const around = match.nearby.filter(term => !held.includes(term))
    return massOf(held) + NEARBY_SHARE * massOf(around) >= Math.min(enough, evidenceNeeded(queryMass, passages))
  }
}
