import { fields } from '../events/fields.ts'
import { readMessage } from '../events/message.ts'
import { readSessionEvent } from '../events/session-event.ts'
import type { AssistantEvent, SessionInfo } from '../events/types.ts'
import type { HostContext } from './types.ts'

interface Sessions {
  get?(id: string): { deriveMessages?(): unknown[] } | undefined
}

/** What the model still sees of a session. Empty on a host that hides history. */
function historyOf(ctx: HostContext, session: SessionInfo): unknown[] {
  return (ctx.get('sessions') as Sessions | undefined)?.get?.(session.id)?.deriveMessages?.() ?? []
}

const isAssistant = (message: unknown): boolean => fields(message).role === 'assistant'

/** The agent's last message from before we listened: a resume replays no event. */
export function lastAssistantMessage(ctx: HostContext, session: SessionInfo): AssistantEvent | undefined {
  const message = historyOf(ctx, session).findLast(isAssistant)
  const event = message ? readSessionEvent({ type: 'assistant/message', data: { message } }, session) : undefined
  return event?.kind === 'assistant' ? event : undefined
}

/** The last text that a plugin added before a step. A message straight after the agent's reply was steered in instead. */
export function lastAppendedText(ctx: HostContext, session: SessionInfo, plugin: string): string | undefined {
  const history = historyOf(ctx, session)
  const message = history.findLast(
    (each, index) => readMessage(each, session).plugin === plugin && !isAssistant(history[index - 1]),
  )
  return message ? readMessage(message, session).text : undefined
}
