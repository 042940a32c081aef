// Follows sessions, and stores their corrections as signals.
import { createHash } from 'node:crypto'
import type { AssistantEvent, MessageEvent, MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import QuickLRU from 'quick-lru'
import { type Detected, detectCorrection, type Dialogue, newDialogue, noteAssistant } from '../core/dialogue.ts'
import { enqueue, liveSignals } from '../core/queue.ts'
import type { Correction, ModelRoute } from '../core/types.ts'
import type { Deps } from './deps.ts'

export interface Capture {
  applyEvent(session: SessionInfo, event: MindEvent): void
  routeOf(this: void, session: string): ModelRoute | undefined
}

export function correctionOf(detected: Detected, message: MessageEvent, session: SessionInfo): Correction {
  const id = createHash('sha256').update(`${message.id} ${message.time} ${detected.text}`).digest('hex').slice(0, 12)
  return { ...detected, id, sessionId: session.id, project: projectOf(session.cwd) }
}

export const queue = ({ store, options }: Deps, found: Correction[], scanned: boolean): ReturnType<typeof enqueue> =>
  store.update(state => {
    state.signals = liveSignals(state, options, Date.now())
    return enqueue(state, found, scanned)
  })

export function createCapture(deps: Deps, lastReply: (session: SessionInfo) => AssistantEvent | undefined): Capture {
  // The web app never ends a session, so idle ones are dropped, and read again from their history.
  const dialogues = new QuickLRU<string, Dialogue>({ maxSize: 200 })

  function open(session: SessionInfo, event: MindEvent): Dialogue {
    const dialogue = newDialogue()
    const earlier = event.kind === 'turn-start' && event.turn <= 1 ? undefined : lastReply(session)
    if (earlier) noteAssistant(dialogue, earlier)
    dialogues.set(session.id, dialogue)
    return dialogue
  }

  return {
    applyEvent(session, event) {
      const dialogue = dialogues.get(session.id) ?? open(session, event)
      const detected = detectCorrection(dialogue, event, deps.options.extraPhrases)
      if (detected && event.kind === 'message') queue(deps, [correctionOf(detected, event, session)], false)
    },
    routeOf: id => dialogues.peek(id)?.route,
  }
}
