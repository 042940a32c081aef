// Says which texts the model is to read for a query. Their vectors are added up.
import { MAX_QUESTION_CHARS, type Reading } from './reading.ts'

/** How much of the question's frame is taken away. "Why did we … ?" alone is close to every other question. */
const FRAME_WEIGHT = -0.4
const UNSPACED_GAP = /(?<=\p{sc=Han}) (?=\p{sc=Han})/gu

export interface Probe {
  text: string
  weight: number
}

/** None for a long prompt: it has enough words to search by, and the model would take ten times as long. */
export function probesOf(text: string, { terms, isQuestion, isVague }: Reading): Probe[] {
  const words = [...new Set(terms.flatMap(({ word, specific }) => (specific ? word : [])))]
  if (text.length > MAX_QUESTION_CHARS || words.length === 0 || isVague) return []
  const frame = words.reduce((rest, word) => rest.replaceAll(word, ''), text)
  if (!isQuestion || !/\p{L}/u.test(frame)) return [{ text, weight: 1 }]
  return [
    { text, weight: 1 },
    { text: words.join(' ').replace(UNSPACED_GAP, ''), weight: 1 },
    { text: frame, weight: FRAME_WEIGHT },
  ]
}
