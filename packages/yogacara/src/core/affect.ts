import { remaining, saturate, toward } from './decay.ts'
import { type Factor, FACTORS } from './factors/factors.ts'
import type { Sign } from './factors/signs.ts'
import type { FeelingId } from './names.ts'
import type { Contact } from './senses/contact.ts'

const NEUTRAL_BAND = 0.15
const STRAINED_BELOW = -0.5
const RELIEVED_ABOVE = -0.3
/** Distress is sustained once this many adverse contacts have landed on a valence that is already low. */
const SUSTAINED_STRAIN = 3
const FAINT = 0.05

/** A level, and when it was last set. Decay is applied on reading, so it cannot depend on how time is sliced. */
type Timed = [level: number, at: number]

/** The feeling and the factors. */
export interface Affect {
  factors: Record<string, Timed>
  valence: number
  intensity: number
  at: number
  /** The tone came from the user, from a judgment or from a repeat, and not from a single tool result. */
  isMental: boolean
  strain: number
}

export interface Feeling {
  id: FeelingId
  valence: number
  intensity: number
}

export interface ActiveFactor {
  factor: Factor
  level: number
}

const STIRRED_BY = Map.groupBy(
  FACTORS.flatMap(({ id, causes }) => Object.entries(causes).map(([sign, gain]) => ({ sign, id, gain }))),
  ({ sign }) => sign,
)

const COUNTERED_BY = Map.groupBy(FACTORS, ({ antidote }) => antidote)

export const createAffect = (): Affect => ({ factors: {}, valence: 0, intensity: 0, at: 0, isMental: false, strain: 0 })

export function factorLevel(affect: Affect, id: string, now: number, halfLifeMs: number): number {
  const timed = affect.factors[id]
  return timed ? timed[0] * remaining(now - timed[1], halfLifeMs) : 0
}

export function stirFactor(affect: Affect, id: string, gain: number, now: number, halfLifeMs: number): void {
  affect.factors[id] = [saturate(factorLevel(affect, id, now, halfLifeMs), gain), now]
}

export function stirBySign(affect: Affect, sign: Sign, now: number, halfLifeMs: number): void {
  for (const { id, gain } of STIRRED_BY.get(sign) ?? []) stirFactor(affect, id, gain, now, halfLifeMs)
}

export function weakenFactor(affect: Affect, id: string, share: number): void {
  const timed = affect.factors[id]
  if (timed) timed[0] *= 1 - share
}

/** Conduct that stirs an antidote takes as much from the afflictions that it counters. */
function counterBySign(affect: Affect, sign: Sign): void {
  for (const { id, gain } of STIRRED_BY.get(sign) ?? []) {
    for (const affliction of COUNTERED_BY.get(id) ?? []) weakenFactor(affect, affliction.id, gain)
  }
}

export function stir(affect: Affect, contact: Contact, now: number, halfLifeMs: number): void {
  const isToned = Math.abs(contact.valence) >= NEUTRAL_BAND
  stirBySign(affect, 'contact', now, halfLifeMs)
  if (isToned) stirBySign(affect, 'toned', now, halfLifeMs)
  for (const sign of contact.signs) {
    if (contact.valence > 0) counterBySign(affect, sign)
    stirBySign(affect, sign, now, halfLifeMs)
  }

  const left = remaining(now - affect.at, halfLifeMs)
  const before = affect.valence * left
  affect.valence = toward(before, contact.valence, contact.force)
  affect.intensity = toward(affect.intensity * left, Math.sqrt(Math.abs(contact.valence)), contact.force)
  affect.at = now
  if (before > RELIEVED_ABOVE || affect.valence > RELIEVED_ABOVE) affect.strain = 0
  if (!isToned) return
  affect.isMental = ['ear', 'mind', 'manas'].includes(contact.gate) || contact.signs.includes('failedAgain')
  if (contact.valence < 0 && affect.valence <= STRAINED_BELOW) affect.strain += 1
}

function nameFeeling(valence: number, isMental: boolean): FeelingId {
  if (Math.abs(valence) < NEUTRAL_BAND) return 'upeksa'
  if (valence > 0) return isMental ? 'saumanasya' : 'sukha'
  return isMental ? 'daurmanasya' : 'duhkha'
}

export function feelingOf(affect: Affect, now: number, halfLifeMs: number): Feeling {
  const left = remaining(now - affect.at, halfLifeMs)
  const valence = affect.valence * left
  return { id: nameFeeling(valence, affect.isMental), valence, intensity: affect.intensity * left }
}

export const isDistressed = (affect: Affect, now: number, halfLifeMs: number): boolean =>
  affect.strain >= SUSTAINED_STRAIN && feelingOf(affect, now, halfLifeMs).valence <= RELIEVED_ABOVE

/** The strongest first. The five universal factors come with every contact, so they say nothing and are left out. */
export function activeFactors(affect: Affect, now: number, halfLifeMs: number): ActiveFactor[] {
  return FACTORS.filter(({ group }) => group !== 'universal')
    .map(factor => ({ factor, level: factorLevel(affect, factor.id, now, halfLifeMs) }))
    .filter(({ level }) => level >= FAINT)
    .sort((a, b) => b.level - a.level)
}
