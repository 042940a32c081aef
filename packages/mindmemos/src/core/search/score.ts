import type { Period } from './dates.ts'
import { answers, onlyAsks } from './questions.ts'
import type { Match, Passage, PassageIndex, WeightedTerm } from './types.ts'

// BM25's two parameters, set low: repeating a word, or being brief, says little about a chat message.
const SATURATION = 0.8
const LENGTH_EFFECT = 0.3
const USUAL_LENGTH = 20

/** The share of a word's weight that a passage borrows from the neighbour at each offset. */
const NEIGHBOURS = [
  { offset: -1, share: 0.3 },
  { offset: 1, share: 0.3 },
  { offset: -2, share: 0.3 },
  { offset: 2, share: 0.2 },
]
/** The share that an answer borrows from its question. */
const ANSWER_SHARE = 0.85
/** How much of a neighbour's share still counts when the passage has the word itself. */
const ECHO_SHARE = 0.3

// Factors on the score, for when a passage was said and what it is.
const IN_PERIOD = 2.5
const ONLY_ASKS = 0.6
const AGENT_REPLY = 0.7
const TOOL_WORK = 0.5

interface Neighbour {
  other: Passage
  share: number
  isPrompt: boolean
}

function strengthOf(term: string, { terms }: Passage): number {
  const count = terms.filter(own => own === term).length
  const lengthFactor = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / USUAL_LENGTH
  return (count * (SATURATION + 1)) / (count + SATURATION * lengthFactor)
}

function neighboursOf(passage: Passage, passages: Map<number, Passage>): Neighbour[] {
  if (passage.toolWork) return []
  const around: Neighbour[] = []
  for (const { offset, share } of NEIGHBOURS) {
    const other = passages.get(passage.id + offset)
    if (other?.sessionId !== passage.sessionId || other.toolWork) continue
    const isPrompt = offset === -1 && answers(passage, other)
    around.push({ other, isPrompt, share: isPrompt ? ANSWER_SHARE : share })
  }
  return around
}

function priorOf(passage: Passage, period?: Period): number {
  let factor = 1
  if (passage.toolWork) factor *= TOOL_WORK
  else if (passage.role === 'assistant') factor *= AGENT_REPLY
  if (period && passage.timestamp >= period.from && passage.timestamp < period.to) factor *= IN_PERIOD
  return onlyAsks(passage) ? factor * ONLY_ASKS : factor
}

function scorePassage(passage: Passage, passages: Map<number, Passage>, terms: WeightedTerm[], period?: Period): Match {
  const around = neighboursOf(passage, passages)
  const own: WeightedTerm[] = []
  const nearby: WeightedTerm[] = []
  let score = 0
  for (const term of terms) {
    const direct = strengthOf(term.term, passage)
    let borrowed = 0
    for (const { other, share } of around) if (share > borrowed && other.terms.includes(term.term)) borrowed = share
    if (direct > 0) own.push(term)
    else if (borrowed > 0) nearby.push(term)
    score += term.weight * (direct > 0 ? direct + ECHO_SHARE * borrowed : borrowed)
  }
  const prompt = around.find(({ isPrompt }) => isPrompt)?.other
  const prior = priorOf(passage, period)
  return { passage, own, nearby, prompt, prior, score: score * prior }
}

/** Scores the passages of `pool`, and the one after each, which may be its answer. */
export function scorePool(index: PassageIndex, pool: number[], terms: WeightedTerm[], period?: Period): Match[] {
  const withNeighbours = new Set(pool.flatMap(id => [id, ...NEIGHBOURS.map(({ offset }) => id + offset)]))
  const passages = new Map(index.load([...withNeighbours]).map(passage => [passage.id, passage]))
  return [...new Set(pool.flatMap(id => [id, id + 1]))]
    .flatMap(id => passages.get(id) ?? [])
    .map(passage => scorePassage(passage, passages, terms, period))
}
