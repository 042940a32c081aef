// Finds in a session log the turns that a live session would have stored.
import { pauseSwitch } from '@dsh-mind/shared/events/pause-switch'
import type { MindEvent } from '@dsh-mind/shared/events/types'
import { addToDraft, type Draft, maskWaiting, newDraft } from './draft.ts'
import type { TurnLimits } from './turn.ts'

export interface LoggedTurn {
  number: number
  draft: Draft
  from: number
  /** Absent while it is open. */
  to?: number
  wasPaused: boolean
}

export function* loggedTurns(events: MindEvent[], limits: TurnLimits): Generator<LoggedTurn> {
  let isPaused = false
  let turn: LoggedTurn | undefined
  let before: LoggedTurn | undefined
  for (const event of events) {
    isPaused = pauseSwitch(event) ?? isPaused
    if (event.kind === 'turn-start') {
      before = turn
      turn = { number: event.turn, draft: newDraft(), from: event.time, wasPaused: false }
    }
    if (!turn || turn.to !== undefined) continue
    turn.wasPaused ||= isPaused || (event.kind === 'retry' && before?.wasPaused === true)
    addToDraft(turn.draft, event, limits)
    if (event.kind !== 'turn-end') continue
    turn.to = event.time
    if (event.reason !== 'completed') continue
    maskWaiting(turn.draft, limits)
    if (turn.draft.messages.length > 0) yield turn
  }
}
