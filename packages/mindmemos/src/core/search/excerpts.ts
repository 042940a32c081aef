// Picks the part of a passage that matches.
import { tokensOf } from '../banner.ts'
import { sliceText } from './passages.ts'
import { sentencesOf } from './questions.ts'
import { indexTerms } from './terms.ts'

const MAX_SENTENCE_CHARS = 200

export type Weights = { term: string; weight: number }[]

const piecesOf = (text: string): string[] => sentencesOf(text).flatMap(each => sliceText(each, MAX_SENTENCE_CHARS))

/** The run of whole sentences within `tokens` that holds the most of the terms. */
export function matchingPart(text: string, weights: Weights, tokens: number): string {
  if (tokensOf(text) <= tokens) return text
  const pieces = piecesOf(text).map(piece => {
    const terms = indexTerms(piece)
    return { piece, size: tokensOf(piece), held: weights.filter(({ term }) => terms.includes(term)) }
  })
  const sizeOf = (from: number, to: number): number => pieces.slice(from, to).reduce((sum, { size }) => sum + size, 0)
  const weightOf = (terms: Weights): number => terms.reduce((sum, { weight }) => sum + weight, 0)
  let best = { from: 0, to: 0, score: -1 }
  for (const [from, first] of pieces.entries()) {
    if (from > 0 && first.held.length === 0) continue
    let to = from + 1
    while (to < pieces.length && sizeOf(from, to + 1) <= tokens) to++
    const held = new Set(pieces.slice(from, to).flatMap(each => each.held))
    // The run whose first sentence matches best wins a tie, since what follows a match is often the answer.
    const score = weightOf([...held]) + weightOf(first.held) / 10
    if (score > best.score) best = { from, to, score }
  }
  let { from } = best
  while (from > 0 && sizeOf(from - 1, best.to) <= tokens) from--
  const part = pieces.slice(from, best.to).map(({ piece }) => piece)
  return marked(part.join(''), from > 0, best.to < pieces.length)
}

export const marked = (part: string, cutBefore: boolean, cutAfter: boolean): string =>
  `${cutBefore ? '… ' : ''}${part.trim()}${cutAfter ? ' …' : ''}`
