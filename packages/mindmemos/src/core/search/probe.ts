// Says what the model is to read for a query.
import { tokensOf } from '../banner.ts'
import { questionsIn } from './questions.ts'
import type { Reading } from './reading.ts'
import { specificIn } from './terms.ts'
import { blend } from './vectors.ts'

/** The model takes about a millisecond for each token, and a turn waits for it. */
const MAX_TOKENS = 30
const UNSPACED_GAP = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu

/** The prompt, or else the most of a longer question that fits. A long order has enough words to search by. */
export function probeOf(text: string, { terms, isQuestion, isVague }: Reading): string | undefined {
  const words = new Set(specificIn(terms).map(({ word }) => word))
  if (words.size === 0 || isVague) return undefined
  const shorter = isQuestion ? [[...words].join(' ').replace(UNSPACED_GAP, ''), questionsIn(text).join('')] : []
  return [text, ...shorter].find(each => each && tokensOf(each) <= MAX_TOKENS)
}

/** Questions about nothing. Any question is close to them, and so to every other question and to idle talk. */
export const EMPTY_QUESTIONS = ['What did we do about it, and why?', 'How did we do that?']
const EMPTY_WEIGHT = -0.25

/** What is left of a probe's vector when its likeness to the vectors of `EMPTY_QUESTIONS` is taken away. */
export const subjectOf = (probe: Int8Array, empty: Int8Array[]): Int8Array =>
  blend([probe, ...empty], [1, ...empty.map(() => EMPTY_WEIGHT)])
