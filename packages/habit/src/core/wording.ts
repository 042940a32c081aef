// Compares rules by their words. It is strict on purpose: one changed word can reverse a rule,
// so paraphrases are left to the judge.

import { anyOf, pattern } from '@dsh-mind/shared/rules/pattern'

const NOT = '¬'

const NEGATING_WORD = /\b(?:(?:do|does|should|must) ?n'?o?t|never|not|avoid|instead of|rather than)\b/
const NO_BEFORE_NOUN = /\bno(?= [a-z])(?! (?:i|you|we|use|do|dont|never|always|please)\b)/
const NEGATING_HAN =
  /而不是|而非|不要|不得|不能|不可以|不准|不许|不許|禁止|避免|切勿|勿|不|(?<![区區特分识識类類级級个個性告差])[别別]/
const NEGATIONS = pattern(
  anyOf([NEGATING_WORD, NO_BEFORE_NOUN, NEGATING_HAN], 'g'),
  ["don't push", 'no comments', '别写注释'],
  ['no use pnpm', '区别对待'],
)
const CHINESE_FILLERS =
  /从现在起|從現在起|以后|以後|今后|今後|总是|總是|始终|始終|一律|一定|必须|必須|务必|務必|应该|應該|记住|記住|[请請要的了都使]/g
const FILLERS = new Set(
  'a an the always please should must you your just again any ever remember no from now on'.split(' '),
)
/** A Chinese character, a word with the marks of names such as `c++` and `--force`, an operator, or a lone quote. */
const WORD =
  /\p{Script=Han}|¬|-{0,2}(?:(?!\p{Script=Han})[\p{L}\p{N}\p{M}_])+[+#]*|[=<>&|*/\\$@%^~+]+|(?<!\S)["'`](?![^\s,.])/gu

function wordsOf(text: string): string[] {
  const folded = text.normalize('NFKC').toLowerCase().replace(/[’‘]/g, "'")
  const words = folded.replace(NEGATIONS, ` ${NOT} `).replace(CHINESE_FILLERS, ' ').match(WORD) ?? []
  return words.filter(word => !FILLERS.has(word)).map(word => (word.length > 3 ? word.replace(/(?<!s)s$/, '') : word))
}

const topicOf = (words: string[]): string[] => words.filter(word => word !== NOT)

/** Equal for two wordings of one rule. */
export const wordingKey = (text: string): string => wordsOf(text).join(' ') || text

/** "Use A, not B" against "Use B, not A". */
function swapsSides(a: string[], b: string[]): boolean {
  const [first, second, ...more] = a.keys().filter(index => a[index] !== b[index])
  if (a.length !== b.length || first === undefined || second === undefined || more.length > 0) return false
  return a[first] === b[second] && a[second] === b[first] && a.slice(first + 1, second).includes(NOT)
}

export function isOpposite(one: string, other: string): boolean {
  const [a, b] = [wordsOf(one), wordsOf(other)]
  const sameTopic = topicOf(a).length > 0 && topicOf(a).join(' ') === topicOf(b).join(' ')
  return (sameTopic && a.join(' ') !== b.join(' ')) || swapsSides(a, b)
}

/** Words that rules on any subject have. */
const COMMON = new Set('use write keep make add run do be in on for with to of and or it all 用 写 寫 加 在'.split(' '))

/** Whether most of what the shorter rule names is in the other too. */
export function sharesSubject(one: string, other: string): boolean {
  const subjectOf = (rule: string): string[] => [...new Set(topicOf(wordsOf(rule)))].filter(word => !COMMON.has(word))
  const [a, b] = [subjectOf(one), subjectOf(other)]
  return a.filter(word => b.includes(word)).length > Math.min(a.length, b.length) / 2
}

/** Gives the share of a rule's words that `text` has too. */
export function overlapWith(text: string): (rule: string) => number {
  const known = new Set(wordsOf(text))
  return rule => {
    const words = topicOf(wordsOf(rule))
    return words.filter(word => known.has(word)).length / Math.max(1, words.length)
  }
}

/** Gives whether `text` holds a phrase word for word, and not after a negation. */
export function phrasesIn(text: string): (phrase: string) => boolean {
  const said = ` ${wordsOf(text).join(' ')} `
  return phrase => {
    const words = wordsOf(phrase)
    const sought = ` ${words.join(' ')} `
    return topicOf(words).length >= 2 && said.includes(sought) && !said.includes(NOT + sought)
  }
}
