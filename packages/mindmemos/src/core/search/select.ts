import { fingerprint } from '../context.ts'
import { termsHeld } from './floor.ts'
import { onlyAsks, statesAnything } from './questions.ts'
import type { Match } from './types.ts'
import { isUpdate } from './updates.ts'

/** Some match this near the top must clear the floor, or the query is about something else. */
const FLOOR_DEPTH = 5
// The share of the best score that a hit needs: above the floor, below it, and to come first for being newer.
const WITH_EVIDENCE = 0.25
const WITHOUT_EVIDENCE = 0.5
const RIVAL = 0.4
/** The agent's statement can overrule the user's, but not one from outside a named period. */
const RIVAL_PRIOR = 0.7

const bestFirst = (a: Match, b: Match): number => b.score - a.score || b.passage.id - a.passage.id
const newestFirst = ({ passage: a }: Match, { passage: b }: Match): number => b.timestamp - a.timestamp || b.id - a.id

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
    match.prior >= RIVAL_PRIOR * best.prior && (restates(match) || isUpdate(match, best, topic))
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

const withoutCopies = (ranked: Match[]): Match[] =>
  [...Map.groupBy(ranked, ({ passage }) => fingerprint(passage.text)).values()].flatMap(
    all => all.sort(newestFirst)[0] ?? [],
  )

/** The matches worth showing, best first. */
export function selectMatches(matches: Match[], clearsFloor: (match: Match) => boolean): Match[] {
  const ranked = matches.filter(match => termsHeld(match).length > 0).sort(bestFirst)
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
