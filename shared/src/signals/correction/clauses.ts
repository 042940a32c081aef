import { toSimplified } from './simplified.ts'

const QUOTED = /`[^`\n]{1,300}`|"[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」|(?<![\w'])'[^'\n]{1,200}'(?!\w)/g
const REFERENCE = /https?:\/\/[!-~]+|(?<![\w.-])[@#]?[\w-]{0,60}(?:[./\\][\w<>-]{1,60}){1,20}|@[\w-]+/g

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(?:pls|plz|kindly)\b/g, 'please'],
  [/\b(do|does|did|is|are|was|were|should|would|could|have|has|had|must) not\b/g, '$1nt'],
  [/\bcan ?not\b/g, 'cant'],
  [/\bwill not\b/g, 'wont'],
  [/\byou are\b/g, 'youre'],
  [/\bi am\b/g, 'im'],
  [/\b(that|it|there) is\b/g, '$1s'],
  [/您|妳/g, '你'],
  [/为啥|为何|为甚么/g, '为什么'],
]

const CLAUSE_END = /[,;:!。、…()—]+|\.+(?!\w)|\.{2,}| -+ /g
const FILLERS =
  /^(?:(?:ok|okay|oh|ah|hey|well|yeah|yea|so|and|also|then|now|please|btw|lol|\d)(?: |$)|[-*#•]+ ?|请|麻烦|另外|同时|而且|并且|然后|所以)+/

/** The same words, however they were typed: any case, width, script or apostrophe. */
export function fold(text: string): string {
  return toSimplified(text.normalize('NFKC').toLowerCase())
    .replace(/['‘’ʼ\u200b\ufeff]|(?<=[a-z])(?:`| \u0301)(?=(?:t|s|m|d|re|ve|ll)\b)/g, '')
    .replace(/[^\S\n]+/g, ' ')
}

/** Quoted words and file names are talked about, not said. */
export function withoutQuotes(typed: string): string {
  return typed.replace(QUOTED, '§')
}

/** The form that cues are written against; see `Phrases`. */
export function toClauses(typed: string): string {
  let text = fold(withoutQuotes(typed)).replace(REFERENCE, '§').replace(/\*/g, '')
  for (const [variant, usual] of SPELLINGS) text = text.replace(variant, usual)
  return text
    .replace(/ ?\?[?!]*/g, '?\n')
    .replace(CLAUSE_END, '\n')
    .replace(/(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])/g, '\n')
    .split('\n')
    .map(clause => clause.trim().replace(FILLERS, ''))
    .filter(clause => clause !== '')
    .join('\n')
}
