import { factorLevel, feelingOf } from './affect.ts'
import { rounded } from './decay.ts'
import { FACTORS } from './factors/factors.ts'
import { type Bias, BIASES } from './manas/types.ts'
import { biasLevel, type Mind, type Deps, warningsOf } from './mind.ts'
import type { Consciousness, FeelingId, WisdomId } from './names.ts'
import { currentBlock } from './report/block.ts'
import { counterMoveOf, type Turning, wisdomOf } from './turning.ts'

/** A copy of one session's state, for people and other plugins. */
export interface SelfState {
  feeling: { id: FeelingId; valence: number; intensity: number }
  /** All 51, by id, from 0 to 1. */
  factors: Record<string, number>
  biases: Record<Bias, { level: number; evidence: string; counterMove: string }>
  warnings: Bias[]
  consciousnesses: Record<Consciousness, { count: number; latest: string }>
  /** Oldest first. `affliction` is a bias, or a factor's id. */
  turnings: { affliction: string; wisdom: WisdomId; practice: string; status: Turning['status']; at: number }[]
  /** The exact text in the prompt, or ''. */
  block: string
}

export function describeMind(mind: Mind, now: number, deps: Deps): SelfState {
  const { halfLifeMs } = deps.settings
  const { id, valence, intensity } = feelingOf(mind.affect, now, halfLifeMs)
  const biases = BIASES.map(bias => {
    const { evidence } = mind.readings[bias]
    return [
      bias,
      { level: rounded(biasLevel(mind, bias)), evidence, counterMove: counterMoveOf(bias, mind.readings[bias]) },
    ]
  })
  return {
    feeling: { id, valence: rounded(valence), intensity: rounded(intensity) },
    factors: Object.fromEntries(FACTORS.map(({ id }) => [id, rounded(factorLevel(mind.affect, id, now, halfLifeMs))])),
    biases: Object.fromEntries(biases) as SelfState['biases'],
    warnings: warningsOf(mind, deps.settings),
    consciousnesses: structuredClone(mind.gates),
    turnings: mind.turnings.map(({ affliction, practice, status, at }) => {
      return { affliction, wisdom: wisdomOf(affliction), practice, status, at }
    }),
    block: currentBlock(mind, now, deps).text,
  }
}
