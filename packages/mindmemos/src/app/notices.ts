import type { Log } from '@dsh-mind/shared/host/log'
import type { TurnLabels } from '../core/types.ts'
import type { Deps } from './deps.ts'

export function logStored(log: Log, { turnNumber, sessionLabel }: TurnLabels, count: number): void {
  if (turnNumber !== undefined)
    log.info(`stored ${count} message(s) from turn ${turnNumber} (session_id=${sessionLabel})`)
}

/** Raises or clears the notices for turns that will not be sent unless the user acts. */
export function noteHeldTurns({ options, log, file }: Deps): void {
  if (options.backend === 'local') return
  const { parked, overdue } = file.turns.counts(Date.now())
  if (parked === 0) log.resolve('parked')
  else
    log.notice(
      'parked',
      `${parked} turn(s) that the server refused are parked; see \`/mindmemos status\`, then \`retry\` or \`forget\` them`,
    )
  if (overdue === 0) log.resolve('overdue')
  else log.notice('overdue', `${overdue} turn(s) have waited for over a week, and are sent only by \`/mindmemos push\``)
}
