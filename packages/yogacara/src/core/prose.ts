// Reads what people and agents write: its sentences, and patterns that span several languages.
import { anyOf, type Part } from '@dsh-mind/shared/rules/pattern'
import { withoutPrivate } from '@dsh-mind/shared/secrets/private'
import { clipMiddle } from '@dsh-mind/shared/text/clip'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { toSimplified } from '@dsh-mind/shared/text/simplified'

const MAX_TEXT_CHARS = 16_000
const MAX_SENTENCE_CHARS = 400
const KANA = /[\u3040-\u30ff]/

export const words = (...parts: Part[]): RegExp => anyOf(parts, 'i')

/** Chinese patterns are written in simplified characters. Japanese is left as it is. */
export const fold = (text: string): string => (KANA.test(text) ? text : toSimplified(text))

/** Joins the patterns that each language gives under one name. Match them against folded text. */
export function inAnyLanguage<Name extends string>(
  first: Record<Name, RegExp>,
  ...others: Partial<Record<NoInfer<Name>, RegExp>>[]
): Record<Name, RegExp> {
  const names = Object.keys(first) as Name[]
  const joined = names.map(name => [name, words(first[name], ...others.flatMap(other => other[name] ?? []))])
  return Object.fromEntries(joined) as Record<Name, RegExp>
}

export interface Sentence {
  text: string
  folded: string
}

/** A text without its private parts, and without its middle when it is very long. */
export const readable = (text: string): string => clipMiddle(withoutPrivate(text), MAX_TEXT_CHARS)

export const outsideCode = (text: string): string =>
  readable(text)
    .split('```')
    .filter((_, index) => index % 2 === 0)
    .join('\n')

/** Leaves out code blocks, quoted lines and emphasis marks. */
export function sentencesOf(text: string): Sentence[] {
  return outsideCode(text)
    .replace(/[*`]/g, '')
    .replaceAll('’', "'")
    .split(/\n|(?<=[.!?])\s|(?<=[。！？；])/)
    .map(sentence => sentence.trim().slice(0, MAX_SENTENCE_CHARS))
    .filter(sentence => sentence && !sentence.startsWith('>'))
    .map(sentence => ({ text: sentence, folded: fold(sentence) }))
}

export const isQuestion = ({ folded }: Sentence): boolean => /[?？吗]$/.test(folded)

export const quote = (sentence: string): string => `"${excerpt(sentence.replace(/^[#\s-]+/, ''), 70)}"`
