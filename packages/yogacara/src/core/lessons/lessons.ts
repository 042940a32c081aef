import { digest } from '@dsh-mind/shared/text/digest'
import { pushBounded } from '../text.ts'
import type { Blocker } from './blockers.ts'
import type { FailedCheck } from './fixes.ts'
import { isFix } from './recall.ts'
import { DORMANT, potencyAt, type Seed, type SeedSummary } from './seed.ts'

const STEPS_AT_HAND = 5
const MAX_AT_HAND = 3
const MAX_TOLD = 64

/** The lessons of one session. Each is told once, since the model keeps it in its history and a retelling costs tokens. */
export interface Lessons {
  /** Each seed as it was before its situation came back, so that "last yesterday" stays true. */
  atHand: { seed: SeedSummary; untilStep: number; isFix: boolean }[]
  told: number[]
  blockers: Blocker[]
  failedChecks: FailedCheck[]
}

export const createLessons = (): Lessons => ({ atHand: [], told: [], blockers: [], failedChecks: [] })

export function markTold(lessons: Lessons, situation: string, text: string): void {
  const mark = digest(`${situation} ${text}`)
  if (!lessons.told.includes(mark)) pushBounded(lessons.told, mark, MAX_TOLD)
}

interface Occasion {
  step: number
  now: number
  seedHalfLifeMs: number
  /** Shows a written lesson again although this session has had it, as after a new failure. */
  retell: boolean
}

/** Brings the lessons of `seeds` to hand, and returns the seeds that were not there yet. */
export function manifest(lessons: Lessons, seeds: Seed[], { step, now, seedHalfLifeMs, retell }: Occasion): Seed[] {
  const potency = (seed: Seed): number => potencyAt(seed, now, seedHalfLifeMs)
  const isDue = ({ situation, lesson }: Seed): boolean =>
    lesson !== undefined &&
    ((retell && lesson.author !== 'fix') || !lessons.told.includes(digest(`${situation} ${lesson.text}`)))
  const due = seeds.filter(seed => isDue(seed) && potency(seed) >= DORMANT).sort((a, b) => potency(b) - potency(a))

  const arrived: Seed[] = []
  for (const seed of due.slice(0, MAX_AT_HAND)) {
    const { situation, count, valence, lastAt } = seed
    const untilStep = step + STEPS_AT_HAND
    const held = lessons.atHand.find(entry => entry.seed.situation === seed.situation)
    markTold(lessons, seed.situation, seed.lesson?.text ?? '')
    if (held) held.untilStep = untilStep
    else {
      pushBounded(
        lessons.atHand,
        { seed: { situation, count, valence, lastAt }, untilStep, isFix: isFix(seed) },
        MAX_AT_HAND,
      )
      arrived.push(seed)
    }
  }
  return arrived
}
