import { fields } from '../events/fields.ts'
import { readSessionEvent } from '../events/session-event.ts'
import type { AssistantEvent, SessionInfo } from '../events/types.ts'
import type { HostContext } from './types.ts'

interface Sessions {
  get?(id: string): { deriveMessages?(): unknown[] } | undefined
}

/** The agent's last message from before we listened: a resume replays no event. Nothing on a host that hides history. */
export function lastAssistantMessage(ctx: HostContext, session: SessionInfo): AssistantEvent | undefined {
  const messages = (ctx.get('sessions') as Sessions | undefined)?.get?.(session.id)?.deriveMessages?.()
  const message = messages?.findLast(each => fields(each).role === 'assistant')
  const event = message ? readSessionEvent({ type: 'assistant/message', data: { message } }, session) : undefined
  return event?.kind === 'assistant' ? event : undefined
}
