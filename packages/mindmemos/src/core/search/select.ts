import { fingerprint } from '../context.ts'
import { termsHeld } from './floor.ts'
import { onlyAsks, statesAnything } from './questions.ts'
import type { Match } from './types.ts'
import { isUpdate } from './updates.ts'

/** A conversation that holds one good match is likely to hold the rest of the story. */
const SESSION_SHARE = 0.25
/** Some match this near the top must clear the floor, or the query is about something else. */
const FLOOR_DEPTH = 5
// Shares of the best score.
const WITH_EVIDENCE = 0.25
const WITHOUT_EVIDENCE = 0.5
const RIVAL = 0.4
/** The agent's statement can overrule the user's, but not one by another speaker or from outside a named period. */
const RIVAL_STANDING = 0.7

const bestFirst = (a: Match, b: Match): number => b.score - a.score || b.passage.id - a.passage.id
const newestFirst = ({ passage: a }: Match, { passage: b }: Match): number => b.timestamp - a.timestamp || b.id - a.id

function favourGoodSessions(matches: Match[]): Match[] {
  const best = new Map<string, number>()
  for (const { passage, score } of matches)
    best.set(passage.sessionId, Math.max(best.get(passage.sessionId) ?? 0, score))
  return matches.map(match => ({
    ...match,
    score: match.score + SESSION_SHARE * (best.get(match.passage.sessionId) ?? 0),
  }))
}

/** Statements that match on all the words that the best one does, or update it, are rivals. The newest is likeliest true. */
function newestRival(ranked: Match[], shown: Match[]): Match | undefined {
  const [best] = shown
  if (!best) return undefined
  const topic = termsHeld(best).filter(term => term.specific)
  const restates = (match: Match): boolean =>
    match.score >= RIVAL * best.score &&
    topic.every(term => match.own.includes(term)) &&
    shown.includes(match) &&
    statesAnything(match.passage)
  const isRival = (match: Match): boolean =>
    match.standing >= RIVAL_STANDING * best.standing && (restates(match) || isUpdate(match, best, topic))
  const statements = ranked.filter(isRival)
  // The agent's reply to a statement, a question or an order repeats what is known and is no news.
  function isRepeat({ passage, prompt }: Match): boolean {
    if (passage.role !== 'assistant') return false
    if (prompt && onlyAsks(prompt)) return true
    const before = ranked.find(other => other.passage.role === 'user' && other.passage.id === passage.id - 1)
    return before !== undefined && (statements.includes(before) || !statesAnything(before.passage))
  }
  return statements.filter(match => !isRepeat(match)).sort(newestFirst)[0]
}

function withoutCopies(ranked: Match[]): Match[] {
  const copies = Map.groupBy(ranked, ({ passage }) => fingerprint(passage.text))
  return [...copies.values()].flatMap(group => group.sort(newestFirst).slice(0, 1))
}

/** The matches worth showing, best first. A neighbour's words help to rank a passage, but never get it in alone. */
export function selectMatches(matches: Match[], clearsFloor: (match: Match) => boolean): Match[] {
  const ranked = favourGoodSessions(matches.filter(match => termsHeld(match).length > 0)).sort(bestFirst)
  if (!ranked.slice(0, FLOOR_DEPTH).some(clearsFloor)) return []
  const bestScore = ranked[0]?.score ?? 0
  const isWorthShowing = (match: Match): boolean =>
    clearsFloor(match)
      ? match.score >= WITH_EVIDENCE * bestScore
      : match.score >= WITHOUT_EVIDENCE * bestScore && termsHeld(match).some(term => term.specific)
  const shown = ranked.filter(isWorthShowing)
  const newest = newestRival(ranked, shown)
  return withoutCopies(newest ? [newest, ...shown.filter(match => match !== newest)] : shown)
}
