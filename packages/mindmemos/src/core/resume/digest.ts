// Picks the turns that tell a stretch of work, and writes each as one memory.
import { oneLine } from '@dsh-mind/shared/text/clip'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { cutToTokens, tokensOf } from '../banner.ts'
import { passageId } from '../ids.ts'
import { cue } from '../search/language.ts'
import { withoutColours } from '../search/passages.ts'
import { sentencesOf } from '../search/questions.ts'
import { isSameMessage, type Passage } from '../search/types.ts'
import type { Hit, TurnWork } from '../types.ts'
import { localDate, localTime } from './dates.ts'
import { resumeIntentOf } from './intent.ts'

const LEFT_TO_DO = cue('leftToDo')
const GO_ON = cue('goOn')
const SMALL_TALK = cue('smallTalk')
const REQUEST_TOKENS = 45
const ANSWER_TOKENS = 60
const LEFT_TOKENS = 60
const MAX_FILES = 8
/** A last session with fewer turns than this may have been an aside, so the one before is told too. */
const FULL_SESSION_TURNS = 2

/** A request with its last answer. Each is a whole message. */
export interface Exchange {
  request: Passage
  answer?: Passage
}

function exchangesOf(session: Passage[]): Exchange[] {
  const exchanges: Exchange[] = []
  for (const passage of session) {
    const last = exchanges.at(-1)
    const side = passage.role === 'assistant' ? 'answer' : 'request'
    const open = last?.[side]
    if (last && open && isSameMessage(open, passage)) last[side] = { ...open, text: open.text + passage.text }
    else if (side === 'answer' && last) last.answer = passage
    // What the user adds in mid-turn belongs to the turn's request.
    else if (last && !last.answer && passage.seq !== null && last.request.turnId === passage.turnId)
      last.request = { ...last.request, text: `${last.request.text}\n${passage.text}` }
    else exchanges.push({ request: passage })
  }
  return exchanges
}

/** Asking where we were is no work, and neither is a greeting, unless files changed. */
function isWork(exchange: Exchange, workOf: (exchange: Exchange) => TurnWork): boolean {
  const { request, answer } = exchange
  if (!answer) return request.seq !== null
  const isSmallTalk = SMALL_TALK.test(toSimplified(request.text))
  const onlyLooksBack = resumeIntentOf(request.text)?.isBare && !GO_ON.test(request.text)
  return !(isSmallTalk || onlyLooksBack) || workOf(exchange).files.length > 0
}

/** At most `count` exchanges, newest first: of each session its two ends, and then back from its end. */
export function chooseExchanges(
  passages: Passage[],
  isShown: (exchange: Exchange) => boolean,
  count: number,
  span: 'latest' | 'all',
  workOf: (exchange: Exchange) => TurnWork,
): Exchange[] {
  const said = passages.filter(({ isNote }) => !isNote)
  const order = new Map(said.map(({ id }, index) => [id, index]))
  const placeOf = ({ request }: Exchange): number => order.get(request.id) ?? 0
  let sessions = Array.from(Map.groupBy(said, ({ sessionId }) => sessionId).values(), session =>
    exchangesOf(session)
      .filter(exchange => isShown(exchange) && isWork(exchange, workOf))
      .reverse(),
  )
    .filter(session => session.length > 0)
    .sort(([a], [b]) => placeOf(b as Exchange) - placeOf(a as Exchange))
  if (span === 'latest') sessions = sessions.slice(0, (sessions[0]?.length ?? 0) < FULL_SESSION_TURNS ? 2 : 1)
  else sessions.sort((a, b) => b.length - a.length)
  return sessions
    .flatMap(session => {
      const ends = [...session.slice(0, 1), ...session.slice(-1)]
      // Where the work stands is at a session's end, and what it was about is at its start.
      const byWorth = new Set([...(span === 'latest' ? ends : ends.reverse()), ...session])
      return Array.from(byWorth, (exchange, round) => ({ exchange, round }))
    })
    .sort((a, b) => a.round - b.round)
    .slice(0, count)
    .map(({ exchange }) => exchange)
    .sort((a, b) => placeOf(b) - placeOf(a))
}

const brief = (text: string, tokens: number): string => cutToTokens(oneLine(withoutColours(text)), tokens)

/** The start of an answer, and the part that says what is left. */
function answerLine(text: string): string {
  if (tokensOf(text) <= ANSWER_TOKENS + LEFT_TOKENS) return brief(text, Infinity)
  const sentences = sentencesOf(text)
  let read = 0
  const left = sentences.findIndex(
    each => (read += tokensOf(each)) > ANSWER_TOKENS && LEFT_TO_DO.test(toSimplified(each)),
  )
  if (left < 0) return brief(text, 1.5 * ANSWER_TOKENS)
  return `${brief(sentences.slice(0, left).join(''), ANSWER_TOKENS)} ${brief(sentences.slice(left).join(''), LEFT_TOKENS)}`
}

/** `later` is what the user has since said against the request. */
export function exchangeHit(
  { request, answer }: Exchange,
  { files, branch, todos = [] }: TurnWork,
  later?: Passage,
): Hit {
  const more = files.length > MAX_FILES ? ` and ${files.length - MAX_FILES} more` : ''
  const lines = [
    `${request.role === 'assistant' ? 'Agent' : 'User'}: ${brief(request.text, REQUEST_TOKENS)}`,
    todos.length > 0 && `Left to do: ${brief(todos.join('; '), LEFT_TOKENS)}`,
    files.length > 0 && `Changed: ${oneLine(files.slice(0, MAX_FILES).join(', '))}${more}`,
    answer && `Agent: ${answerLine(answer.text)}`,
    later && `Later, on ${localDate(later.timestamp)}, the user said: ${brief(later.text, REQUEST_TOKENS)}`,
  ]
  return {
    id: passageId(request.id),
    memory: lines.filter(Boolean).join('\n'),
    kind: 'turn',
    sessionId: request.sessionId,
    date: localDate(request.timestamp),
    time: localTime(request.timestamp),
    branch,
  }
}
