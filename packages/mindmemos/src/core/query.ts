import { pattern } from '@dsh-mind/shared/rules/pattern'
import { clip } from '@dsh-mind/shared/text/clip'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { cue } from './search/language.ts'
import { queryTerms } from './search/terms.ts'

const MAX_QUERY_CHARS = 2000
const MAX_SUBJECT_CHARS = 300
const MAX_FOLLOW_UP_CHARS = 120

const POINTS_BACK = cue('pointsBack')
/** These stand for a noun, so they leave room for more words: "any cheaper wireless ones?". */
const STANDS_IN = pattern(
  /\b(?:ones|(?:that|this|which|other|another) one|of (?:those|these|them))\b/i,
  'that one',
  'one pen',
)

export interface Query {
  text: string
  /** What the turn before was about, when `text` is too vague to stand alone. */
  subject?: string
  /** A person is looking through memory, so any word counts and questions are found too. */
  literal?: boolean
  /** Nobody asked for memories, so only conclusions are given. */
  unasked?: boolean
  /** Its session has work of its own already. */
  isUnderWay?: boolean
}

/** Any text as a search string: masked, bounded, and safe in an argument list. */
export const cleanQuery = (text: string): string => excerpt(text, MAX_QUERY_CHARS, { keep: 'ends' })

function isVague(text: string): boolean {
  if (text.length > MAX_FOLLOW_UP_CHARS) return false
  const topics = queryTerms(text).filter(term => term.specific).length
  return topics <= (STANDS_IN.test(text) ? 2 : POINTS_BACK.test(text) ? 1 : 0)
}

export function queryFor(prompt: string, previous?: Query): Query {
  const text = cleanQuery(prompt)
  if (!previous || !isVague(toSimplified(text))) return { text }
  return { text, subject: previous.subject ?? clip(previous.text, MAX_SUBJECT_CHARS) }
}

export const wholeQuery = ({ text, subject }: Query): string => (subject ? `${subject} ${text}` : text)
