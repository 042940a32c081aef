import type { Log } from '@dsh-mind/shared/host/log'
import type { TurnLabels } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import type { Deps } from './deps.ts'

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
    else log.notice(key, faults[key]({ n: counts[key] }))
  }
}

/** Under `backend: local`. Turns for a server that never answered must not be uploaded when one turns up later. */
export function holdUnreached({ log, file }: Deps): void {
  const held = file.turns.holdUnreached()
  if (held > 0)
    log.info(`${held} turn(s) for a server that was never reached now stay local; only \`push\` uploads them`)
}
