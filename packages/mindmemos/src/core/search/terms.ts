// Turns text into the terms that are indexed and searched.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import QuickLRU from 'quick-lru'
import { stemmer } from 'stemmer'
import { IRREGULAR_FORMS } from './en.ts'
import { cue, wordList } from './language.ts'

const MAX_WORD_CHARS = 64

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー'
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, 'gu')
const WORD = /[\p{L}\p{N}\p{M}_]+/gu
const ASCII_WORD = /\w+/g
const NOT_ASCII = /[^ -~\s]/
const CONTRACTION = pattern(/\b[a-z]{2,6}n['’]t\b|['’](?:s|re|ve|ll|d|m)\b/gi, "won't", "'sam'")
/** Spellings that splitting at punctuation would lose, and "is called", which Chinese asks about as "name". */
const REWRITES: [RegExp, string][] = [
  [CONTRACTION, ' '],
  [/(?<=\d)\.(?=\d)/g, 'x'],
  [/\bc\+\+/gi, 'cpp '],
  [/\bc#/gi, 'csharp '],
  [/叫/g, ' 名字 '],
]
/** The verb of "where do I work?". */
const OWN_VERB = pattern(/\b(?:do|did) (?:I|we) (\w+)(?: (?:for|at|in|on|with))?\W*$/i, 'do I work?', 'do I fix it')
const ANSWER_KIND = cue('answerKind', 'gi')
const POSSESSIVE = cue('possessive')
const IDENTIFIER_JOINT = /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u

/** Terms that say what kind of passage holds them. No word gives a term with an underscore. */
export const MARKS = { userStatement: '_s', shortFact: '_f', revision: '_r' }

export const markedTerm = (term: string, mark: string): string => `${mark}_${term}`

/** A marked passage's terms are indexed once more, since intersecting with a mark's own list is slow in a large store. */
export function markedTerms(terms: string[]): string[] {
  const distinct = new Set(terms)
  const marks = Object.values(MARKS).filter(mark => distinct.delete(mark))
  return marks.flatMap(mark => Array.from(distinct, term => markedTerm(term, mark)))
}

export interface QueryTerm {
  term: string
  /** As it was typed. */
  word: string
  /** False for a word that fits any subject. */
  specific: boolean
  /** The part of its word that it stands for: `retry_count` gives three terms. */
  share: number
  /** True for the "city" of "which city". */
  namesAnswer?: boolean
}

export const specificIn = <Term extends QueryTerm>(terms: Term[]): Term[] => terms.filter(term => term.specific)

const cache = new QuickLRU<string, string[]>({ maxSize: 10_000 })
let segmenter: Intl.Segmenter | undefined

const BASE_FORMS = new Map(IRREGULAR_FORMS.split(/\s+/).map(pair => pair.split(':') as [string, string]))
const stem = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(BASE_FORMS.get(word) ?? word) : word)

const STOP_WORDS = new Set(wordList('stopWords'))
const FILLER_TERMS = new Set(wordList('fillerWords').map(stem))
const PROGRESS_TERMS = new Set(wordList('progressWords').map(stem))
const BROAD_TERMS = new Set(wordList('broadWords').map(stem))

/** An identifier gives its parts and itself, so that `retryCount`, `retry_count` and "retry count" meet. */
function termsOfWord(word: string): string[] {
  if (word.length > MAX_WORD_CHARS) return []
  let terms = cache.get(word)
  if (terms) return terms
  const parts = word.split(IDENTIFIER_JOINT).flatMap(part => part.toLowerCase() || [])
  const forms = parts.length > 1 ? [parts.join(''), ...parts] : parts
  terms = forms.filter(form => !STOP_WORDS.has(form)).map(stem)
  // A copy, or the key would keep alive the whole text that it was cut from.
  cache.set(word.split('').join(''), terms)
  return terms
}

/** Splits a text into words, and runs of the scripts that are written without spaces. */
function scan(text: string): { words: string[]; runs: string[] } {
  const plain = REWRITES.reduce((rewritten, [from, to]) => rewritten.replace(from, to), text)
  if (!NOT_ASCII.test(plain)) return { words: plain.match(ASCII_WORD) ?? [], runs: [] }
  const folded = toSimplified(plain)
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\ufe0f]/g, '')
    .normalize('NFC')
  return { words: folded.replace(UNSPACED_RUN, ' ').match(WORD) ?? [], runs: folded.match(UNSPACED_RUN) ?? [] }
}

function pairsOf(run: string): string[] {
  const characters = Array.from(run)
  return characters.slice(1).map((character, index) => characters[index] + character)
}

/** Unspaced text is indexed by every character and pair, so the index does not depend on a dictionary. */
export function indexTerms(text: string): string[] {
  const { words, runs } = scan(text)
  const unspaced = runs.flatMap(run => [...Array.from(run), ...pairsOf(run)]).filter(term => !STOP_WORDS.has(term))
  return [...words.flatMap(termsOfWord), ...unspaced]
}

/** The segmenter joins characters of grammar into words that no list has, such as 的是. */
const isStopWord = (word: string): boolean =>
  STOP_WORDS.has(word) || Array.from(word).every(each => STOP_WORDS.has(each))

function wordsOfRun(run: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })
  return Array.from(segmenter.segment(run), ({ segment }) => segment).filter(word => !isStopWord(word))
}

const isFiller = (term: string): boolean => FILLER_TERMS.has(term) || /^(?:[a-z]|\d{1,2})$/.test(term)

export const isProgressWord = (term: string): boolean => PROGRESS_TERMS.has(term)

export const isGeneric = (term: string): boolean => isFiller(term) || BROAD_TERMS.has(term)

/** With nothing more exact in it, a query's broad words are its subject, unless it is an order such as "fix the error". */
function promoteBroadWords(terms: QueryTerm[], text: string): QueryTerm[] {
  if (terms.some(({ specific }) => specific)) return terms
  const verb = OWN_VERB.exec(text)?.[1]
  if (verb) return terms.map(term => ({ ...term, specific: term.word === verb }))
  if (!POSSESSIVE.test(text) && terms.some(({ term }) => isFiller(term))) return terms
  return terms.map(term => ({ ...term, specific: BROAD_TERMS.has(term.term) }))
}

/** The terms of a text's words. Unlike `indexTerms`, it leaves out pairs of characters that span two words. */
export function distinctTerms(text: string): QueryTerm[] {
  const { words, runs } = scan(text)
  const found = new Map<string, QueryTerm>()
  const add = (word: string, terms: string[]): void => {
    for (const term of terms)
      if (!found.has(term)) found.set(term, { term, word, specific: !isGeneric(term), share: 1 / terms.length })
  }
  for (const word of words) add(word, termsOfWord(word))
  for (const word of runs.flatMap(wordsOfRun)) {
    const pairs = pairsOf(word)
    add(word, pairs.length > 0 ? pairs.filter(pair => !STOP_WORDS.has(pair)) : [word])
  }
  return [...found.values()]
}

export function queryTerms(typed: string): QueryTerm[] {
  const text = toSimplified(typed)
  const kinds = text.match(ANSWER_KIND)
  const subject = promoteBroadWords(distinctTerms(kinds ? text.replace(ANSWER_KIND, ' ') : text), text)
  if (!kinds) return subject
  const hasSubject = subject.some(({ specific }) => specific)
  const answerTerms = distinctTerms(kinds.join(' '))
    .filter(kind => !subject.some(({ term }) => term === kind.term))
    .map(kind => (hasSubject ? { ...kind, specific: false, namesAnswer: kind.specific && kind.term.length > 1 } : kind))
  return [...subject, ...answerTerms]
}
