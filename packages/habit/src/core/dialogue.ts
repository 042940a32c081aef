// Finds a session's corrections, each with what the agent had done before it.
import type { AssistantEvent, MindEvent } from '@dsh-mind/shared/events/types'
import { classifyMessage } from '@dsh-mind/shared/corrections/is-correction'
import { head, tail } from '@dsh-mind/shared/text/clip'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { correctionText } from './texts.ts'
import type { Correction, ModelRoute } from './types.ts'

/** More is held than stored, so that a secret is still whole when it is masked. */
const HELD_CHARS = 4000
const HELD_CALLS = 3
const SAID_CHARS = 160
const CALL_CHARS = 50

/** What one session's next message is read against. */
export interface Dialogue {
  /** Turn numbers go on in a resumed or forked session, so only turn 1 has a first message. */
  opening: boolean
  said: string
  calls: string[]
  route?: ModelRoute
  /** The agent has answered since the last human message. */
  answered: boolean
}

export type Detected = Pick<Correction, 'kind' | 'text' | 'context' | 'at' | 'route'>

export const newDialogue = (): Dialogue => ({ opening: false, said: '', calls: [], answered: false })

export function noteAssistant(dialogue: Dialogue, event: Pick<AssistantEvent, 'text' | 'calls' | 'route'>): void {
  const earlier = dialogue.answered ? dialogue : newDialogue()
  const calls = event.calls.slice(-HELD_CALLS).map(call => `${call.name} ${head(call.arguments, HELD_CHARS)}`)
  dialogue.calls = [...earlier.calls, ...calls].slice(-HELD_CALLS)
  dialogue.said = event.text.trim() ? tail(event.text, HELD_CHARS) : earlier.said
  dialogue.route = event.route ?? dialogue.route
  dialogue.answered = true
}

/** `bash {"command":"ls"…` becomes `bash ls`. The first argument is the command or the path. */
function briefCall(call: string): string {
  const [, name, value] = /^(\S*) \{\s*"\w+":\s*"((?:[^"\\]|\\.)*)/.exec(call) ?? []
  const unescaped = value?.replace(/\\(.)/g, (_, char: string) => ('nrt'.includes(char) ? ' ' : char))
  return excerpt(unescaped === undefined ? call : `${name} ${unescaped}`, CALL_CHARS)
}

function agentSlice({ said, calls }: Dialogue): string {
  const parts = [calls.length > 0 && `ran ${calls.map(briefCall).join('; ')}`]
  if (said) parts.push(`said: ${excerpt(said, SAID_CHARS, { keep: 'end' })}`)
  return parts.filter(Boolean).join(' | ')
}

/** Follows a session's events, live or logged, and gives the corrections among them. */
export function detectCorrection(dialogue: Dialogue, event: MindEvent, extraPhrases: string[]): Detected | undefined {
  if (event.kind === 'turn-start') dialogue.opening = event.turn <= 1
  if (event.kind === 'assistant') noteAssistant(dialogue, event)
  if (event.kind !== 'message' || event.author !== 'human') return undefined

  const first = dialogue.opening && !dialogue.answered
  const kind = classifyMessage(event.text, { first, previous: dialogue.said }, extraPhrases)
  dialogue.opening = false
  dialogue.answered = false
  if (!kind) return undefined
  const text = correctionText(event.text, extraPhrases)
  return { kind, text, context: agentSlice(dialogue), at: event.time, route: dialogue.route }
}
