import type { Log } from '@dsh-mind/shared/host/log'
import type { TurnLabels } from '../core/types.ts'
import type { Deps } from './deps.ts'

const HELD = {
  parked:
    'that the server refused or did not confirm are parked; see `/mindmemos status`, then `retry` or `forget` them',
  overdue: 'have waited for over a week, and are sent only by `/mindmemos push`',
}

export function logStored(log: Log, { turnNumber, sessionLabel }: TurnLabels, count: number): void {
  if (turnNumber !== undefined)
    log.info(`stored ${count} message(s) from turn ${turnNumber} (session_id=${sessionLabel})`)
}

/** Raises or clears the notices for turns that will not be sent unless the user acts. */
export function noteHeldTurns({ options, log, file }: Deps): void {
  if (options.backend === 'local') return
  const counts = file.turns.counts(Date.now())
  for (const key of ['parked', 'overdue'] as const) {
    if (counts[key] === 0) log.resolve(key)
    else log.notice(key, `${counts[key]} turn(s) ${HELD[key]}`)
  }
}

/** Under `backend: local`. Turns for a server that never answered must not be uploaded when one turns up later. */
export function holdUnreached({ log, file }: Deps): void {
  const held = file.turns.holdUnreached()
  if (held > 0)
    log.info(`${held} turn(s) for a server that was never reached now stay local; only \`push\` uploads them`)
}
