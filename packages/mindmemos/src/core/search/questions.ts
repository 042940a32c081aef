import { isGeneric } from './terms.ts'
import type { Match, Passage } from './types.ts'

const ASKS =
  /[?？]\s*$|^\s*(?:(?:what|which|who|where|when|why|how)(?:'s| (?:is|are|was|were|do|does|did|can|should|many|much))|(?:please )?(?:tell|remind) me|do you (?:know|remember))\b|[吗嗎呢]。?\s*$|什么|什麼|多少|哪[个里些]/i
const OPEN_QUESTION = /\b(?:what|which|who|where|when|why|how)\b|什么|什麼|多少|哪/i
/** Orders for one piece of work. "Use port 80" and "set it to 80" are not among them, since they settle something. */
const ORDERS =
  /^\s*(?:(?:please|now|then|and) )*(?:check|verify|confirm|make sure|test|look|see|find|show|list|print|explain|review|inspect|debug|fix|open|connect|restart|start|stop) (?:that|if|whether|why|the|this|my|our|all|an?|me|at|into|to)\b|^\s*(?:请|請|现在|現在|[帮幫]我)*(?:(?:检查|檢查|确认|確認|测试|測試|查|看|连|連)一?下|检查|檢查|看看|查看|重启|重啟|修复|修復|打开|打開)/i
const MIN_REPORT_TERMS = 3
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？\n])/

const hasQuestion = ({ text }: Passage): boolean => /\?(?:\s|$)|？/.test(text) || ASKS.test(text)

/** True when every sentence asks, so that the passage states nothing. */
export const onlyAsks = (passage: Passage): boolean =>
  hasQuestion(passage) && passage.text.split(SENTENCE_END).every(sentence => !sentence.trim() || ASKS.test(sentence))

export const isOrder = (sentence: string): boolean => ORDERS.test(sentence)

/** False when a passage only asks and orders. */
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
