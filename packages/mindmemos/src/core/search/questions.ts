// Tells questions, orders and statements apart.
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { tokensOf } from '../banner.ts'
import { cue } from './language.ts'
import { distinctTerms, isGeneric, MARKS } from './terms.ts'
import type { Match, Passage } from './types.ts'

const ASKS = cue('question')
const OPEN_QUESTION = cue('openQuestion')
const ORDERS = cue('order')
const STANDING = cue('standing')
const MAX_TOLD_TOKENS = 40
const MIN_REPORT_TERMS = 3
const SENTENCE_END = /(?<=[.!?]\s|[。！？\n])/

/** They join back into the text. */
export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END)

const plainSentences = (text: string): string[] => sentencesOf(toSimplified(text)).filter(sentence => sentence.trim())

export const isQuestion = (sentence: string): boolean => ASKS.test(sentence)

export const questionsIn = (text: string): string[] => plainSentences(text).filter(isQuestion)

export const onlyAsks = (text: string): boolean => plainSentences(text).every(isQuestion)

export const isOrder = (sentence: string): boolean => ORDERS.test(sentence)

export const statesAnything = (text: string): boolean =>
  plainSentences(text).some(sentence => !isQuestion(sentence) && !isOrder(sentence))

export const isUserStatement = ({ terms }: Passage): boolean => terms.includes(MARKS.userStatement)

/** A note, or a sentence or two of the user's that states something. */
export const isTold = (passage: Passage): boolean =>
  passage.isNote || (isUserStatement(passage) && tokensOf(passage.text) <= MAX_TOLD_TOKENS)

export const isStanding = (passage: Passage): boolean =>
  isTold(passage) && (passage.isNote || STANDING.test(toSimplified(passage.text)))

export const isTelling = (term: string): boolean => (!isGeneric(term) && !term.includes('_')) || /\d/.test(term)

/** Whether `passage` answers `previous`. To a question one specific word will do; to an order it takes more than "done". */
export function answers(passage: Passage, previous: Passage): boolean {
  const telling = passage.terms.filter(isTelling).length
  if (previous.role === 'user' && passage.role === 'assistant' && telling >= MIN_REPORT_TERMS) return true
  return telling > 0 && questionsIn(previous.text).length > 0 && !onlyAsks(passage.text)
}

/** Whether a reply says more than "understood" and its prompt's words again. */
export const addsTo = (reply: Passage, prompt: Passage): boolean =>
  distinctTerms(reply.text).some(({ term }) => isTelling(term) && !prompt.terms.includes(term))

const bare = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

/** Whether a passage is an earlier asking of this query: it asks, and holds little that the query does not. */
export function isEarlierAsking({ passage, own }: Match, query: string): boolean {
  const { text, terms } = passage
  if (!onlyAsks(text) && !(text.length < 2 * query.length && isQuestion(query) && bare(text) === bare(query)))
    return false
  const asked = new Set(own.map(({ term }) => term))
  const rest = new Set(terms.filter(term => !asked.has(term) && isTelling(term)))
  // A yes-or-no question can carry the fact in one word: "can you remember that my color is teal?"
  return OPEN_QUESTION.test(text) ? rest.size < own.length : rest.size === 0
}
