import type { Fault } from './types.ts'

const FIRST_DELAY_MS = 1000
const MAX_DELAY_MS = 60_000
const OUTAGE_STANDS_MS = 3 * 60_000

/** A backlog older than this is sent only on `push`. */
export const OVERDUE_MS = 7 * 24 * 3_600_000

/** After this many strikes, a later turn is tried to tell a bad turn from a bad server. */
export const STRIKES_BEFORE_DOUBT = 5

export const retryDelay = (failures: number): number => Math.min(MAX_DELAY_MS, FIRST_DELAY_MS * 2 ** (failures - 1))

/** Whether a timeout at `at` still says something of the server. One in the future means that the clock jumped. */
export const stillStands = (at: number, now: number): boolean => now >= at && now - at < OUTAGE_STANDS_MS

/** False when the fault shows that the server did not take the turn. A connection may drop after it did. */
export const mayHaveArrived = ({ kind, detail }: Fault): boolean =>
  kind === 'no-server'
    ? !/refused|name or service|getaddrinfo/i.test(detail)
    : ['timeout', 'slow-add', 'unknown', 'wrong-cli'].includes(kind)

/** Whether the turn itself could be the cause. A bad key or a closed port fails every turn alike. */
export const isStrike = ({ kind }: Fault): boolean => kind === 'unknown' || kind === 'timeout'
