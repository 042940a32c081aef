// Compares rules word for word. One changed word or mark can reverse a rule, so paraphrases are left to the judge.
import { anyOf, pattern } from '@dsh-mind/shared/rules/pattern'
import { memoByText } from './memo.ts'

export const NOT = '¬'

const NEGATING_WORD = /\b(?:(?:do|does|should|must) ?n'?o?t|never|not|avoid|instead of|rather than)\b/
const NO_BEFORE_NOUN = /\bno(?= [a-z])(?! (?:i|you|we|use|do|dont|never|always|please)\b)/
const NEGATING_HAN = /而不是|而非|不要|不得|不能|不可以|不准|不许|不許|禁止|避免|切勿|勿|不/
const HAN_DONT = /(?<![区區特分识識类類级級个個性告差])[别別]/
const NEGATION = pattern(
  new RegExp(
    `(?<![-_/.@])(?:${anyOf([NEGATING_WORD, NO_BEFORE_NOUN]).source})(?![-_/])|${anyOf([NEGATING_HAN, HAN_DONT]).source}`,
    'gi',
  ),
  ["Don't push", 'no comments', '别写注释'],
  ['no use pnpm', '区别对待', 'assert.not', 'the not-found page'],
)
const FILLER = pattern(
  /(?<!\S)(?:from now on|an?(?= )|the|always|please|should|must|your?|just|again|any(?= (?!(?:in|as|is|types?)\b)[a-z])|ever|remember|^no|^but|^so|^and)(?!\S)/gi,
  ['Always test', 'write a test'],
  ['git add -a', 'pick option A', 'turn it on', 'say no', 'any in TypeScript', '不要用 any'],
)
const HAN_FILLER = pattern(
  /^但是?|从现在起|從現在起|以后|以後|今后|今後|总是|總是|始终|始終|一律|一定|必须|必須|务必|務必|应该|應該|记住|記住|[请請](?!求)|[要的了都使]/g,
  '以后写测试',
  '合并请求',
)
/** Punctuation ends a clause only after a word, so the marks of `./src`, `cd ..` and "end with ;" stay. */
const CLAUSE_END = pattern(
  /(?<=[^\s,.;:!?/])[,.;:!?]+(?=\s|$|\p{Script=Han})|[，。；：！？、\n]/u,
  ['Be brief.', '好，改吧'],
  ['use ../src', 'cd ..', 'end with ;'],
)
const WORD = /\p{Script=Han}|[^\s\p{Script=Han}]+/gu
/** Case is part of a name such as `camelCase`, `README.md` or `-D`. */
const PLAIN_WORD = /^(?:\p{L}[\p{Ll}'-]*|[\p{Lu}']+)$/u

function wordsOfClause(clause: string): string[] {
  const folded = clause
    .normalize('NFKC')
    .replace(/(?<=\w)’(?=\w)/g, "'")
    .replace(/`([^`]+)`/g, '$1')
    .trim()
  const words = folded.replace(NEGATION, ` ${NOT} `).replace(FILLER, ' ').replace(HAN_FILLER, ' ').match(WORD) ?? []
  return words.map(word => (PLAIN_WORD.test(word) ? word.toLowerCase() : word))
}

/** The words of each clause, with `NOT` for every negation. */
export const clausesOf = memoByText(text => text.split(CLAUSE_END).map(wordsOfClause))

const wordsOf = (text: string): string[] => clausesOf(text).flat()

const topicOf = (words: string[]): string[] => words.filter(word => word !== NOT)

/** Equal for two wordings of one rule. */
export const wordingKey = memoByText(text => wordsOf(text).join(' ') || text)

/** Equal for any two rules that may be opposites. */
export const topicKey = (text: string): string => topicOf(wordsOf(text)).sort().join(' ')

/** "Use A, not B" against "Use B, not A". */
function swapsSides(a: string[], b: string[]): boolean {
  const [first, second, ...more] = a.keys().filter(index => a[index] !== b[index])
  if (a.length !== b.length || first === undefined || second === undefined || more.length > 0) return false
  return a[first] === b[second] && a[second] === b[first] && a.slice(first + 1, second).includes(NOT)
}

function areOpposite(a: string[], b: string[]): boolean {
  const sameTopic = topicOf(a).length > 0 && topicOf(a).join(' ') === topicOf(b).join(' ')
  return (sameTopic && a.join(' ') !== b.join(' ')) || swapsSides(a, b)
}

export const isOpposite = (one: string, other: string): boolean => areOpposite(wordsOf(one), wordsOf(other))

/** Whether a message, or a clause of it, is the opposite of a rule or of one of its clauses. */
export function contradicts(message: string, rule: string): boolean {
  const partsOf = (text: string): string[][] =>
    [wordsOf(text), ...clausesOf(text)].filter(words => topicOf(words).length >= 2)
  const said = partsOf(message)
  return partsOf(rule).some(part => said.some(words => areOpposite(words, part)))
}

/** Gives how many words of a phrase the message holds in a row: all, or 0. None count after a negation in their clause. */
export function wordsRepeatedIn(message: string): (phrase: string) => number {
  const said = clausesOf(message).flatMap(words =>
    words.map((word, index) => ({ word, isNegated: words.slice(0, index).includes(NOT) })),
  )
  return phrase => {
    const sought = wordsOf(phrase)
    const startsAt = (start: number): boolean => sought.every((word, index) => said[start + index]?.word === word)
    return said.some(({ word, isNegated }, start) => word === sought[0] && !isNegated && startsAt(start))
      ? topicOf(sought).length
      : 0
  }
}
