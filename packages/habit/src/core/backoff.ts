// When a failed judge call is tried again: after 2 turns or 5 minutes, and both double with each failure.
import type { Backoff } from './types.ts'

const FIRST_WAIT_MS = 5 * 60_000
const MAX_DOUBLINGS = 5

const factorOf = ({ failures }: Backoff): number => 2 ** Math.min(failures - 1, MAX_DOUBLINGS)

export const retryTurns = (backoff: Backoff): number => 2 * factorOf(backoff)

/** Undefined once the wait is over, or when the clock was set back past the failure. */
export function retryTime(backoff: Backoff | undefined, now: number): number | undefined {
  if (!backoff || now < backoff.failedAt) return undefined
  const at = backoff.failedAt + FIRST_WAIT_MS * factorOf(backoff)
  return at > now ? at : undefined
}
