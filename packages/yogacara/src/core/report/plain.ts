// The block as `awareness: felt` words it: the same warnings, with no numbers and no classical terms.
import { isDistressed } from '../affect.ts'
import type { Bias, Reading } from '../manas/types.ts'
import type { Deps, Mind } from '../mind.ts'
import type { Seed } from '../lessons/seed.ts'
import { counterMoveOf, type Turning } from '../turning.ts'
import { sentence } from './wording.ts'

const OPENINGS: Record<Bias, string> = {
  view: 'You are repeating something that has not worked',
  ignorance: 'You are calling work done that nothing has confirmed',
  conceit: 'You are surer of yourself than the evidence allows',
  love: 'You are treating your own output as evidence',
}

const STANDINGS: Record<Turning['status'], string> = {
  pledged: 'You have committed to this',
  honoured: 'You kept this commitment',
  lapsed: 'You let this commitment lapse',
}

/** Quoted commands and errors keep their digits. */
const withoutCounts = (evidence: string): string =>
  evidence.replace(/`[^`]*`|"[^"]*"|“[^”]*”|(?<![\w./-])(\d+\+?)(?= [a-z])/g, (whole, count?: string) =>
    count ? 'several' : whole,
  )

/** A kind of warning with its own counter-move may not fit its bias's opening. */
export const plainEvidence = (bias: Bias, { evidence, counterMove }: Reading): string =>
  `${counterMove ? 'Take note' : OPENINGS[bias]}: ${sentence(withoutCounts(evidence))}`

export const plainWarning = (bias: Bias, reading: Reading): string =>
  `${plainEvidence(bias, reading)} What helps: ${sentence(counterMoveOf(bias, reading))}`

export const plainLessons = (seeds: Seed[]): string[] =>
  seeds.flatMap(({ situation, lesson }) => (lesson ? [`From earlier work on ${situation}: “${lesson.text}”`] : []))

export function plainLines(mind: Mind, warnings: Bias[], seeds: Seed[], now: number, { settings }: Deps): string[] {
  const isGoingBadly = isDistressed(mind.affect, now, settings.halfLifeMs)
  return [
    ...warnings.map(bias => plainWarning(bias, mind.readings[bias])),
    ...(isGoingBadly
      ? ['Things have been going badly for a while. Step back and check the plan before going on.']
      : []),
    ...plainLessons(seeds),
    ...mind.turnings.slice(-1).map(({ status, practice }) => `${STANDINGS[status]}: ${sentence(practice)}`),
  ]
}
