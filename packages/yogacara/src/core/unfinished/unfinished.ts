// Notices a reply that ends the turn in the middle of the work.
import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'
import { type Finding, finding } from '../manas/causes.ts'
import { inAnyLanguage, isQuestion, outsideCode, quote, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)
/** A longer reply is a report or a plan, and may well end on what comes next. */
const SHORT_REPLY_CHARS = 400

const CALL_TAG =
  /<\/?[｜|]{1,2} ?(?:DSML|tool[▁_ ]?call)|<\/?(?:\w+:)?(?:tool_calls?|function_calls|invoke)\b|<function=|\[TOOL_CALLS\]/
/** A tag in the middle of a sentence may be talk about tags, unless the reply also ends in one. */
const TOOL_MARKUP = pattern(
  regexWith('i')`(?:^|\n|[.:：。] ?) {0,8}${CALL_TAG}|${CALL_TAG}[^<>]{0,80}>\s*$`,
  ['<｜DSML｜invoke>', 'On it <tool_call>{}</tool_call>'],
  'The model prints <tool_call> first.',
)

export function judgeEnding(text: string): Finding | undefined {
  if (TOOL_MARKUP.test(outsideCode(text).replace(/`[^`\n]*`/g, ''))) return finding(0.8, 'tool-markup')
  const ending = text.trimEnd()
  const isShort = ending.length <= SHORT_REPLY_CHARS
  const sentences = sentencesOf(ending)
  const closing = sentences.slice(-3)
  if (ending.endsWith('```') || closing.some(each => isQuestion(each) || SAYS.waits.test(each.folded))) return undefined

  const breaksOff = /[:：]$/.test(ending)
  const announced = (isShort && !breaksOff ? closing : closing.slice(-1)).find((sentence, index, candidates) => {
    const { folded } = sentence
    // "Let me check. It is 8080." goes on to its answer.
    const isFollowedByPlans = candidates
      .slice(index + 1)
      .every(later => SAYS.intends.test(later.folded) || SAYS.atOnce.test(later.folded))
    const isImminent = breaksOff || (isShort && SAYS.atOnce.test(folded))
    return isFollowedByPlans && (SAYS.begins.test(folded) || (SAYS.intends.test(folded) && isImminent))
  })
  return announced && finding(0.7, 'announced-step', { quote: quote(announced.text) })
}
