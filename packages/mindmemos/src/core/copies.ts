// Decides what else goes when a message is forgotten.
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { indexTerms, queryTerms } from './search/terms.ts'
import type { StoredMessage } from './types.ts'

/** Spacing, or the escapes that stand for it inside a tool call's JSON. */
const GAP = String.raw`(?:\s|\\[nrt]?){0,40}`
const QUICK_LOOK_CHARS = 40
const MIN_QUOTE_CHARS = 12

const squashed = (text: string): string => text.toLowerCase().replace(/\s+/g, '')

/** Tests for a text inside another, whatever the letter case and the spacing. */
export function holding(text: string): (content: string) => boolean {
  const characters = Array.from(text.replace(/\s+/g, ''), character => anyOf([character]).source)
  const search = new RegExp(characters.join(GAP), 'iu')
  return content => search.test(content)
}

/** Tests for a message that is any of `texts` from start to end, whatever the letter case and the spacing. */
export function copyOfAny(texts: string[]): (content: string) => boolean {
  const whole = new Set(texts.map(squashed))
  const starts = new Set([...whole].map(text => text.slice(0, QUICK_LOOK_CHARS)))
  return content => {
    // Most messages differ in their first words, which spares squashing all of a large file.
    const start = squashed(content.slice(0, 10 * QUICK_LOOK_CHARS)).slice(0, QUICK_LOOK_CHARS)
    const mayMatch = start.length < QUICK_LOOK_CHARS || starts.has(start)
    return mayMatch && whole.has(squashed(content))
  }
}

/**
 * The messages of a turn in which the agent repeats `said`. One telling word marks a reply: "Teal, noted." repeats
 * "My favorite color is teal". Tool work needs two, since long output shares one word with most texts.
 */
export function echoesOf(said: StoredMessage, turn: StoredMessage[]): StoredMessage[] {
  const telling = new Set(queryTerms(said.content).flatMap(({ term, specific }) => (specific ? term : [])))
  const whole = squashed(said.content)
  // "ok" is a part of "token", and tells nothing that a reply could give away.
  if (telling.size === 0 && whole.length < MIN_QUOTE_CHARS) return []
  return turn.filter(message => {
    if (message === said || message.role === 'user') return false
    if (squashed(message.content).includes(whole)) return true
    if (said.role !== 'user' || message.position < said.position) return false
    const shared = new Set(indexTerms(message.content).filter(term => telling.has(term))).size
    return shared >= (message.toolWork && telling.size > 1 ? 2 : 1)
  })
}
