import { fields } from '../events/fields.ts'
import { learnSecrets, shareKnownSecrets, withoutKnownSecrets } from '../events/hide-repeats.ts'
import { readMessage } from '../events/message.ts'
import { readSessionEvent } from '../events/session-event.ts'
import type { AssistantEvent, Message, SessionInfo } from '../events/types.ts'
import { sessionInfo } from './session.ts'
import type { HostContext, HostSession } from './types.ts'

interface LiveSession extends HostSession {
  deriveMessages?(): unknown[]
  /** The whole log, on old hosts and on newer ones. The newest may offer neither. */
  events?: unknown[]
  snapshotEvents?(): unknown[]
}

const liveSession = (ctx: HostContext, { id }: Pick<SessionInfo, 'id'>): LiveSession | undefined =>
  (ctx.get('sessions') as { get?(id: string): LiveSession | undefined } | undefined)?.get?.(id)

/** What the model still sees of a session. Empty on a host that hides history. */
function historyOf(ctx: HostContext, session: SessionInfo): unknown[] {
  return liveSession(ctx, session)?.deriveMessages?.() ?? []
}

const logOf = (live?: LiveSession): unknown[] | undefined => live?.snapshotEvents?.() ?? live?.events

const isAssistant = (message: unknown): boolean => fields(message).role === 'assistant'

/** The agent's last message from before we listened: a resume replays no event. */
export function lastAssistantMessage(ctx: HostContext, session: SessionInfo): AssistantEvent | undefined {
  const message = historyOf(ctx, session).findLast(isAssistant)
  const event = message ? readSessionEvent({ type: 'assistant/message', data: { message } }, session) : undefined
  return event?.kind === 'assistant' ? withoutKnownSecrets(session, event) : undefined
}

/** The last text that a plugin added before a step. A message straight after the agent's reply was steered in instead. */
export function lastAppendedText(ctx: HostContext, session: SessionInfo, plugin: string): string | undefined {
  const history = historyOf(ctx, session)
  const message = history.findLast(
    (each, index) => readMessage(each, session).plugin === plugin && !isAssistant(history[index - 1]),
  )
  return message ? readMessage(message, session).text : undefined
}

/** The human's last message that the model still sees. */
export function lastHumanMessage(ctx: HostContext, session: SessionInfo): Message | undefined {
  const message = historyOf(ctx, session).findLast(each => readMessage(each, session).author === 'human')
  return message ? withoutKnownSecrets(session, readMessage(message, session)) : undefined
}

/**
 * The id of a session's first message, which its forks share. On a host that hides the log it is that of the first
 * message that the model still sees, so there a compaction changes it.
 */
export function firstMessageId(ctx: HostContext, session: SessionInfo): string | undefined {
  const logged = logOf(liveSession(ctx, session))?.find(event => fields(event).type === 'user/message')
  const message = fields(logged).data ?? historyOf(ctx, session).find(each => fields(each).role === 'user')
  return readMessage(message, session).id || undefined
}

/** A resumed session, a fork or a subagent may repeat a secret that was typed before we listened. */
export function learnEarlierSecrets(ctx: HostContext, session: SessionInfo): void {
  const parent = session.isSubagent && liveSession(ctx, { id: session.parentId ?? '' })
  if (parent) return shareKnownSecrets(sessionInfo(parent), session)
  const asLogged = (message: unknown): object =>
    isAssistant(message) ? { type: 'assistant/message', data: { message } } : { type: 'user/message', data: message }
  for (const raw of logOf(liveSession(ctx, session)) ?? historyOf(ctx, session).map(asLogged)) {
    const event = readSessionEvent(raw, session)
    if (event) learnSecrets(session, event)
  }
}
