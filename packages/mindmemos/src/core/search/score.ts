// Scores passages by the query's words: BM25, with a share for the words of the passages around.
import { answers, isUserStatement } from './questions.ts'
import { isSameMessage, type Match, type Passage, SHORT_CHARS, type PassageIndex, type WeightedTerm } from './types.ts'

// BM25's two parameters, set low: repeating a word, or being brief, says little about a chat message.
const SATURATION = 0.8
const LENGTH_EFFECT = 0.3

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

// Factors on the score. A short reply mostly repeats the user, and a long request is mostly orders and pasted logs.
const STATES_NOTHING = 0.6
const SHORT_REPLY = 0.7
const LONG_REQUEST = 0.75

function strengthOf(term: string, { terms }: Passage, usualLength: number): number {
  let count = 0
  for (const own of terms) if (own === term) count++
  const lengthFactor = 1 - LENGTH_EFFECT + (LENGTH_EFFECT * terms.length) / usualLength
  return (count * (SATURATION + 1)) / (count + SATURATION * lengthFactor)
}

function priorOf(passage: Passage): number {
  const isShort = passage.text.length <= SHORT_CHARS
  if (passage.isNote) return 1
  if (passage.role === 'assistant') return isShort ? SHORT_REPLY : 1
  return (isShort ? 1 : LONG_REQUEST) * (isUserStatement(passage) ? 1 : STATES_NOTHING)
}

function scorePassage(
  passage: Passage,
  bySlot: Map<number, Passage>,
  terms: WeightedTerm[],
  usualLength: number,
): Match {
  let prompt: Passage | undefined
  const around = NEIGHBOURS.flatMap(({ offset, share }) => {
    const other = bySlot.get(passage.slot + offset)
    if (other?.sessionId !== passage.sessionId || other.isNote || passage.isNote) return []
    if (offset !== -1 || isSameMessage(passage, other) || !answers(passage, other)) return { other, share }
    prompt = other
    return { other, share: ANSWER_SHARE }
  })
  const own: WeightedTerm[] = []
  const nearby: WeightedTerm[] = []
  let score = 0
  for (const term of terms) {
    const direct = strengthOf(term.term, passage, usualLength)
    let borrowed = 0
    for (const { other, share } of around) if (share > borrowed && other.terms.includes(term.term)) borrowed = share
    if (direct > 0) own.push(term)
    else if (borrowed > 0) nearby.push(term)
    score += term.weight * (direct > 0 ? direct + ECHO_SHARE * borrowed : borrowed)
  }
  return { passage, own, nearby, prompt, score: score * priorOf(passage) }
}

/** Scores the passages of `pool`, and the one after each, which may be its answer. */
export function scorePool(index: PassageIndex, pool: number[], terms: WeightedTerm[]): Match[] {
  const loaded = index.load([
    ...new Set(pool.flatMap(slot => [slot, ...NEIGHBOURS.map(({ offset }) => slot + offset)])),
  ])
  const bySlot = new Map(loaded.map(passage => [passage.slot, passage]))
  const usualLength = loaded.reduce((sum, passage) => sum + passage.terms.length, 1) / loaded.length
  return [...new Set(pool.flatMap(slot => [slot, slot + 1]))]
    .flatMap(slot => bySlot.get(slot) ?? [])
    .map(passage => scorePassage(passage, bySlot, terms, usualLength))
}
