// The block as `awareness: report` words it.
import { escapeFrames } from '@dsh-mind/shared/text/excerpt'
import { activeFactors, type ActiveFactor, feelingOf } from '../affect.ts'
import { factorById } from '../factors/factors.ts'
import { countBucket } from '../manas/buckets.ts'
import { type Bias, BIASES, type Reading } from '../manas/types.ts'
import { biasLevel, type Mind, type Deps } from '../mind.ts'
import { BIAS_NAMES, FEELINGS, type Names, WISDOMS } from '../names.ts'
import type { Seed } from '../lessons/seed.ts'
import { counterMoveOf, namesOf, type Turning, wisdomOf } from '../turning.ts'
import { ageBucket, coarse, sentence } from './wording.ts'

const MAX_ANTIDOTES = 2
const VISIBLE_BIAS = 0.05

export const fullName = ({ chinese, sanskrit, english }: Names): string => `${chinese} ${sanskrit} (${english})`

export const evidenceLine = (bias: Bias, { evidence }: Reading): string =>
  `⚠ ${BIAS_NAMES[bias].chinese} ${BIAS_NAMES[bias].english} — reads high because: ${sentence(evidence)}`

export const warningLines = (bias: Bias, reading: Reading): string[] => [
  evidenceLine(bias, reading),
  `  counter-move: ${sentence(counterMoveOf(bias, reading))}`,
]

export function seedLine(seed: Seed, now: number, utcOffsetMs: number): string {
  const age = ageBucket(seed.lastAt, now, utcOffsetMs)
  const lesson = seed.lesson ? ` — 「${seed.lesson.text}」` : ''
  // Lessons of format 1 were stored with their frame tags.
  return escapeFrames(
    `  · ${seed.situation} ${countBucket(seed.count)}, valence ${coarse(seed.valence)}, last ${age}${lesson}`,
  )
}

export const seedLines = (seeds: Seed[], now: number, utcOffsetMs: number): string[] =>
  seeds.length > 0
    ? ['阿赖耶 seeds manifesting for this situation:', ...seeds.map(seed => seedLine(seed, now, utcOffsetMs))]
    : []

function graspingLine(mind: Mind, warnings: Bias[]): string {
  const levels = BIASES.map(bias => ({ bias, level: biasLevel(mind, bias) }))
    .filter(({ bias, level }) => level >= VISIBLE_BIAS || warnings.includes(bias))
    .sort((a, b) => b.level - a.level)
    .map(({ bias, level }) => {
      const { chinese, sanskrit } = BIAS_NAMES[bias]
      return `${chinese} ${sanskrit} ${coarse(level)}${warnings.includes(bias) ? ' ⚠' : ''}`
    })
  return `末那 self-grasping: ${levels.join(' · ') || 'none'}`
}

function antidoteLines(factors: ActiveFactor[]): string[] {
  const pairs = factors.flatMap(({ factor }) => {
    const antidote = factorById(factor.antidote)
    return antidote ? [`${factor.chinese} → ${fullName(antidote)}`] : []
  })
  return pairs.length > 0 ? [`对治 antidotes at hand: ${pairs.slice(0, MAX_ANTIDOTES).join('; ')}`] : []
}

function turningLine({ affliction, practice, at, status }: Turning, now: number, utcOffsetMs: number): string {
  const turn = `${namesOf(affliction).chinese} → ${WISDOMS[wisdomOf(affliction)].chinese}`
  return `近转依 last turning (${ageBucket(at, now, utcOffsetMs)}): ${turn} · ${practice} (${status})`
}

export function classicalLines(mind: Mind, warnings: Bias[], seeds: Seed[], now: number, deps: Deps): string[] {
  const { settings, utcOffsetMs } = deps
  const feeling = feelingOf(mind.affect, now, settings.halfLifeMs)
  const active = activeFactors(mind.affect, now, settings.halfLifeMs)
  const factors = active
    .slice(0, settings.promptMaxFactors)
    .map(({ factor, level }) => `${fullName(factor)} ${coarse(level)}`)
  return [
    `受 feeling: ${fullName(FEELINGS[feeling.id])} valence ${coarse(feeling.valence)}, intensity ${coarse(feeling.intensity)}`,
    `心所 factors: ${factors.join(' · ') || 'none'}`,
    graspingLine(mind, warnings),
    ...warnings.flatMap(bias => warningLines(bias, mind.readings[bias])),
    ...antidoteLines(active),
    ...seedLines(seeds, now, utcOffsetMs),
    ...mind.turnings.slice(-1).map(turning => turningLine(turning, now, utcOffsetMs)),
  ]
}
