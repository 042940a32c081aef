// Upgrades a session of format 1, which was the raw JSON of the types of its day and has no version.
import * as z from 'zod'
import type { Mind } from '../mind.ts'
import { upgradeManas } from './format-1-manas.ts'

const oldLessons = z.object({ atHand: z.array(z.looseObject({})), told: z.unknown() })

/** What is not named here starts fresh. The result is checked against the present schema. */
export function upgradeFormat1(old: Record<string, unknown>, fresh: Mind): unknown {
  const { step, seesTools, affect, turnings, gates, focus } = old
  const { atHand, told } = oldLessons.parse(old.lessons)
  const lessons = { ...fresh.lessons, told, atHand: atHand.map(held => ({ ...held, isFix: false })) }
  return { ...fresh, ...upgradeManas(old), step, seesTools, affect, lessons, turnings, gates, focus }
}
