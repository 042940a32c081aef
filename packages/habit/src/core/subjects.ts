// What a rule is about: its words without those that rules on any subject have. This is looser than wording.ts.
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { memoByText } from './memo.ts'
import { clausesOf, NOT } from './wording.ts'

const COMMON = new Set(
  `use using used write keep make add run do does did be is are was in on at by as for with without to of from into over
   and or but if when before after than then it its this that these all every each only i we me my our us can will have
   prefer new code file files project repo now here there so out up s t`.split(/\s+/),
)
const COMMON_HAN = /代码|文件|项目|现在|我们|可以|时候|之前|之后|所有|优先|[用写加在把和与或是我你这那前后时先再就也]/g
const TERM = /\p{Script=Han}+|(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}_])+[+#]*/gu
const ENDING = /(?<=\p{L}{3})(?:ations?|ing|ed|es|e|(?<!s)s)$/u

export interface Term {
  /** As written, in lower case. Chinese has no spaces, so there it is a pair of characters. */
  word: string
  stem: string
  /** After a negation in its clause. */
  isNegated: boolean
}

function wordsIn(words: string[]): string[] {
  const text = toSimplified(words.join(' ').toLowerCase()).replace(/(?<=\p{Script=Han}) (?=\p{Script=Han})/gu, '')
  return (text.replace(COMMON_HAN, ' ').match(TERM) ?? []).flatMap(run =>
    /\p{Script=Han}/u.test(run)
      ? Array.from(run.matchAll(/(?=(..))/gu), ([, pair = '']) => pair)
      : COMMON.has(run)
        ? []
        : run,
  )
}

export const termsOf = memoByText((text): Term[] => {
  const marked = (words: string[], isNegated: boolean): Term[] =>
    wordsIn(words).map(word => ({ word, stem: word.replace(ENDING, '').replace(/([a-z])\1$/, '$1'), isNegated }))
  return clausesOf(text).flatMap(words => {
    const at = words.includes(NOT) ? words.indexOf(NOT) : words.length
    return [...marked(words.slice(0, at), false), ...marked(words.slice(at), true)]
  })
})

/** The terms of `rule` that `text` has too. */
export function sharedTerms(rule: string, text: string): Term[] {
  const others = termsOf(text)
  return termsOf(rule).filter(({ stem }) => others.some(other => other.stem === stem))
}

/** The share of a rule's terms that `text` has too. */
export const overlap = (rule: string, text: string): number =>
  sharedTerms(rule, text).length / Math.max(1, termsOf(rule).length)

/** Whether one of the rules has at least half of what the other names. */
export const sharesSubject = (one: string, other: string): boolean =>
  overlap(one, other) >= 0.5 || overlap(other, one) >= 0.5

/** Whether a rewording still asks for the same thing, as far as words can tell. */
export function keepsMeaning(before: string, after: string): boolean {
  function isHeldBy(rule: string, other: string): boolean {
    const terms = termsOf(rule)
    const asked = terms.some(term => !term.isNegated) ? terms.filter(term => !term.isNegated) : terms
    return asked.every(term =>
      termsOf(other).some(each => each.stem === term.stem && each.isNegated === term.isNegated),
    )
  }
  return isHeldBy(before, after) || isHeldBy(after, before)
}

/** The item whose text has most of a rule's terms, or the last when none has any. */
export const closestTo = <Item extends { text: string }>(rule: string, items: Item[]): Item | undefined =>
  items.toSorted((a, b) => overlap(rule, a.text) - overlap(rule, b.text)).at(-1)
