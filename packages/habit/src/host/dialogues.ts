import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { lastAssistantMessage } from '@dsh-mind/shared/host/history'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { type Dialogue, listen, newDialogue, noteAssistant } from '../core/dialogue.ts'
import type { ModelRoute } from '../core/types.ts'
import { correctionOf, type Engine } from '../app/engine.ts'

/** The web app never ends a session, so the longest idle ones are dropped, and read again from their history. */
const MAX_DIALOGUES = 200

export interface Dialogues {
  /** Stores the event if it is a correction. */
  hear(session: SessionInfo, event: MindEvent): void
  routeOf(this: void, sessionId: string): ModelRoute | undefined
  forget(session: SessionInfo): void
}

export function followDialogues(ctx: HostContext, engine: Engine): Dialogues {
  const dialogues = new Map<string, Dialogue>()

  function dialogueOf(session: SessionInfo, event: MindEvent): Dialogue {
    const known = dialogues.get(session.id)
    const dialogue = known ?? newDialogue()
    if (known && event.kind !== 'turn-start') return known
    dialogues.delete(session.id)
    dialogues.set(session.id, dialogue)
    if (dialogues.size > MAX_DIALOGUES) dialogues.delete(dialogues.keys().next().value ?? '')

    const isNewSession = event.kind === 'turn-start' && event.turn <= 1
    const earlier = known || isNewSession ? undefined : lastAssistantMessage(ctx, session)
    if (earlier) noteAssistant(dialogue, earlier)
    return dialogue
  }

  return {
    hear(session, event) {
      const heard = listen(dialogueOf(session, event), event, engine.options.extraPhrases)
      if (heard && event.kind === 'message') engine.queue([correctionOf(heard, event, session)], false)
    },
    routeOf: sessionId => dialogues.get(sessionId)?.route,
    forget: session => void dialogues.delete(session.id),
  }
}
