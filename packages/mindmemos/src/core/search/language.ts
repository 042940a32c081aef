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
  /** Words about work as such, which give "recap yesterday's progress" no subject. */
  progressWords: string
}

/** Each is tested on text in simplified Chinese. */
interface Cues {
  question: RegExp
  openQuestion: RegExp
  /** An order for one piece of work. "Use port 80" is none, since it settles something. */
  order: RegExp
  /** A statement about the user or their ways, which holds in any project. */
  standing: RegExp
  /** A value is different from before. */
  change: RegExp
  /** Something that was said or decided no longer holds. */
  reversal: RegExp
  /** A reversal that need not name its object, since it means the last thing said. */
  retraction: RegExp
  /** The kind of answer wanted, which the answer seldom names: "which city" is "Lisbon". */
  answerKind: RegExp
  possessive: RegExp
  pointsBack: RegExp
  /** Points at something on the user's screen. */
  pointsAt: RegExp
  /** An order in the form of a question. */
  asksForWork: RegExp
  /** The prompt asks about something that was said or done before. */
  aboutPast: RegExp
  /** The prompt is about the user, so any project may hold the answer. */
  aboutUser: RegExp
  /** Only this project can hold the answer. */
  aboutHere: RegExp
  /** Asks how far the work got, or what is left. */
  whereWeWere: RegExp
  /** Tells the agent to go on. */
  goOn: RegExp
  lastSession: RegExp
  /** A whole message that is a greeting, thanks or a goodbye. */
  smallTalk: RegExp
  /** A word that a date needs. The date library reads only prompts that have one. */
  dateWord: RegExp
  /** The part of an answer that says what is not done yet. */
  leftToDo: RegExp
}

export type Language = WordLists & Cues

const LANGUAGES = [EN, ZH]

export const wordList = (name: keyof WordLists): string[] => LANGUAGES.flatMap(each => each[name].trim().split(/\s+/))

export const cue = (name: keyof Cues, flags = 'i'): RegExp =>
  anyOf(
    LANGUAGES.map(each => each[name]),
    flags,
  )
