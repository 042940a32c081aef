// Whether a passage shares enough of the query's words to be about the same thing.
import { tokensOf } from '../banner.ts'
import { isUserStatement } from './questions.ts'
import type { Reading } from './reading.ts'
import { MARKS, type QueryTerm } from './terms.ts'
import { weightOf } from './candidates.ts'
import { type Match, type PassageIndex, SHORT_CHARS, type WeightedTerm } from './types.ts'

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
/** The share of its weight that a prompt for work must have in common with a long passage. */
const WORK_COVERAGE = 0.2
// For `isShortFact`.
const SHORT_QUERY_MASS = 3.5
const SHORT_STATEMENT_TOKENS = 20
const RARE_COUNT = 5

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

const massOf = (terms: QueryTerm[]): number =>
  terms.reduce((sum, term) => sum + (term.specific ? 1 : GENERIC_MASS) * Math.sqrt(term.share), 0)

/** The query's words that a passage holds, or that the question it answers does. */
export function termsHeld({ own, nearby, prompt }: Match): WeightedTerm[] {
  return prompt ? [...own, ...nearby.filter(({ term }) => prompt.terms.includes(term))] : own
}

/** Chance overlaps grow with the query's length and with the number of passages that could have them, so the bar does too. */
function evidenceNeeded(queryMass: number, passages: number): number {
  const slope = BASE_SLOPE + SLOPE_PER_DECADE * Math.log10(Math.max(1, passages))
  return BASE_EVIDENCE + slope * queryMass ** LENGTH_EXPONENT
}

export function floorFor(reading: Reading, index: PassageIndex): (match: Match) => boolean {
  const storeSize = index.size
  const subject = reading.terms.filter(term => term.specific)
  const subjectWeight = sum(
    subject.map(term => weightOf(term, Math.max(1, index.slotsWith(term.term).length), storeSize)),
  )
  /** A prompt for new work shares some words with old work, but its rarest words are new. */
  function coversEnough(match: Match): boolean {
    if (reading.isQuestion || match.passage.text.length <= SHORT_CHARS) return true
    if (reading.isVague) return false
    return (
      sum(termsHeld(match).flatMap(({ specific, weight }) => (specific ? weight : []))) >= WORK_COVERAGE * subjectWeight
    )
  }

  // The agent's repeats are not counted, so they cannot hide a fact by making its words common.
  const isRare = ({ term }: WeightedTerm): boolean =>
    index.marked(term, MARKS.userStatement, RARE_COUNT + 1).length <= RARE_COUNT

  /** A fact told in a few words has few to share, so one rare word is enough: "I am a vegetarian." */
  const isShortFact = ({ passage }: Match, own: WeightedTerm[]): boolean =>
    tokensOf(passage.text) <= SHORT_STATEMENT_TOKENS &&
    isUserStatement(passage) &&
    own.some(term => (term.specific || term.namesAnswer) && isRare(term))

  function fits(match: Match, query: QueryTerm[]): boolean {
    const isAsked = ({ term }: QueryTerm): boolean => query.some(asked => asked.term === term)
    const queryMass = massOf(query)
    if (queryMass <= SHORT_QUERY_MASS && isShortFact(match, match.own.filter(isAsked))) return true
    const held = termsHeld(match).filter(isAsked)
    const counts = held.filter(term => term.specific).map(term => term.slots.length)
    if (counts.length === 0) return false
    // The user says that it came up before, so one rare word is no chance.
    if (reading.aboutPast && Math.min(...counts) <= RARE_COUNT) return true
    // Any passage may share one word by chance, but only those with the rarest word can share it and another.
    const passages = counts.length === 1 ? storeSize : Math.min(storeSize, CHANCES_PER_PASSAGE * Math.min(...counts))
    const around = match.nearby.filter(term => isAsked(term) && !held.includes(term))
    const enough = Math.min(NEARLY_ALL * queryMass, massOf(query.filter(term => term.specific)))
    return massOf(held) + NEARBY_SHARE * massOf(around) >= Math.min(enough, evidenceNeeded(queryMass, passages))
  }

  const fitsQuery = (match: Match): boolean => fits(match, reading.terms) && coversEnough(match)
  return match => fitsQuery(match) || (!reading.isVague && reading.questions.some(question => fits(match, question)))
}
