import { isGeneric } from './terms.ts'
import type { Match, Passage } from './types.ts'

const ASKS =
  /[?？]\s*$|^\s*(?:(?:what|which|who|where|when|why|how)(?:'s| (?:is|are|was|were|do|does|did|can|should|many|much))|(?:please )?(?:tell|remind) me|do you (?:know|remember))\b|[吗嗎呢]。?\s*$|什么|什麼|多少|哪[个里些]/i
const OPEN_QUESTION = /\b(?:what|which|who|where|when|why|how)\b|什么|什麼|多少|哪/i
const MIN_REPORT_TERMS = 3
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？\n])/

const hasQuestion = ({ text }: Passage): boolean => /\?(?:\s|$)|？/.test(text) || ASKS.test(text)

/** True when every sentence asks, so that the passage states nothing. */
export const onlyAsks = (passage: Passage): boolean =>
  hasQuestion(passage) && passage.text.split(SENTENCE_END).every(sentence => !sentence.trim() || ASKS.test(sentence))

/** Whether `passage` answers `previous`. To a question one telling word will do; to an order it takes more than "done". */
export function answers(passage: Passage, previous: Passage): boolean {
  if (passage.toolWork || previous.toolWork) return false
  const telling = passage.terms.filter(term => !isGeneric(term) || /\d/.test(term)).length
  if (hasQuestion(previous)) return telling > 0 && !onlyAsks(passage)
  return previous.role === 'user' && passage.role === 'assistant' && telling >= MIN_REPORT_TERMS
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
