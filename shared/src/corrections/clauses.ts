import { toSimplified } from '../text/simplified.ts'

const QUOTED =
  /(?<!\w)`[^`\n]{1,300}`|"[^"\n]{1,200}"|“[^”\n]{1,200}”|「[^」\n]{1,200}」|(?<![\w'])'[^'\n]{1,200}'(?!\w)/g
const MARKUP = /<([a-z][\w-]{0,20}) [\w-]{1,30}="[^\n]{0,1000}?<\/\1>/g
const REFERENCE = /https?:\/\/[!-~]+|(?<![\w.-])[@#]?[\w-]{0,60}(?:[./\\][\w<>-]{1,60}){1,20}|@[\w-]+/g

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/\bu\b/g, 'you'],
  [/\bur\b/g, 'your'],
  [/\b(?:dnt|donot|dotn)\b/g, 'dont'],
  [/\b(?:shoud|shuld|sould|shoudl|shld)(nt)?\b/g, 'should$1'],
  [/\bimean\b/g, 'i mean'],
  [/\bwanna\b/g, 'want to'],
  [/\byou have(?= \w+(?:ed|en)\b)/g, 'youve'],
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

const SENTENCE_END = /[\n;!。]|\.+(?!\w)|\.{2,}/
const CLAUSE_END = /[,:、()—]| -+ |(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])/
const FILLERS =
  /^(?:(?:ok|okay|k|alright|oh|ah|uh+|um+|hey|well|yeah|yea|so|and|also|then|now|please|btw|lol|\d|§|\[image #\d+\])(?: |$)|[-#•]+ ?|§|请|麻烦|另外|同时|而且|并且|然后|所以|嗯|哦|呃|额(?!外)|啊)+/
const ASIDE = /\([^()]{0,200}\)/g
const CONDITION = /^(?:if|unless|in case)\b|^(?:如果|假如|假设|若|要是|当(?!前|然))/
const QUESTION =
  /[?吗]$|^(?:what|how|where|which|is there|is it|are there|does|do (?:i|we))\b(?! i )|是不是|是否|哪|如何/
const REQUEST = /^(?:but )?(?:(?:can|could|would|will) (?:you|we)|how about|what about)\b|能不能|可不可以|能否|^你?可以/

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

/** The form that cues are written against; see `Phrases`. */
export function toClauses(typed: string): Clauses {
  // Quoted words and file names are talked about, not said.
  let text = fold(typed.replace(MARKUP, '§').replace(QUOTED, '§')).replace(REFERENCE, '§').replaceAll('*', '')
  for (const [variant, usual] of SPELLINGS) text = text.replace(variant, usual)
  const sentences = text.replace(/ ?\?[?!]*/g, '?\n').split(SENTENCE_END)
  return { all: sentences.flatMap(split).join('\n'), stated: sentences.flatMap(statedIn).join('\n') }
}
