// What a query asks for, read once from its words.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { type Query, wholeQuery } from '../query.ts'
import type { Period } from '../resume/dates.ts'
import { chooseTerms } from './candidates.ts'
import { cue } from './language.ts'
import { isOrder, isQuestion, questionsIn } from './questions.ts'
import { type QueryTerm, queryTerms } from './terms.ts'

const ABOUT_PAST = cue('aboutPast')
const ABOUT_USER = cue('aboutUser')
const ABOUT_HERE = cue('aboutHere')
/** The folders of a long path are the same in most of a project's prompts, so only its last part is searched. */
const FOLDERS = pattern(
  /(?<![^\s@`'"(])(?:[^\s\\/]{0,60}[\\/]){3,20}(?=[^\s\\/])/g,
  ['/home/me/a.ts', 'C:\\a\\b\\c'],
  'src/auth/a.ts',
)
const POINTS_AT = cue('pointsAt')
const ASKS_FOR_WORK = cue('asksForWork')
const PLAIN_WORD = pattern(/^(?:[A-Z]?[a-z]+|\p{sc=Han}+)$/u, 'Recent', ['SQL', 'retryCount'])
const CLAUSE_END = /[,;:]\s|\s[-–—]\s|[，；：]/
/** A longer prompt is a piece of work, even when it has a question in it. */
export const MAX_QUESTION_CHARS = 300

const MAX_POINTING_WORDS = 2

export interface Reading {
  text: string
  terms: QueryTerm[]
  /** The terms of each question in a prompt that says more than that. A hit need only fit one of them. */
  questions: QueryTerm[][]
  /** A follow-up's own words, such as "cheaper", fit many subjects, so a hit must hold one of the earlier prompt's. */
  subject: string[]
  /** It wants an answer, as against work to be done. */
  isQuestion: boolean
  /** It has an ordinary word or two to go by, and points at something that we cannot see: "how do I fill this in?". */
  isVague: boolean
  aboutPast: boolean
  aboutUser: boolean
  aboutHere: boolean
  onRequest: boolean
  literal: boolean
  period?: Period
}

const isSpecific = ({ specific }: QueryTerm): boolean => specific

/** A date narrows the search by time, so its words are left out unless there are no others. */
function termsToSearch(query: Query, dateText: string): QueryTerm[] {
  const whole = wholeQuery(query)
  const terms = queryTerms(query.literal ? whole : whole.replace(FOLDERS, ' '))
  const dateTerms = new Set(queryTerms(dateText).map(({ term }) => term))
  const undated = terms.filter(({ term }) => !dateTerms.has(term))
  if (undated.some(isSpecific)) return undated
  return query.literal ? terms.map(term => ({ ...term, specific: true })) : terms
}

export function readQuery(query: Query, period?: Period): Reading {
  const text = toSimplified(query.text)
  const terms = chooseTerms(termsToSearch(query, period?.text ?? ''))
  const isShort = text.length <= MAX_QUESTION_CHARS
  const questions = isShort ? questionsIn(text) : []
  const aboutPast = isShort && ABOUT_PAST.test(text)
  const asks = questions.length > 0 && !ASKS_FOR_WORK.test(text) && !isOrder(text) && !POINTS_AT.test(text)
  const words = new Set(terms.filter(isSpecific).map(({ word }) => word))
  const saysLittle =
    words.size <= (POINTS_AT.test(text) ? MAX_POINTING_WORDS : 1) && [...words].every(word => PLAIN_WORD.test(word))
  const isVague = !!query.unasked && !aboutPast && saysLittle && !asks
  const termsOf = (clause: string): QueryTerm[] => {
    const own = new Set(queryTerms(clause).map(({ term }) => term))
    return terms.filter(({ term }) => own.has(term))
  }
  return {
    text,
    terms,
    questions: questions
      .flatMap(question => question.split(CLAUSE_END).filter(isQuestion))
      .map(termsOf)
      .filter(each => each.some(isSpecific)),
    subject: queryTerms(query.subject ?? '').flatMap(({ term, specific }) => (specific ? term : [])),
    isQuestion: !isVague && (aboutPast || asks || (isShort && !query.unasked)),
    isVague,
    aboutPast,
    aboutUser: ABOUT_USER.test(text) && (questions.length > 0 || !query.unasked),
    aboutHere: ABOUT_HERE.test(text),
    onRequest: !query.unasked,
    literal: query.literal === true,
    period,
  }
}
