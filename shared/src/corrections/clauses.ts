// Brings typed words into the form that cues are written against.
import { anyOf, pattern, regex } from '../rules/pattern.ts'
import { toSimplified } from '../text/simplified.ts'
import { ENGLISH } from './en.ts'
import { CHINESE } from './zh.ts'

export const LANGUAGES = [ENGLISH, CHINESE]

const QUOTED = pattern(
  /(?<!\w)`[^`\n]{1,300}`|"[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」|(?<![\w'])'[^'\n]{1,200}'(?!\w)/g,
  "say 'no'",
  "it's Al's",
)
const MARKUP = pattern(/<([a-z][\w-]{0,20}) [\w-]{1,30}="[^\n]{0,1000}?<\/\1>/g, '<a id="x">no</a>', '<a> is red')
const REFERENCE = pattern(
  /https?:\/\/[!-~]+|(?<![\w.-])[@#]?[\w-]{0,60}(?:[./\\][\w<>-]{1,60}){1,20}|@[\w-]+/g,
  'src/a.ts',
  'No. Stop.',
)
const SENTENCE_END = pattern(/[\n;!。]|\.+(?!\w)|\.{2,}/, 'no. stop', 'v1.2')
const CLAUSE_END = pattern(/[,:、()—]| -+ |(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])/, 'a - b', 'a-b')
const BULLET = pattern(/(?:\d|§|\[image #\d+\])(?: |$)|[-#•]+ ?|§/, '1 no', '1st')
const ASIDE = /\([^()]{0,200}\)/g

const inAnyLanguage = (part: 'filler' | 'condition' | 'question' | 'request'): RegExp =>
  anyOf(LANGUAGES.map(language => language[part]))
const FILLERS = regex`^${[BULLET, inAnyLanguage('filler')]}+`
const CONDITION = inAnyLanguage('condition')
const QUESTION = inAnyLanguage('question')
const REQUEST = inAnyLanguage('request')
const SPELLINGS = LANGUAGES.flatMap(language => language.spellings)

/** The same words, however they were typed: any case, width, script or apostrophe. */
export function fold(text: string): string {
  return toSimplified(text.normalize('NFKC').toLowerCase())
    .replace(/['‘’ʼ\u200b\ufeff]|(?<=[a-z])(?:`| \u0301)(?=(?:t|s|m|d|re|ve|ll)\b)/g, '')
    .replace(/[^\S\n]+/g, ' ')
}

export interface Clauses {
  all: string
  /** Without questions, conditions and asides. */
  stated: string
}

function split(sentence: string): string[] {
  return sentence
    .split(CLAUSE_END)
    .map(clause => clause.trim().replace(FILLERS, ''))
    .filter(clause => clause !== '')
}

function statedIn(sentence: string): string[] {
  const clauses = split(sentence.replace(ASIDE, ''))
  const condition = clauses.findIndex(clause => CONDITION.test(clause))
  return clauses.filter((clause, index) => {
    const isConditional = condition >= 0 && (index === condition || index === condition + 1)
    return !isConditional && (REQUEST.test(clause) || !QUESTION.test(clause))
  })
}

export function toClauses(typed: string): Clauses {
  // Quoted words and file names are talked about, not said.
  let text = fold(typed.replace(MARKUP, '§').replace(QUOTED, '§')).replace(REFERENCE, '§').replaceAll('*', '')
  for (const [variant, usual] of SPELLINGS) text = text.replace(variant, usual)
  const sentences = text.replace(/ ?\?[?!]*/g, '?\n').split(SENTENCE_END)
  return { all: sentences.flatMap(split).join('\n'), stated: sentences.flatMap(statedIn).join('\n') }
}
