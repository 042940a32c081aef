// Chooses the matches to show, and their order.
import { fingerprint } from '../context.ts'
import { bringsUpFact, termsHeld } from './floor.ts'
import { addsTo, isTelling, isTold, isUserStatement, statesAnything } from './questions.ts'
import type { Reading } from './reading.ts'
import { specificIn } from './terms.ts'
import { isSameMessage, type Match, newestFirst, SHORT_CHARS } from './types.ts'

/** A question may be about any time and has one answer somewhere. New work mostly builds on the latest sessions. */
const BY_PROMPT = {
  question: { recency: 0.15, similarity: 0.3, depth: 5, sureShare: 0.4, unsureShare: 0.6 },
  work: { recency: 1, similarity: 0.7, depth: 2, sureShare: 0.75, unsureShare: 0.4 },
} satisfies Record<string, Bars>

interface Bars {
  /** What the newest matching session gains, as a share of its score. */
  recency: number
  /** This close in meaning, a match needs no words. */
  similarity: number
  /** Some match this near the top must clear the floor, or the prompt is about something else. */
  depth: number
  /** The share of the best score that a match needs when it clears the floor, and when it does not. */
  sureShare: number
  unsureShare: number
}

/** Each older session keeps this share of the recency of the one after it. */
const RECENCY_DECAY = 0.6
/** A match gains this share of its session's best score, since one good match means that the rest is near. */
const SESSION_SHARE = 0.25
/** The factor for what was said in a period that the query names, or in the week after it. */
const IN_PERIOD = 2.5
const TOLD_WITHIN_MS = 7 * 86_400_000
/** Meaning adds 1 for the closest match, and nothing for one that is this much less similar. */
const SIMILARITY_SPAN = 0.25
/** The most that words add beside that. They count only past half of the query, since fewer are often chance. */
const WORDS_WEIGHT = 4
/** The share of the best score that is enough for a told fact that clears the floor. */
const FACT_SHARE = 0.4
/** A match with this share of the best one's score and words says the same thing. The newest of these come first. */
const RIVAL_SHARE = 0.7
const MAX_RIVALS = 2

const newerMatch = (a: Match, b: Match): number => newestFirst(a.passage, b.passage)
const bestScore = (matches: Match[]): number => Math.max(...matches.map(({ score }) => score))
const similarityOf = ({ likeness }: Match): number => likeness?.similarity ?? 0

function withTime(matches: Match[], { period }: Reading, { recency }: Bars): Match[] {
  const sessions = Map.groupBy(matches.toSorted(newerMatch), ({ passage }) => passage.sessionId)
  return [...sessions.values()].flatMap((session, age) => {
    const bonus = SESSION_SHARE * bestScore(session)
    return session.map(match => {
      const { timestamp } = match.passage
      const inPeriod = period && timestamp >= period.from && timestamp < period.to + TOLD_WITHIN_MS
      const factor = (1 + recency * RECENCY_DECAY ** age) * (inPeriod ? IN_PERIOD : 1)
      return { ...match, score: (match.score + bonus) * factor }
    })
  })
}

function withMeaning(matches: Match[], { terms, isQuestion }: Reading): Match[] {
  const closest = Math.max(...matches.map(similarityOf))
  if (closest <= 0) return matches
  const coverage = Math.max(...matches.map(({ own }) => specificIn(own).length)) / specificIn(terms).length
  const trust = isQuestion ? Math.max(0.01, 2 * coverage - 1) : 1
  const scale = (WORDS_WEIGHT * trust) / (bestScore(matches) || 1)
  return matches.map(match => ({
    ...match,
    score: scale * match.score + Math.max(0, 1 - (closest - similarityOf(match)) / SIMILARITY_SPAN),
  }))
}

/** One passage of each message, and the newest of those that say the same. */
function withoutRepeats(ranked: Match[]): Match[] {
  const copies = [...Map.groupBy(ranked, ({ passage }) => fingerprint(passage.text)).values()]
  return firstOfEachMessage(copies.flatMap(all => all.toSorted(newerMatch).slice(0, 1)))
}

export const firstOfEachMessage = <M extends Match>(matches: M[]): M[] =>
  matches.filter(({ passage }, rank) => matches.findIndex(other => isSameMessage(other.passage, passage)) === rank)

function newestRivalsFirst(shown: Match[]): Match[] {
  const [best] = shown
  const topic = specificIn(best ? termsHeld(best) : [])
  if (!best || topic.length === 0) return shown
  const weightOf = (terms: Match['own']): number => terms.reduce((sum, { weight }) => sum + weight, 0)
  const isRival = ({ passage, own, score }: Match): boolean => {
    const held = topic.filter(term => own.includes(term))
    // A statement of the user's that has all the words competes whatever its score.
    const isFull = held.length === topic.length && isUserStatement(passage) && passage.text.length <= SHORT_CHARS
    const isClose = score >= RIVAL_SHARE * best.score && weightOf(held) >= RIVAL_SHARE * weightOf(topic)
    // Among short statements, the missing word is the subject: production's port is not staging's.
    const lacksSubject = held.length < topic.length && passage.text.length <= SHORT_CHARS
    return isFull || (isClose && !lacksSubject && statesAnything(passage.text))
  }
  const rivals = shown.filter(match => (match === best && statesAnything(match.passage.text)) || isRival(match))
  // The agent's short reply repeats what it was told or has recalled, so it is no news beside the user's own words.
  const isUsers = rivals.some(({ passage }) => isUserStatement(passage))
  const isEcho = ({ passage }: Match): boolean =>
    isUsers && passage.role === 'assistant' && !passage.isNote && passage.text.length <= SHORT_CHARS
  const newest = rivals.filter(match => !isEcho(match)).sort(newerMatch)
  return [...new Set([...newest.slice(0, MAX_RIVALS), ...shown])]
}

/** Beside "uploads time out", a statement with only "uploads" is about something else. */
function withoutWeakerFacts(chosen: Match[]): Match[] {
  const told = chosen.filter(({ passage }) => isTold(passage))
  const isWeaker = (match: Match): boolean =>
    told.some(({ own }) => own.length > match.own.length && match.own.every(term => own.includes(term)))
  return chosen.filter(match => !told.includes(match) || match.likeness || !isWeaker(match))
}

/** A request is told with what came of it, and without a reply that only agrees. */
function withAnswers(chosen: Match[], all: Match[]): Match[] {
  const isEcho = ({ passage, prompt }: Match): boolean =>
    !!prompt && isTold(prompt) && chosen.some(other => other.passage.id === prompt.id) && !addsTo(passage, prompt)
  return chosen
    .flatMap(match => [
      match,
      ...all.filter(({ prompt }) => prompt?.id === match.passage.id && prompt.text.length <= SHORT_CHARS),
    ])
    .filter(match => !isEcho(match))
}

export function selectMatches(matches: Match[], reading: Reading, clearsFloor: (match: Match) => boolean): Match[] {
  const bars = reading.isQuestion ? BY_PROMPT.question : BY_PROMPT.work
  const isAlike = (match: Match): boolean => similarityOf(match) >= bars.similarity
  const isSure = (match: Match): boolean => isAlike(match) || clearsFloor(match)
  // To the model, "Noted." is close to any short query.
  const found = matches.filter(
    match => termsHeld(match).length > 0 || (isAlike(match) && match.passage.terms.some(isTelling)),
  )
  const ranked = withMeaning(withTime(found, reading, bars), reading).sort(
    (a, b) => b.score - a.score || newerMatch(a, b),
  )
  const best = bestScore(ranked)
  const facts = ranked.filter(match => match.score >= FACT_SHARE * best && bringsUpFact(match) && isSure(match))
  const isOnSubject = ranked.slice(0, bars.depth).some(isSure)
  const sure = isOnSubject ? ranked.filter(match => match.score >= bars.sureShare * best && isSure(match)) : []
  const sessions = new Set(sure.flatMap(({ passage }) => (isTold(passage) ? [] : passage.sessionId)))
  const isNear = (match: Match): boolean =>
    (reading.isQuestion ? isOnSubject : sessions.has(match.passage.sessionId)) &&
    match.score >= bars.unsureShare * best &&
    specificIn(termsHeld(match)).length > 0
  const chosen = ranked.filter(match => sure.includes(match) || facts.includes(match) || isNear(match))
  const shown = withoutRepeats(reading.onRequest ? chosen : withAnswers(withoutWeakerFacts(chosen), ranked))
  return reading.period ? shown : newestRivalsFirst(shown)
}
