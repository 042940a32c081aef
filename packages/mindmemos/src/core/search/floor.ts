// Whether a passage shares enough of the query's words to be about the same thing.
import { isTold } from './questions.ts'
import type { Reading } from './reading.ts'
import { distinctTerms, MARKS, type QueryTerm, specificIn } from './terms.ts'
import { weightOf } from './candidates.ts'
import { type Match, newestFirst, type PassageIndex, type WeightedTerm } from './types.ts'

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
/** The share of a question's weight that a passage must hold to be recalled unasked. */
const QUESTION_COVERAGE = 0.4
/** The same for a piece of work of ten words. A longer one says more that is new, so its share is smaller. */
const WORK_COVERAGE = 0.3
const WORK_COVERAGE_EXPONENT = -0.4
/** The share of a told fact's words that a prompt must name. */
const FACT_COVERAGE = 0.25
// For `isShortFact`.
const SHORT_QUERY_MASS = 3.5
const RARE_COUNT = 5

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0)

const massOf = (terms: QueryTerm[]): number =>
  terms.reduce((sum, term) => sum + (term.specific ? 1 : GENERIC_MASS) * Math.sqrt(term.share), 0)

/** The query's words that a passage holds, or that the question it answers does. */
export function termsHeld({ own, nearby, prompt }: Match): WeightedTerm[] {
  return prompt ? [...own, ...nearby.filter(({ term }) => prompt.terms.includes(term))] : own
}

const wordsIn = (terms: QueryTerm[]): number => new Set(terms.map(({ word }) => word)).size

/** A told fact is a small part of a long prompt, so it is measured by how much of the fact the prompt names. */
export const bringsUpFact = ({ passage, own }: Match): boolean =>
  isTold(passage) &&
  Math.max(wordsIn(specificIn(own)), Number(own.length > 0)) >=
    FACT_COVERAGE * wordsIn(specificIn(distinctTerms(passage.text)))

/** The short fact that is most nearly the question's own words, however many long messages use those too. */
export function closestFact(matches: Match[], { terms }: Reading): Match | undefined {
  const likenessOf = ({ own, passage }: Match): number => massOf(own) ** 2 / massOf(distinctTerms(passage.text))
  return matches
    .filter(
      match =>
        match.passage.terms.includes(MARKS.shortFact) &&
        2 * massOf(match.own) > massOf(terms) &&
        specificIn(match.own).length > 0 &&
        bringsUpFact(match),
    )
    .sort((a, b) => likenessOf(b) - likenessOf(a) || newestFirst(a.passage, b.passage))[0]
}

/** Chance overlaps grow with the query's length and with the number of passages that could have them, so the bar does too. */
function evidenceNeeded(queryMass: number, passages: number): number {
  const slope = BASE_SLOPE + SLOPE_PER_DECADE * Math.log10(Math.max(1, passages))
  return BASE_EVIDENCE + slope * queryMass ** LENGTH_EXPONENT
}

export function floorFor(reading: Reading, index: PassageIndex): (match: Match) => boolean {
  const storeSize = index.size
  const weigh = (terms: QueryTerm[]): number =>
    sum(terms.map(term => weightOf(term, Math.max(1, index.slotsWith(term.term).length), storeSize)))

  /** Any prompt shares some words with old work. One on a new subject does not share its rarest. */
  function covers(match: Match, query: QueryTerm[], isQuestion: boolean): boolean {
    if (reading.onRequest || reading.aboutPast || bringsUpFact(match)) return true
    const shared = termsHeld(match).filter(({ term }) => query.some(asked => asked.term === term))
    const [subject, held] = [specificIn(query), specificIn(shared)]
    if (reading.isVague || wordsIn(isQuestion ? shared : held) < Math.min(2, wordsIn(specificIn(reading.terms))))
      return false
    // Counting is enough too, since a word that the project uses all the time has no weight.
    if (2 * wordsIn(held) > wordsIn(subject)) return true
    const needed = isQuestion ? QUESTION_COVERAGE : WORK_COVERAGE * (subject.length / 10) ** WORK_COVERAGE_EXPONENT
    return weigh(held) >= needed * weigh(subject)
  }

  // The agent's repeats are not counted, so they cannot hide a fact by making its words common.
  const isRare = ({ term }: WeightedTerm): boolean =>
    index.marked(term, MARKS.userStatement, RARE_COUNT + 1).length <= RARE_COUNT

  /** A fact told in a few words has few to share, so one rare word is enough: "I am a vegetarian." */
  const isShortFact = (match: Match, query: QueryTerm[]): boolean =>
    massOf(query) <= SHORT_QUERY_MASS &&
    match.passage.terms.includes(MARKS.shortFact) &&
    match.own.some(
      term => (term.specific || term.namesAnswer) && query.some(asked => asked.term === term.term) && isRare(term),
    ) &&
    (!reading.isVague || bringsUpFact(match))

  function fits(match: Match, query: QueryTerm[]): boolean {
    const isAsked = ({ term }: QueryTerm): boolean => query.some(asked => asked.term === term)
    const queryMass = massOf(query)
    const held = termsHeld(match).filter(isAsked)
    const counts = specificIn(held).map(term => term.slots.length)
    if (counts.length === 0) return false
    // The user says that it came up before, so one rare word is no chance.
    if (reading.aboutPast && Math.min(...counts) <= RARE_COUNT) return true
    // Any passage may share one word by chance, but only those with the rarest word can share it and another.
    const passages = counts.length === 1 ? storeSize : Math.min(storeSize, CHANCES_PER_PASSAGE * Math.min(...counts))
    const around = match.nearby.filter(term => isAsked(term) && !held.includes(term))
    const enough = Math.min(NEARLY_ALL * queryMass, massOf(specificIn(query)))
    return massOf(held) + NEARBY_SHARE * massOf(around) >= Math.min(enough, evidenceNeeded(queryMass, passages))
  }

  const clears = (match: Match, query: QueryTerm[], isQuestion: boolean): boolean =>
    isShortFact(match, query) || (fits(match, query) && covers(match, query, isQuestion))
  return match =>
    clears(match, reading.terms, reading.isQuestion) ||
    (!reading.isVague && reading.questions.some(question => clears(match, question, true)))
}
