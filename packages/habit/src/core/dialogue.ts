// Finds a session's corrections, each with what the agent had done before it.
import { classifyMessage } from '@dsh-mind/shared/corrections/is-correction'
import { typedProse } from '@dsh-mind/shared/corrections/prose'
import type { AssistantEvent, Message, MindEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { PRIVATE_MARK, withoutPrivate } from '@dsh-mind/shared/secrets/private'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { findChangeOfMind } from './change-of-mind/detect.ts'
import { isEvidenceOf } from './recurrence.ts'
import { correctionText } from './texts.ts'
import type { Correction, Habit, ModelRoute } from './types.ts'

const HELD_CALLS = 3
const SAID_CHARS = 160
const CALL_CHARS = 50
/** A shorter text, such as "ok", says nothing of the habit that it once was evidence for. */
const MIN_REPEAT_CHARS = 8

const GO_ON = pattern(
  /^\P{L}*(?:(?:ok(?:ay)?|yes|sorry|oops|please|continue|go on|go ahead|keep going|carry on|proceed|resume|retry|try again|好的?|请?继续吧?|重试|抱歉)\P{L}*){0,4}$/iu,
  ['Sorry, continue.', '继续', '?'],
  ['Continue with bun', 'Pas comme ça'],
)

/** What the user wrote, with what the agent had done. The texts are the host's own, and are cut only when stored. */
export interface Utterance {
  id: string
  text: string
  time: number
  agent: Pick<Dialogue, 'said' | 'calls' | 'route'>
  /** How it came, for the judge, unless it was a plain message. */
  occasion?: string
}

/** What one session's next message is read against. */
export interface Dialogue {
  /** Turn numbers go on in a resumed or forked session, so only turn 1 has a first message. */
  opening: boolean
  said: string
  calls: AssistantEvent['calls']
  replyId?: string
  route?: ModelRoute
  /** The agent has answered since the last human message. */
  answered: boolean
  /** The user stopped the last turn. */
  stopped: boolean
  /** The user marked some text as private. The agent may repeat it, so its words and calls are no longer kept. */
  hasPrivate?: boolean
  lastMessage?: Utterance
}

export interface Detected extends Pick<Correction, 'kind' | 'text' | 'context' | 'at' | 'route'> {
  /** The id of the message, answer or thumb. */
  sourceId: string
}

export interface DetectionInput {
  extraPhrases: string[]
  habitsInForce(): Habit[]
}

export const newDialogue = (): Dialogue => ({ opening: false, said: '', calls: [], answered: false, stopped: false })

export function noteAssistant(dialogue: Dialogue, event: AssistantEvent): void {
  const earlier = dialogue.answered ? dialogue : newDialogue()
  dialogue.calls = [...earlier.calls, ...event.calls].slice(-HELD_CALLS)
  dialogue.said = event.text.trim() ? event.text : earlier.said
  dialogue.replyId = event.id
  dialogue.route = event.route ?? dialogue.route
  dialogue.answered = true
  dialogue.stopped = event.interrupted
}

const agentOf = ({ said, calls, route, hasPrivate }: Dialogue, isKnown = true): Utterance['agent'] =>
  isKnown && !hasPrivate ? { said, calls, route } : { said: '', calls: [], route }

export function noteMessage(dialogue: Dialogue, { id, text }: Message, time: number): Utterance {
  const occasion = dialogue.stopped ? 'was stopped by the user' : undefined
  const lastMessage = { id, text, time, agent: agentOf(dialogue), occasion }
  const hasPrivate = dialogue.hasPrivate || withoutPrivate(text) !== text
  Object.assign(dialogue, { opening: false, answered: false, stopped: false, hasPrivate, lastMessage })
  return lastMessage
}

/** `bash {"command":"ls"…` becomes `bash ls`. The first argument is the command or the path. */
function briefCall(call: Dialogue['calls'][number]): string {
  const value = /^\{\s*"\w+":\s*"((?:[^"\\]|\\.){0,4000})/.exec(call.arguments)?.[1]
  const unescaped = value?.replace(/\\(.)/g, (_, char: string) => ('nrt'.includes(char) ? ' ' : char))
  return excerpt(`${call.name} ${unescaped ?? call.arguments}`, CALL_CHARS)
}

export function toDetected(utterance: Utterance, kind: Detected['kind'], phrases: string[]): Detected {
  const { id, text, time, agent, occasion } = utterance
  const { said, calls } = agent
  const context = [
    occasion,
    calls.length > 0 && `ran ${calls.map(briefCall).join('; ')}`,
    said && `said: ${excerpt(said, SAID_CHARS, { keep: 'end' })}`,
  ]
  return {
    sourceId: id,
    kind,
    text: correctionText(withoutPrivate(text), phrases),
    context: context.filter(Boolean).join(' | '),
    at: time,
    route: agent.route,
  }
}

/** `isObjection` is true when the occasion alone makes it a signal, in any language. */
function classify(utterance: Utterance, input: DetectionInput, first: boolean, isObjection: boolean): Detected[] {
  const text = withoutPrivate(utterance.text)
  const typed = typedProse(text) ?? ''
  const objects = isObjection && !GO_ON.test(text.slice(0, 200).replaceAll(PRIVATE_MARK, ''))
  const habits = input.habitsInForce().filter(habit => (habit.activeSince ?? 0) <= utterance.time)
  const change = findChangeOfMind(typed, habits)
  if (change) return [toDetected(utterance, 'change', [change])]
  const isRepeat = typed.length >= MIN_REPEAT_CHARS && habits.some(habit => isEvidenceOf(habit, typed))
  const kind =
    classifyMessage(text, { first, previous: utterance.agent.said }, input.extraPhrases) ??
    (isRepeat || objects ? 'correction' : undefined)
  return kind ? [toDetected(utterance, kind, input.extraPhrases)] : []
}

/** Follows a session's events, live or logged, and gives the signals among them. */
export function detectSignals(dialogue: Dialogue, event: MindEvent, input: DetectionInput): Detected[] {
  const { time } = event
  if (event.kind === 'turn-start') dialogue.opening = event.turn <= 1
  if (event.kind === 'turn-end') dialogue.stopped = event.reason === 'interrupted'
  if (event.kind === 'assistant') noteAssistant(dialogue, event)
  if (event.kind === 'feedback' && event.rating === 'negative') {
    const id = event.messageId ?? ''
    const agent = agentOf(dialogue, id === dialogue.replyId)
    return classify({ id, text: event.text, time, agent, occasion: 'got a thumbs-down' }, input, false, true)
  }
  if (event.kind === 'tool') {
    return (event.answers ?? []).flatMap(({ question, typed = '' }) => {
      const occasion = dialogue.hasPrivate ? 'asked a question' : `asked: ${excerpt(question, SAID_CHARS)}`
      return classify(
        { id: event.callId, text: typed, time, agent: agentOf(dialogue, false), occasion },
        input,
        false,
        false,
      )
    })
  }
  if (event.kind !== 'message' || event.author !== 'human') return []

  const first = dialogue.opening && !dialogue.answered
  const { stopped } = dialogue
  return classify(noteMessage(dialogue, event, time), input, first, stopped)
}
