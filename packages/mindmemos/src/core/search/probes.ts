// Says which texts the model is to read for a query. Their vectors are added up.
import { tokensOf } from '../banner.ts'
import type { Reading } from './reading.ts'

/** The model takes about a millisecond for each token, and a turn waits for it. */
const MAX_TOKENS = 60
/** How much of the question's frame is taken away. "Why did we … ?" alone is close to every other question. */
const FRAME_WEIGHT = -0.4
const UNSPACED_GAP = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu

export interface Probe {
  text: string
  weight: number
}

/** None for a long prompt: it has enough words to search by. */
export function probesOf(text: string, { terms, isQuestion, isVague }: Reading): Probe[] {
  const words = [...new Set(terms.flatMap(({ word, specific }) => (specific ? word : [])))]
  if (tokensOf(text) > MAX_TOKENS || words.length === 0 || isVague) return []
  const frame = words.reduce((rest, word) => rest.replaceAll(word, ''), text)
  if (!isQuestion || tokensOf(text) > MAX_TOKENS / 2 || !/\p{L}/u.test(frame)) return [{ text, weight: 1 }]
  return [
    { text, weight: 1 },
    { text: words.join(' ').replace(UNSPACED_GAP, ''), weight: 1 },
    { text: frame, weight: FRAME_WEIGHT },
  ]
}
