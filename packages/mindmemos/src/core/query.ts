import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { maskAndClip } from './clean.ts'
import { queryTerms } from './search/terms.ts'

const MAX_QUERY_CHARS = 2000
const MAX_SUBJECT_CHARS = 300
const MAX_FOLLOW_UP_CHARS = 120

/** Words that point back at something said before. */
const POINTS_BACK =
  /\b(?:ones?|it|its|that|those|these|them|they|another|others?|else|more|same|instead|again)\b|^(?:and|any|what about|how about)\b|[它这這那]|还有|還有|其他|别的|別的|更|再|呢/i

/** These stand for a noun, so they leave room for more words: "any cheaper wireless ones?". */
const STANDS_IN = /\b(?:ones|(?:that|this|which|other|another) one|of (?:those|these|them))\b/i

export interface Query {
  text: string
  /** What the turn before was about, when `text` is too vague to stand alone. */
  subject?: string
  /** A person is looking through memory, so any word counts and questions are found too. */
  literal?: boolean
}

/** Any text as a search string: masked, bounded, and safe in an argument list. */
export const cleanQuery = (text: string): string => oneLine(maskAndClip(text, MAX_QUERY_CHARS))

function isVague(text: string): boolean {
  if (text.length > MAX_FOLLOW_UP_CHARS) return false
  const topics = queryTerms(text).filter(term => term.specific).length
  return topics <= (STANDS_IN.test(text) ? 2 : POINTS_BACK.test(text) ? 1 : 0)
}

export function queryFor(prompt: string, previous?: Query): Query {
  const text = cleanQuery(prompt)
  if (!previous || !isVague(text)) return { text }
  return { text, subject: previous.subject ?? clip(previous.text, MAX_SUBJECT_CHARS) }
}

export const wholeQuery = ({ text, subject }: Query): string => (subject ? `${subject} ${text}` : text)
