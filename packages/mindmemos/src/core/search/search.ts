// Searches one project's conclusions.
import { fingerprint } from '../context.ts'
import { roughRanking, weighTerms } from './candidates.ts'
import { matchingPart } from './excerpts.ts'
import { closestFact, floorFor, termsHeld } from './floor.ts'
import { isEarlierAsking, isTold, isUserStatement } from './questions.ts'
import type { Reading } from './reading.ts'
import { type Claim, revisionFinder } from './revisions.ts'
import { scorePool } from './score.ts'
import { firstOfEachMessage, selectMatches } from './select.ts'
import { MARKS, specificIn } from './terms.ts'
import { partitionOf } from './slots.ts'
import {
  type IsHidden,
  type Likeness,
  type Match,
  newestFirst,
  type PassageIndex,
  SHORT_CHARS,
  type WeightedTerm,
} from './types.ts'

const POOL_SIZE = 40
/** The user's own statements get these places too, so that the agent's repeats cannot crowd them out. */
const STATEMENT_POOL_SIZE = 15
const MAX_STATEMENT_PLACES = 100
const ALIKE_POOL_SIZE = 20
/** This session's own talk matches best and is hidden, so the pool is filled from as far down as this. */
const MAX_POOL_DEPTH = 800
const CLAIM_TOKENS = 40
const MAX_REVISIONS = 3

export interface Search {
  reading: Reading
  topK: number
  isHidden?: IsHidden
  /** The passages that are closest in meaning, by slot, the closest first. */
  alike?: Map<number, Likeness>
}

/** What to show, best first. `revises` marks a passage that is there for correcting the one after it. */
export type Found = Match & { revises?: true }

function gather(index: PassageIndex, search: Search): Match[] {
  const { reading, topK, isHidden, alike = new Map<number, Likeness>() } = search
  const terms = weighTerms(index, reading.terms)
  const isUsable = (match: Match): boolean =>
    !isHidden?.(match.passage) && (reading.literal || !isEarlierAsking(match, reading.text))
  const size = POOL_SIZE + 2 * topK
  const closest = [...alike.keys()]
    .filter(slot => index.partitions.includes(partitionOf(slot)))
    .slice(0, ALIKE_POOL_SIZE)
  const bestMarked = (mark: string, among: WeightedTerm[]): number[] => {
    const marked = among.map(term => ({ ...term, slots: index.marked(term.term, mark, MAX_STATEMENT_PLACES) }))
    return roughRanking(index, marked, STATEMENT_POOL_SIZE)
  }
  const extra = [
    ...bestMarked(MARKS.userStatement, specificIn(terms)),
    ...(reading.isQuestion ? bestMarked(MARKS.shortFact, terms) : []),
    ...closest,
  ]
  const found = new Map<number, Match>()
  for (let from = 0; from < MAX_POOL_DEPTH; from += size) {
    const next = roughRanking(index, terms, from + size).slice(from)
    const scored = scorePool(index, from === 0 ? [...next, ...extra] : next, terms)
    const usable = scored.filter(isUsable)
    for (const match of usable) found.set(match.passage.slot, { ...match, likeness: alike.get(match.passage.slot) })
    if (scored.length - usable.length < size / 2) break
  }
  const isOnSubject = (match: Match): boolean => termsHeld(match).some(({ term }) => reading.subject.includes(term))
  return [...found.values()].filter(match => reading.subject.length === 0 || isOnSubject(match))
}

/** Puts each match's corrections before it, newest first. A match goes when the model can already see its correction. */
function withRevisions(index: PassageIndex, shown: Match[], { reading, topK, isHidden }: Search): Found[] {
  const revisionOf = revisionFinder(index)
  function chainOf(match: Match): Found[] {
    const chain: Found[] = [match]
    let { passage } = match
    // A long passage says many things, and without shared words there is no telling which of them was asked for.
    if (passage.text.length > SHORT_CHARS && specificIn(match.own).length < 2) return chain
    while (chain.length <= MAX_REVISIONS) {
      const claim: Claim = {
        passage,
        held: termsHeld(match),
        text: matchingPart(passage.text, match.own, CLAIM_TOKENS),
      }
      const revision = revisionOf(claim)
      if (!revision) break
      passage = revision.passage
      const known = shown.find(other => other.passage.id === revision.passage.id)
      const newer = known ?? { ...match, passage, prompt: undefined }
      if (!revision.isSure && (chain.length > 1 || isHidden?.(passage))) return chain
      if (!revision.isSure) return reading.onRequest || topK === 1 ? [match, newer] : [newer, match]
      if (isHidden?.(passage)) return []
      chain.unshift({ ...newer, revises: true })
    }
    return chain
  }
  // The user's own statement is checked even when the agent's repeats of it fill the list.
  const told = shown.find(({ passage }) => isUserStatement(passage))
  const chains = new Map([...shown.slice(0, topK), ...(told ? [told] : [])].map(match => [match, chainOf(match)]))
  const repeatsTold = told && shown[0]?.passage.role === 'assistant' && shown[0].own.length <= told.own.length + 1
  const leading = repeatsTold ? (chains.get(told) ?? []).filter(match => match.revises) : []
  return firstOfEachMessage([...leading, ...[...chains.values()].flat()]).slice(0, topK)
}

/**
 * A model believes what it reads first, and work moves on, so the newest comes first. Corrections, and facts that the
 * user told and that match best, stay ahead: the agent's later words may only repeat an old value.
 */
export function latestFirst<F extends Found>(found: F[]): F[] {
  const leadEnd = found.findIndex(match => !match.revises && !isTold(match.passage))
  if (leadEnd < 0) return found
  const rest = found
    .slice(leadEnd)
    .sort((a, b) => Number(!a.revises) - Number(!b.revises) || newestFirst(a.passage, b.passage))
  return [...found.slice(0, leadEnd), ...rest]
}

/** The best passages for a query, or none when nothing in the index is about it. */
export function searchIndex(index: PassageIndex, search: Search): Found[] {
  const { reading, topK } = search
  if (index.size === 0 || !reading.terms.some(term => term.specific)) return []
  const matches = gather(index, search)
  const shown = selectMatches(matches, reading, floorFor(reading, index))
  const found = withRevisions(index, shown, search)
  const fact = reading.isQuestion && topK > 1 ? closestFact(matches, reading) : undefined
  if (!fact) return found
  const second = found.findIndex(match => !match.revises) + 1
  const isFact = ({ passage }: Match): boolean => fingerprint(passage.text) === fingerprint(fact.passage.text)
  if (found.slice(0, second).some(isFact)) return found
  const rest = found.slice(second).filter(match => !isFact(match))
  return firstOfEachMessage([...found.slice(0, second), ...withRevisions(index, [fact], search), ...rest]).slice(
    0,
    topK,
  )
}
