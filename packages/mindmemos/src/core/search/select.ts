import { fingerprint } from '../context.ts'
import { termsHeld } from './floor.ts'
import { onlyAsks } from './questions.ts'
import type { Match } from './types.ts'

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

/** Statements that match on all the words that the best one does are rivals, and the newest is likeliest still true. */
function preferNewer(ranked: Match[]): Match[] {
  const [best] = ranked
  if (!best) return ranked
  const topic = termsHeld(best).filter(term => term.specific)
  const isRival = (match: Match): boolean =>
    match.score >= RIVAL * best.score &&
    match.standing >= RIVAL_STANDING * best.standing &&
    !onlyAsks(match.passage) &&
    topic.every(term => match.own.includes(term))
  const statements = ranked.filter(isRival)
  // The agent's reply to a statement, or to a question, repeats what is known and is no news.
  const isRepeat = ({ passage, prompt }: Match): boolean =>
    passage.role === 'assistant' &&
    ((prompt && onlyAsks(prompt)) ||
      statements.some(other => other.passage.role === 'user' && other.passage.id === passage.id - 1))
  const [newest] = statements.filter(match => !isRepeat(match)).sort(newestFirst)
  return newest ? [newest, ...ranked.filter(match => match !== newest)] : ranked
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
  return withoutCopies(preferNewer(ranked.filter(isWorthShowing)))
}
