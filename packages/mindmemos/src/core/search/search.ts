import { passageId } from '../ids.ts'
import { type Query, wholeQuery } from '../query.ts'
import type { Hit } from '../types.ts'
import { roughRanking, weighTerms } from './candidates.ts'
import { type Period, periodIn } from './dates.ts'
import { floorFor, termsHeld } from './floor.ts'
import { isEarlierAsking } from './questions.ts'
import { scorePool } from './score.ts'
import { selectMatches } from './select.ts'
import { type QueryTerm, queryTerms } from './terms.ts'
import type { IsHidden, Match, PassageIndex } from './types.ts'

const POOL_SIZE = 40
const WIDE_POOL_SIZE = 800

function hitOf(match: Match): Hit {
  const { id, text, role, timestamp } = match.passage
  const hit = { id: passageId(id), memory: text, role, date: new Date(timestamp).toISOString().slice(0, 10) }
  if (match.own.some(term => term.specific)) return hit
  return { ...hit, about: [...new Set(termsHeld(match).map(({ word }) => word))].join(' ') }
}

/** A follow-up's own words, such as "cheaper", fit many subjects, so a hit must be about the earlier one. */
function isOnSubject({ subject = '' }: Query): (match: Match) => boolean {
  const topics = new Set(queryTerms(subject).flatMap(({ term, specific }) => (specific ? term : [])))
  return match => topics.size === 0 || termsHeld(match).some(({ term }) => topics.has(term))
}

/** A date narrows the search by time, so its words are left out unless there are no others. */
function termsToSearch(query: Query, period?: Period): QueryTerm[] {
  const terms = queryTerms(wholeQuery(query))
  const dateTerms = new Set(queryTerms(period?.text ?? '').map(({ term }) => term))
  const undated = terms.filter(({ term }) => !dateTerms.has(term))
  if (undated.some(term => term.specific)) return undated
  return query.literal ? terms.map(term => ({ ...term, specific: true })) : terms
}

/** The best passages for a query, or none when nothing in the index is about it. */
export function searchIndex(index: PassageIndex, query: Query, topK: number, isHidden?: IsHidden): Hit[] {
  const period = periodIn(query.text)
  const asked = termsToSearch(query, period)
  if (!asked.some(term => term.specific)) return []
  const terms = weighTerms(index, asked)
  const ranking = roughRanking(terms)
  const clearsFloor = floorFor(asked, index.size)
  const isUsable = (match: Match): boolean =>
    !isHidden?.(match.passage) && (query.literal === true || !isEarlierAsking(match, query.text))

  function inPool(size: number): Hit[] {
    const scored = scorePool(index, ranking.slice(0, size), terms, period)
    const usable = scored.filter(isUsable)
    const best = selectMatches(usable.filter(isOnSubject(query)), clearsFloor)
    // Earlier askings, and this session's own talk, match best and can crowd the answer out of a small pool.
    const isCrowdedOut = best.length === 0 && size < WIDE_POOL_SIZE && scored.length - usable.length > size / 2
    return isCrowdedOut ? inPool(WIDE_POOL_SIZE) : best.slice(0, topK).map(hitOf)
  }
  return inPool(POOL_SIZE + 2 * topK)
}
