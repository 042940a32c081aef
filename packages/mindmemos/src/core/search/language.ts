// What search knows of a language. To add one, write a file like en.ts and list it here.
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { EN } from './en.ts'
import { ZH } from './zh.ts'

interface WordLists {
  /** Grammar and politeness, which are neither indexed nor searched. */
  stopWords: string
  /** Words that fit any subject: light verbs, praise and everyday orders. */
  fillerWords: string
  /** Words that count only when the query has nothing more exact: "what is my name?". */
  broadWords: string
}

interface Cues {
  question: RegExp
  openQuestion: RegExp
  /** An order for one piece of work. "Use port 80" is none, since it settles something. */
  order: RegExp
  change: RegExp
  /** The kind of answer wanted, which the answer seldom names: "which city" is "Lisbon". */
  answerKind: RegExp
  possessive: RegExp
  pointsBack: RegExp
}

export type Language = WordLists & Cues

const LANGUAGES = [EN, ZH]

export const wordList = (name: keyof WordLists): string[] => LANGUAGES.flatMap(each => each[name].trim().split(/\s+/))

export const cue = (name: keyof Cues, flags = 'i'): RegExp =>
  anyOf(
    LANGUAGES.map(each => each[name]),
    flags,
  )
