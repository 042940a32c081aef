// Upgrades a session of format 1, which was the raw JSON of the types of its day and has no version.
import type { Mind } from '../mind.ts'

/** What is not named here starts fresh. The result is checked against the present schema. */
export function upgradeFormat1(old: Record<string, unknown>, fresh: Mind): unknown {
  const { step, seesTools, affect, readings, lessons, turnings, gates, focus } = old
  return { ...fresh, step, seesTools, affect, readings, lessons, turnings, gates, focus }
}
