import { cue } from './language.ts'
import { isGeneric } from './terms.ts'
import type { Match, Passage } from './types.ts'

const ASKS = cue('question')
const OPEN_QUESTION = cue('openQuestion')
const ORDERS = cue('order')
const MIN_REPORT_TERMS = 3
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？\n])/

const hasQuestion = ({ text }: Passage): boolean => /\?(?:\s|$)|？/.test(text) || ASKS.test(text)

export const onlyAsks = (passage: Passage): boolean =>
  hasQuestion(passage) && passage.text.split(SENTENCE_END).every(sentence => !sentence.trim() || ASKS.test(sentence))

export const isOrder = (sentence: string): boolean => ORDERS.test(sentence)

export const statesAnything = ({ text }: Passage): boolean =>
  text.split(SENTENCE_END).some(sentence => sentence.trim() && !ASKS.test(sentence) && !isOrder(sentence))

const isTelling = (term: string): boolean => !isGeneric(term) || /\d/.test(term)

/** Whether `passage` answers `previous`. To a question one telling word will do; to an order it takes more than "done". */
export function answers(passage: Passage, previous: Passage): boolean {
  if (passage.toolWork || previous.toolWork) return false
  if (hasQuestion(previous)) return passage.terms.some(isTelling) && !onlyAsks(passage)
  if (previous.role !== 'user' || passage.role !== 'assistant') return false
  return passage.terms.filter(isTelling).length >= MIN_REPORT_TERMS
}

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** Whether a passage is an earlier asking of this query: it asks, and holds little that the query does not. */
export function isEarlierAsking({ passage, own }: Match, query: string): boolean {
  if (!onlyAsks(passage) && !(ASKS.test(query) && bare(passage.text) === bare(query))) return false
  const asked = new Set(own.map(({ term }) => term))
  const rest = new Set(passage.terms.filter(term => !asked.has(term) && !isGeneric(term)))
  // A yes-or-no question can carry the fact in one word: "can you remember that my color is teal?"
  return OPEN_QUESTION.test(passage.text) ? rest.size < own.length : rest.size === 0
}
