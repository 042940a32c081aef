// Follows sessions, and stores their corrections as signals.
import { createHash } from 'node:crypto'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { AssistantEvent, Message, MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { projectOf } from '@dsh-mind/shared/project/project'
import QuickLRU from 'quick-lru'
import {
  type Detected,
  type DetectionInput,
  detectSignals,
  type Dialogue,
  newDialogue,
  noteAssistant,
  noteMessage,
  toDetected,
} from '../core/dialogue.ts'
import { enqueue, liveSignals, request } from '../core/queue.ts'
import type { Correction, ModelRoute } from '../core/types.ts'
import type { Deps } from './deps.ts'
import { fault } from '../messages/faults.ts'

/** What a session held before we listened. */
export interface History {
  lastReply(session: SessionInfo): AssistantEvent | undefined
  lastMessage(session: SessionInfo): Message | undefined
}

export interface Capture {
  applyEvent(session: SessionInfo, event: MindEvent): void
  /** Queues the user's last message for the judge, whatever it says. */
  requestLast(session: SessionInfo): void
  projects(this: void): string[]
  routeOf(this: void, session: string): ModelRoute | undefined
}

interface Followed {
  folder?: string
  dialogue: Dialogue
  /** The signals of the open turn, which a pause takes back. */
  queued: string[]
  /** The signals of each thumb's note, by the reply that it is on. A changed note takes their place. */
  thumbs: Map<string | undefined, string[]>
}

export function correctionOf({ sourceId, ...detected }: Detected, session: SessionInfo): Correction {
  const id = createHash('sha256').update(`${sourceId} ${detected.at} ${detected.text}`).digest('hex').slice(0, 12)
  return { ...detected, id, sessionId: session.id, project: projectOf(session.cwd), folder: session.cwd }
}

export const queue = ({ store, options }: Deps, found: Correction[], scanned: boolean): ReturnType<typeof enqueue> =>
  store.update(state => {
    state.signals = liveSignals(state, options, Date.now())
    return enqueue(state, found, scanned)
  })

export const detectionInput = ({ options, delivery }: Deps, session: SessionInfo): DetectionInput => ({
  extraPhrases: options.extraPhrases,
  habitsInForce: () => delivery.inForce(projectOf(session.cwd)),
})

export function createCapture(deps: Deps, history: History): Capture {
  const { store, peers } = deps
  // The web app never ends a session, so idle ones are dropped, and read again from their history.
  const sessions = new QuickLRU<string, Followed>({ maxSize: 200 })

  function follow(session: SessionInfo, isNew = false): Followed {
    const known = sessions.get(session.id)
    if (known) return known
    const followed = { folder: session.cwd, dialogue: newDialogue(), queued: [], thumbs: new Map() }
    const reply = isNew || peers.isPaused(session) ? undefined : history.lastReply(session)
    const message = reply && history.lastMessage(session)
    if (message) noteMessage(followed.dialogue, message, 0)
    if (reply) noteAssistant(followed.dialogue, reply)
    sessions.set(session.id, followed)
    return followed
  }

  function withdraw(ids: string[] = []): void {
    if (ids.length > 0) store.update(state => (state.signals = state.signals.filter(({ id }) => !ids.includes(id))))
  }

  function forgetTurn(followed: Followed): void {
    followed.dialogue = { ...newDialogue(), hasPrivate: followed.dialogue.hasPrivate }
    withdraw(followed.queued.splice(0))
  }

  return {
    applyEvent(session, event) {
      const followed = follow(session, event.kind === 'turn-start' && event.turn <= 1)
      const found = detectSignals(followed.dialogue, event, detectionInput(deps, session))
      if ((found.length > 0 || event.kind === 'turn-end') && peers.isPaused(session)) return forgetTurn(followed)
      if (event.kind === 'turn-end') followed.queued = []
      const corrections = found.map(each => correctionOf(each, session))
      const ids = corrections.map(({ id }) => id)
      if (event.kind === 'feedback') {
        withdraw(followed.thumbs.get(event.messageId)?.filter(id => !ids.includes(id)))
        followed.thumbs.set(event.messageId, ids)
      } else followed.queued.push(...ids)
      if (ids.length > 0) queue(deps, corrections, false)
    },
    requestLast(session) {
      if (peers.isPaused(session)) throw new PhraseError(fault.paused())
      const { lastMessage } = follow(session).dialogue
      const detected = lastMessage && toDetected(lastMessage, 'requested', deps.options.extraPhrases)
      if (!detected?.text) throw new PhraseError(fault.noMessage())
      const correction = correctionOf({ ...detected, at: detected.at || Date.now() }, session)
      store.update(state => request(state, correction))
    },
    projects: () => Array.from(sessions.entriesDescending(), ([, { folder }]) => projectOf(folder)),
    routeOf: id => sessions.peek(id)?.dialogue.route,
  }
}
