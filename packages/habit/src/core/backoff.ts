const FIRST_WAIT_MS = 5 * 60_000
const MAX_DOUBLINGS = 5

/** Held in memory only, so a restart tries again at once. */
export interface Backoff {
  failures: number
  failedAt: number
  turnsSince: number
}

export const afterFailure = (backoff: Backoff | undefined, now: number): Backoff => ({
  failures: (backoff?.failures ?? 0) + 1,
  failedAt: now,
  turnsSince: 0,
})

/** After 2 turns or 5 minutes, whichever is first; both double with each failure. */
export function mayRetry({ failures, failedAt, turnsSince }: Backoff, now: number): boolean {
  const factor = 2 ** Math.min(failures - 1, MAX_DOUBLINGS)
  return turnsSince >= 2 * factor || Math.abs(now - failedAt) >= FIRST_WAIT_MS * factor
}
