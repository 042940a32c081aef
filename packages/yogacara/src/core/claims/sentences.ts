import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { endOf } from '../calls/verdict.ts'

const END_CHARS = 2000
const MAX_SENTENCE_CHARS = 400

export const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'), 'i')

/** The sentences that a text says in its own voice, from its two ends: no code blocks, quoted lines or emphasis marks. */
export function sentencesOf(text: string): string[] {
  const bounded = text.length > 2 * END_CHARS ? `${text.slice(0, END_CHARS)}\n${endOf(text, END_CHARS)}` : text
  return bounded
    .split('```')
    .filter((_, index) => index % 2 === 0)
    .join('\n')
    .replace(/[*`]/g, '')
    .replaceAll('’', "'")
    .split(/\n|(?<=[.!?])\s|(?<=[。！？；])/)
    .map(sentence => sentence.trim())
    .filter(sentence => sentence && !sentence.startsWith('>'))
    .map(sentence => sentence.slice(0, MAX_SENTENCE_CHARS))
}

export const quote = (sentence: string): string => `"${excerpt(sentence.replace(/^[#\s-]+/, ''), 70)}"`
