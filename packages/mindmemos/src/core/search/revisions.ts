// Finds the later words that correct or reverse a hit. They often share no word with the query: "Correction: 6543, not 5433".
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { cue } from './language.ts'
import { isOrder, isQuestion, isUserStatement, sentencesOf } from './questions.ts'
import { distinctTerms, indexTerms, MARKS, type QueryTerm, specificIn } from './terms.ts'
import { isSameMessage, newestFirst, type Passage, type PassageIndex, SHORT_CHARS } from './types.ts'

const CHANGE = cue('change', 'gi')
const REVERSAL = cue('reversal')
const EVERY_REVERSAL = cue('reversal', 'gi')
const RETRACTION = cue('retraction')
const CLAUSE_END = /[,;.!]\s|[，；。！\n]/
const HAN_PAIR = /^\p{sc=Han}{2}$/u
const DIGIT = /\d/
const NUMBER = /\b\d/
/** Spelt like a value or a product, as against an ordinary word. */
const PROPER_NAME = pattern(/\d{3}|^\p{Lu}\p{Ll}{2}|\p{L}\p{Lu}|_/u, ['5433', 'Redis'], ['queue', '12'])

/** A word names one thing, such as the old value, when at most this many statements of the user hold it. */
const MAX_STATEMENTS_WITH_NAME = 6
/** The user's next message comes this many passages later at most: the agent's reply lies between. */
const NEXT_REACH = 3
const MAX_CANDIDATES = 5

export const revisingSentences = (text: string): string[] =>
  sentencesOf(toSimplified(text)).filter(
    sentence =>
      (REVERSAL.test(sentence) || RETRACTION.test(sentence) || sentence.search(CHANGE) >= 0) && !isQuestion(sentence),
  )

/** A long answer says "instead" or "now" of many small things, so it revises nothing. */
export const marksRevision = (role: string, text: string): boolean =>
  (role !== 'assistant' || text.length <= SHORT_CHARS) && revisingSentences(text).length > 0

interface RevisingSentence {
  retracts: boolean
  /** The words of each clause that says that something is different now. */
  changes: QueryTerm[][]
  /** Its terms, if it reverses something. */
  reversed: string[]
}

const readSentence = (sentence: string): RevisingSentence => ({
  retracts: RETRACTION.test(sentence),
  changes: sentence
    .split(CLAUSE_END)
    .filter(clause => clause.search(CHANGE) >= 0 && !isOrder(clause))
    .map(clause => distinctTerms(clause.replace(CHANGE, ' '))),
  reversed: REVERSAL.test(sentence) ? indexTerms(sentence) : [],
})

/** A Chinese compound ends in its kind: 橙色 is a 颜色. */
const isKindOf = (value: string, kind: string): boolean => HAN_PAIR.test(kind) && value.endsWith(kind.slice(1))

/** "The port is 8080 now" changes "The API listens on port 3000": it names half of the topic, and one new word. */
function changesValue(terms: QueryTerm[], older: Passage, topic: string[]): boolean {
  const added = terms.filter(({ term, specific }) => specific && !older.terms.includes(term))
  // A second new word names another subject: "the production port is now 6000".
  if (new Set(added.map(({ word }) => word)).size > 1) return false
  if (DIGIT.test(older.text) && !terms.some(({ term }) => DIGIT.test(term))) return false
  const named = topic.filter(kind => terms.some(({ term }) => term === kind || isKindOf(term, kind)))
  return named.length > 0 && 2 * named.length >= topic.length
}

/** "Use 9470 for the exporter" needs no cue: all that is new in it is the number. */
function givesNewNumber(newer: Passage, older: Passage): boolean {
  const added = distinctTerms(newer.text).filter(({ term }) => !older.terms.includes(term))
  return added.some(({ term }) => NUMBER.test(term)) && specificIn(added).every(({ term }) => NUMBER.test(term))
}

/** "We require Node 22" against "Node 18 is our minimum". A lower-case word, such as "port", may be another thing's. */
const VERSIONED_NAME = pattern(/\b([A-Z][\w.]{1,30}) v?(\d[\d.]{0,10}\b)/g, 'Node 22', 'port 3000')

function givesNewVersion(newer: Passage, older: Passage, topic: string[]): boolean {
  const versionsIn = ({ text }: Passage): Map<string | undefined, string | undefined> =>
    new Map(Array.from(text.matchAll(VERSIONED_NAME), ([, name = '', version]) => [indexTerms(name)[0], version]))
  const [now, before] = [versionsIn(newer), versionsIn(older)]
  return topic.some(name => now.has(name) && before.has(name) && now.get(name) !== before.get(name))
}

/** What a hit says on the query's subject. */
export interface Claim {
  passage: Passage
  /** The sentence that matches. */
  text: string
  /** The query's terms that it holds. */
  held: QueryTerm[]
}

export interface Revision {
  passage: Passage
  /** False for a later statement that only names the same thing. It may be a reversal in words that no cue knows. */
  isSure: boolean
}

/** Gives the newest passage that revises a claim. */
export function revisionFinder(index: PassageIndex): (claim: Claim) => Revision | undefined {
  // The agent's repeats are not counted, so they cannot make the old value a common word.
  const isName = ({ term, specific }: QueryTerm): boolean =>
    (specific || /^\d\d/.test(term)) &&
    term.length > 1 &&
    index.marked(term, MARKS.userStatement, MAX_STATEMENTS_WITH_NAME + 1).length <= MAX_STATEMENTS_WITH_NAME

  // The same few passages are tried against each claim.
  const read = new Map<number, RevisingSentence[]>()
  const sentencesIn = ({ id, text }: Passage): RevisingSentence[] =>
    read.get(id) ?? read.set(id, revisingSentences(text).map(readSentence)).get(id) ?? []

  return ({ passage: older, text, held }) => {
    const topic = held.flatMap(({ term, specific }) => (specific ? term : []))
    // A word's first term is the whole word, and the rest are its parts.
    const names = distinctTerms(text.replace(EVERY_REVERSAL, ' ')).filter(
      (term, index, all) => all[index - 1]?.word !== term.word && isName(term),
    )
    const next = index
      .load(Array.from({ length: NEXT_REACH }, (_, step) => older.slot + step + 1))
      .find(other => other.sessionId === older.sessionId && isUserStatement(other) && !isSameMessage(other, older))

    function revises(newer: Passage): boolean {
      if (isSameMessage(newer, older) || newestFirst(newer, older) > 0) return false
      // The agent's reply to a correction only repeats it.
      if (newer.role === 'assistant' && !newer.isNote && older.role !== 'assistant') return false
      const isNext = newer.id === next?.id
      return sentencesIn(newer).some(({ retracts, changes, reversed: terms }) => {
        if (isNext && older.role !== 'assistant' && retracts) return true
        if (changes.some(clause => changesValue(clause, older, topic))) return true
        const shared = names.filter(({ term }) => terms.includes(term))
        if (isNext && (shared.length > 0 || topic.some(term => terms.includes(term)))) return true
        if (shared.length === 0) return false
        // In long messages an ordinary word is shared by chance, so it takes the topic as well.
        const isShort = newer.text.length <= SHORT_CHARS
        if (isShort && (older.text.length <= SHORT_CHARS || shared.some(({ word }) => PROPER_NAME.test(word))))
          return true
        return topic.filter(term => terms.includes(term)).length > Math.max(1, topic.length / 2)
      })
    }

    const sharing = new Set(
      [...names, ...held].flatMap(({ term }) => index.marked(term, MARKS.revision, MAX_CANDIDATES)),
    )
    const sure = [...index.load([...sharing]), ...(next ? [next] : [])].sort(newestFirst).find(revises)
    if (sure) return { passage: sure, isSure: true }
    if (!isUserStatement(older) || older.text.length > SHORT_CHARS) return undefined
    const values = names.filter(
      ({ term, word }) => !topic.includes(term) && PROPER_NAME.test(word) && !text.startsWith(word),
    )
    const laterWith = (terms: QueryTerm[], limit: number): Passage[] =>
      index
        .load(terms.flatMap(({ term }) => index.marked(term, MARKS.userStatement, limit)))
        .filter(other => other.text.length <= SHORT_CHARS && newestFirst(other, older) < 0)
        .sort(newestFirst)
    const subjects = NUMBER.test(text) ? names.filter(({ term }) => topic.includes(term)) : []
    const onSubject = laterWith(subjects, MAX_CANDIDATES)
    const restated = onSubject.find(newer => givesNewNumber(newer, older))
    const later = restated ?? onSubject.find(newer => givesNewVersion(newer, older, topic)) ?? laterWith(values, 1)[0]
    return later && { passage: later, isSure: later === restated }
  }
}
