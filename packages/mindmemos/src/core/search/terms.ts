import { stemmer } from 'stemmer'
import { BROAD_WORDS, FILLER_WORDS, IRREGULAR_FORMS, STOP_WORDS } from './words.ts'

const MAX_WORD_CHARS = 64
const MAX_CACHED_WORDS = 20_000

const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}ー'
const UNSPACED_RUN = new RegExp(`[${UNSPACED}]+`, 'gu')
const WORD = /[\p{L}\p{N}\p{M}_]+/gu
const ASCII_WORD = /\w+/g
const NOT_ASCII = /[^ -~\s]/
const CONTRACTION =
  /(?:(?<![a-z])(?:wo|ca|do|does|did|is|are|was|were|has|have|had|could|would|should)n['’]t|['’](?:s|re|ve|ll|d|m))\b/gi
/** Spellings that splitting at punctuation would lose, and "is called", which Chinese asks about as "name". */
const REWRITES: [RegExp, string][] = [
  [CONTRACTION, ' '],
  [/(?<=\d)\.(?=\d)/g, 'x'],
  [/\bc\+\+/gi, 'cpp '],
  [/\bc#/gi, 'csharp '],
  [/叫/g, ' 名字 '],
]
/** The verb of "where do I work?". */
const OWN_VERB = /\b(?:do|did) (?:I|we) (\w+)(?: (?:for|at|in|on|with))?\W*$/i
/** A word for the kind of answer wanted, which the answer seldom has: "which city" is "Lisbon". */
const ANSWER_KIND =
  /(?<=\b(?:which|what) )(?:city|town|country|place|company|year|month|date|number)\b|(?<=哪[个個家座]?|什[么麼])(?:城市|国家|國家|地方|公司|[时時][候间間])|哪一?[天年]|[几幾][号號月点點]/gi
const POSSESSIVE = /\b(?:my|our)\b|我们?的/i
const IDENTIFIER_JOINT = /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u

export interface QueryTerm {
  term: string
  /** As it was typed. */
  word: string
  /** False for a word that fits any subject. */
  specific: boolean
  /** True for the "city" of "which city". */
  namesAnswer?: boolean
}

const cache = new Map<string, string[]>()
let segmenter: Intl.Segmenter | undefined

const stem = (word: string): string => (/^[a-z]+$/.test(word) ? stemmer(IRREGULAR_FORMS.get(word) ?? word) : word)

const FILLER_TERMS = new Set(FILLER_WORDS.map(stem))
const BROAD_TERMS = new Set(BROAD_WORDS.map(stem))

/** An identifier gives its parts and itself, so that `retryCount`, `retry_count` and "retry count" meet. */
function termsOfWord(word: string): string[] {
  if (word.length > MAX_WORD_CHARS) return []
  let terms = cache.get(word)
  if (terms) return terms
  const parts = word
    .split(IDENTIFIER_JOINT)
    .filter(Boolean)
    .map(part => part.toLowerCase())
  const forms = parts.length > 1 ? [parts.join(''), ...parts] : parts
  terms = forms.filter(form => !STOP_WORDS.has(form)).map(stem)
  if (cache.size >= MAX_CACHED_WORDS) cache.clear()
  // A copy, or the key would keep alive the whole text that it was cut from.
  cache.set(word.split('').join(''), terms)
  return terms
}

/** Splits a text into words, and runs of the scripts that are written without spaces. */
function scan(text: string): { words: string[]; runs: string[] } {
  const plain = REWRITES.reduce((rewritten, [pattern, form]) => rewritten.replace(pattern, form), text)
  if (!NOT_ASCII.test(plain)) return { words: plain.match(ASCII_WORD) ?? [], runs: [] }
  const folded = plain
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

function wordsOfRun(run: string): string[] {
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' })

  return Array.from(segmenter.segment(run), ({ segment }) => segment).filter(word => !STOP_WORDS.has(word))
}

const isFiller = (term: string): boolean => FILLER_TERMS.has(term) || /^(?:[a-z]|\d{1,2})$/.test(term)

export const isGeneric = (term: string): boolean => isFiller(term) || BROAD_TERMS.has(term)

/** With nothing more exact in it, a query's broad words are its subject, unless it is an order such as "fix the error". */
function promoteBroadWords(terms: QueryTerm[], text: string): QueryTerm[] {
  if (terms.some(({ specific }) => specific)) return terms
  const verb = OWN_VERB.exec(text)?.[1]
  if (verb) return terms.map(term => ({ ...term, specific: term.word === verb }))
  if (!POSSESSIVE.test(text) && terms.some(({ term }) => isFiller(term))) return terms
  return terms.map(term => ({ ...term, specific: BROAD_TERMS.has(term.term) }))
}

function distinctTerms(text: string): QueryTerm[] {
  const { words, runs } = scan(text)
  const found = new Map<string, QueryTerm>()
  const add = (word: string, terms: string[]): void => {
    for (const term of terms) if (!found.has(term)) found.set(term, { term, word, specific: !isGeneric(term) })
  }
  for (const word of words) add(word, termsOfWord(word))
  for (const word of runs.flatMap(wordsOfRun)) {
    const pairs = pairsOf(word)
    add(word, pairs.length > 0 ? pairs.filter(pair => !STOP_WORDS.has(pair)) : [word])
  }
  return [...found.values()]
}

/** The distinct terms to search a text by. */
export function queryTerms(text: string): QueryTerm[] {
  const kinds = text.match(ANSWER_KIND)
  const subject = promoteBroadWords(distinctTerms(kinds ? text.replace(ANSWER_KIND, ' ') : text), text)
  if (!kinds) return subject
  const hasSubject = subject.some(({ specific }) => specific)
  const answerTerms = distinctTerms(kinds.join(' '))
    .filter(kind => !subject.some(({ term }) => term === kind.term))
    .map(kind => (hasSubject ? { ...kind, specific: false, namesAnswer: kind.specific && kind.term.length > 1 } : kind))
  return [...subject, ...answerTerms]
}
