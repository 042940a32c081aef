// Collects the messages of each open turn, and hands a completed turn to the writer.
import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { fitTurn, keepTrailing, messageOfEvent } from '../core/turn.ts'
import type { TurnMessage } from '../core/types.ts'
import type { Deps } from './deps.ts'
import type { TurnWriter } from './turn-writer.ts'

export interface Capture {
  observe(session: SessionInfo, event: MindEvent): void
  end(id: string): void
  /** An open session's folder, or else the latest session's. */
  folderOf(id?: string): string | undefined
}

export function createCapture({ options }: Deps, writer: TurnWriter, isPaused: (id: string) => boolean): Capture {
  const turns = new Map<string, TurnMessage[]>()
  const folders = new Map<string, string | undefined>()
  let latestFolder: string | undefined

  function observe(session: SessionInfo, event: MindEvent): void {
    const { id } = session
    if (event.kind === 'turn-start') {
      turns.set(id, [])
      folders.set(id, (latestFolder = session.cwd))
    }
    const turn = turns.get(id)
    if (!turn) return
    if (event.kind === 'turn-end') {
      turns.delete(id)
      if (event.reason === 'completed' && turn.length > 0 && !isPaused(id))
        writer.keep(writer.labels(session, event.turn), fitTurn(turn, options))
      return
    }
    const message = messageOfEvent(event, options)
    const limit = options.maxConversationMessages
    if (message && turn.push(message) > 2 * limit + 10) turns.set(id, keepTrailing(turn, limit + 2))
  }

  return {
    observe,
    end: id => void [turns.delete(id), folders.delete(id)],
    folderOf: (id = '') => folders.get(id) ?? latestFolder,
  }
}
