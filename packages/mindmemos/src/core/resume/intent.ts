// Tells a prompt that asks for earlier work by time from one that asks about a subject.
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { cue } from '../search/language.ts'
import { isOrder } from '../search/questions.ts'
import { MAX_QUESTION_CHARS } from '../search/reading.ts'
import { distinctTerms, isProgressWord } from '../search/terms.ts'
import type { Period } from './dates.ts'

const WHERE_WE_WERE = cue('whereWeWere', 'gi')
const GO_ON = cue('goOn', 'gi')
const LAST_SESSION = cue('lastSession', 'gi')
const ABOUT_PAST = cue('aboutPast')

/** A prompt with more words than this is a task or a question of its own. */
const MAX_TOPIC_WORDS = 4

export interface ResumeIntent {
  /** It names nothing but time. Otherwise the subject is searched first. */
  isBare: boolean
  /** It asks about the work, and does not just say "go on". */
  asks: boolean
  /** It says which work it means, so this is no matter of the present session. */
  looksBack: boolean
  /** It wants to take the work up again, so the latest work will do when the period has none. */
  resumes: boolean
}

export function resumeIntentOf(prompt: string, period?: Period): ResumeIntent | undefined {
  if (prompt.length > MAX_QUESTION_CHARS) return undefined
  const text = toSimplified(prompt).replaceAll('’', "'")
  const [asks, goesOn, lastSession] = [WHERE_WE_WERE, GO_ON, LAST_SESSION].map(each => text.search(each) >= 0)
  if (!asks && !goesOn && !lastSession && !period) return undefined
  const rest = [WHERE_WE_WERE, GO_ON, LAST_SESSION].reduce(
    (left, each) => left.replace(each, ' '),
    period?.text ? text.replace(period.text, ' ') : text,
  )
  const all = distinctTerms(rest)
  const words = all.filter(({ term }) => !isProgressWord(term))
  const isBare = !words.some(({ specific }) => specific)
  const looksBack = period !== undefined || lastSession === true
  if (asks || goesOn)
    return {
      isBare,
      asks: asks === true,
      looksBack,
      resumes: words.length <= MAX_TOPIC_WORDS && (goesOn || !/what|[什啥]|哪些/i.test(text)),
    }
  // "Fix it today" has a date and no subject, and asks for nothing.
  const isAboutWork = isBare && (words.length === 0 || (words.length < all.length && !isOrder(text)))
  return isAboutWork || (ABOUT_PAST.test(text) && (isBare || period))
    ? { isBare, asks: true, looksBack, resumes: false }
    : undefined
}

/** False for a greeting, and for a prompt that only asks where we were. */
export const namesSubject = (prompt: string): boolean =>
  prompt.length > MAX_QUESTION_CHARS ||
  (distinctTerms(prompt).some(term => term.specific) && !resumeIntentOf(prompt)?.isBare)
