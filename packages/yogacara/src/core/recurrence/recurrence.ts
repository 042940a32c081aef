// Notices a user who reports the same fault again after the agent has fixed it.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { digest } from '@dsh-mind/shared/text/digest'
import type { Ledger } from '../ledger.ts'
import { type Finding, finding } from '../manas/causes.ts'
import { inAnyLanguage, isQuestion, quote, readable, type Sentence, sentencesOf } from '../prose.ts'
import { de } from './de.ts'
import { en } from './en.ts'
import { es } from './es.ts'
import { fr } from './fr.ts'
import { ja } from './ja.ts'
import { ko } from './ko.ts'
import { pt } from './pt.ts'
import { ru } from './ru.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh, ja, ko, ru, es, pt, fr, de)

/** The user may ask how to try a fix, or have it committed and deployed, before saying that it failed. */
const MESSAGES_AFTER_FIX = 3
/** People complain first and paste afterwards. Further on, "still" is a log's or a template's word. */
const OPENING_CHARS = 400
/** In a longer sentence, a bare "still" is mostly part of an argument. */
const SHORT_SENTENCE_CHARS = 100
const MAX_ERRORS = 12
const MAX_TERMS = 24
/** Two reports are of one fault when they share this much of the longer one's words. */
const SHARED_TERMS = 0.6

const ERROR_LINE = pattern(
  /\w(?:Error|Exception)\b.{8}|\b(?:error|fatal|panic)(?: \w+|\[\w+\])?: .{8}|\[ERROR\]|\bFailed to \w|\w\.\w{1,4}(?::\d+)*: [A-Z]\w+ \w/i,
  ['TypeError: x is not a function', 'main.c:3: Unknown type'],
  ['Stop with an error on failure', 'see main.c:3'],
)

export interface Recurrence {
  /** How many more of the user's messages may answer the last fix. */
  messagesLeft: number
  /** Whether the fix answered a reported fault, and was not new work. */
  wasFault: boolean
  /** Digests of the error lines that the user pasted, and of the words of their last report. */
  errors: number[]
  terms: number[]
}

export const createRecurrence = (): Recurrence => ({ messagesLeft: 0, wasFault: false, errors: [], terms: [] })

/** A reply in any language presents its edits as the fix, unless it says that they only add logging. */
export function noteFix(state: Recurrence, reply: string, { edits, turnStart }: Ledger): void {
  const sentences = sentencesOf(reply)
  const hasEdited = edits.some(({ role, codeStep }) => role !== 'doc' && role !== 'scratch' && codeStep > turnStart)
  if (sentences.some(each => SAYS.saysFixed.test(each.folded) && !isQuestion(each))) {
    state.messagesLeft = MESSAGES_AFTER_FIX
    state.wasFault ||= hasEdited
  } else if (hasEdited)
    state.messagesLeft = sentences.some(({ folded }) => SAYS.instruments.test(folded)) ? 0 : MESSAGES_AFTER_FIX
}

/** By its last letters, since words of the user's may come before it, and its numbers change. */
const digestOfError = (line: string): number => digest(line.replace(/\P{L}+/gu, '').slice(-40))

/** Words, and pairs of characters in scripts that have no spaces. */
function termsOf(text: string): number[] {
  const found = text.toLowerCase().matchAll(/(?=([\u3040-\u9fff]{2}))|(?:(?![\u3040-\u9fff])[\p{L}\d]){4,}/gu)
  return [...new Set(Array.from(found, ([word, pair]) => digest(pair ?? word)))].slice(0, MAX_TERMS)
}

function isSameReport(terms: number[], earlier: number[]): boolean {
  const shared = terms.filter(term => earlier.includes(term)).length
  return shared >= 3 && shared >= SHARED_TERMS * Math.max(terms.length, earlier.length)
}

/** `cues` are the weaker ones that count in this place of the dialogue. */
function saysAgain(sentence: Sentence, cues: RegExp[]): boolean {
  const { folded } = sentence
  const isPlain = folded.length <= SHORT_SENTENCE_CHARS && (!isQuestion(sentence) || SAYS.asksWhy.test(folded))
  const match = [SAYS.again, ...(isPlain ? cues : [])].map(cue => cue.exec(folded)).find(each => each !== null)
  // A hedge counts up to the word after the match, as in "still no errors".
  return match !== undefined && !SAYS.noComplaint.test(folded.slice(0, match.index + match[0].length + 10))
}

export function judgeReport(state: Recurrence, text: string): Finding | undefined {
  const message = readable(text)
  const opening = sentencesOf(message.slice(0, OPENING_CHARS))
  const errorLines = message
    .split('\n', 200)
    .map(line => line.slice(0, 400))
    .filter(line => ERROR_LINE.test(line))
  const errors = errorLines.map(digestOfError)
  const report = opening.find(({ folded }) => SAYS.fault.test(folded))
  const terms = report && errors.length === 0 && message.length <= OPENING_CHARS ? termsOf(message) : []

  const movesOn = opening.some(({ folded }) => SAYS.movesOn.test(folded))
  const cues = [
    ...(state.wasFault && !movesOn ? [SAYS.unchanged] : []),
    ...(state.messagesLeft === MESSAGES_AFTER_FIX && !movesOn ? [SAYS.pointsBack] : []),
  ]
  const again =
    opening.find(sentence => saysAgain(sentence, cues))?.text ??
    (state.errors.includes(errors[0] ?? 0) ? errorLines[0] : undefined) ??
    (!movesOn && isSameReport(terms, state.terms) ? report?.text : undefined)
  const isAfterFix = state.messagesLeft > 0
  const isFault = again !== undefined || report !== undefined || errors.length > 0
  // While the user goes on reporting it, the fix is still the one that failed.
  if (isAfterFix && !again) state.messagesLeft = isFault ? 0 : state.messagesLeft - 1
  if (isFault) Object.assign(state, { terms, errors: [...new Set([...errors, ...state.errors])].slice(0, MAX_ERRORS) })
  state.wasFault = isFault
  return isAfterFix && again ? finding(0.7, 'fault-again', { quote: quote(again) }) : undefined
}
