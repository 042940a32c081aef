import { feelingOf } from './affect.ts'
import { rounded } from './decay.ts'
import { type Bias, BIASES, type Reading } from './manas/types.ts'
import { biasLevel, type Mind, warningsOf } from './mind.ts'
import type { Consciousness } from './names.ts'
import type { Sent } from './sent.ts'
import type { Settings } from './settings.ts'
import type { Turning } from './turning.ts'

/** One point of a session's history: an act, a message, a commitment or a turn's end. */
export interface TimelinePoint {
  step: number
  at: number
  gate: Consciousness
  note: string
  valence: number
  /** Only the biases above zero. */
  biases: Partial<Record<Bias, Pick<Reading, 'level' | 'evidence' | 'cause'>>>
  warnings: Bias[]
  /** The turnings that were made or settled here. */
  turnings: Pick<Turning, 'affliction' | 'status'>[]
  /** What went to the model after this step. */
  sent?: Sent[]
}

interface Cause extends Pick<TimelinePoint, 'at' | 'gate' | 'note'> {
  turnings: Turning[]
}

/** Counts one more step, and describes the mind as it now is. */
export function nextPoint(mind: Mind, { at, gate, note, turnings }: Cause, settings: Settings): TimelinePoint {
  const biases: TimelinePoint['biases'] = {}
  for (const bias of BIASES) {
    const level = rounded(biasLevel(mind, bias))
    if (level > 0) biases[bias] = { level, evidence: mind.readings[bias].evidence, cause: mind.readings[bias].cause }
  }
  return {
    step: ++mind.step,
    at,
    gate,
    note,
    valence: rounded(feelingOf(mind.affect, at, settings.halfLifeMs).valence),
    biases,
    warnings: warningsOf(mind, settings),
    turnings: turnings.map(({ affliction, status }) => ({ affliction, status })),
  }
}
