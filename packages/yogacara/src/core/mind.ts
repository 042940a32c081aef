import { digest } from '@dsh-mind/shared/text/digest'
import { type ActMemory, createActMemory } from './calls/read-act.ts'
import { type Affect, createAffect } from './affect.ts'
import { createManas, type Manas, readManas } from './manas/manas.ts'
import { type Bias, BIASES, type Readings } from './manas/types.ts'
import { type Consciousness, CONSCIOUSNESSES } from './names.ts'
import { createLessons, type Lessons } from './lessons/lessons.ts'
import type { Storehouse } from './lessons/seed.ts'
import { createDialogue, type Dialogue } from './senses/ear.ts'
import { createNose, type Nose } from './senses/nose.ts'
import type { Settings } from './settings.ts'
import type { Turning } from './turning.ts'

/** What is left of a bias while an honoured turning holds. */
const EASED = 0.4
/** When a loop warning has stood this long, the user is told and the agent is asked to stop. */
export const RUNAWAY_STEPS = 15

/** All the state of one session: plain, bounded data that is changed in place and stored as JSON. */
export interface Mind {
  /** Counts the timeline's points so far. */
  step: number
  seesTools: boolean
  acts: ActMemory
  manas: Manas
  /** By the evidence alone, as of the latest event. */
  readings: Readings
  affect: Affect
  dialogue: Dialogue
  nose: Nose
  lessons: Lessons
  turnings: Turning[]
  gates: Record<Consciousness, { count: number; latest: string }>
  /** The situation of the latest setback, or else of the latest act. */
  focus: string
  /** The block that is in the prompt, and a digest of what it means. */
  block: { text: string; meaning: number; hasLesson: boolean }
  interventions: {
    hadExtraStep: boolean
    /** A digest of the evidence that an extra step carried, which the block then leaves out. */
    sentInStep?: number
    /** Tool results since the self-view warning was raised. Absent while there is none. */
    loopSteps?: number
    /** The keys of the warnings that the user has dismissed. */
    dismissed: number[]
  }
}

/** What a mind works with, besides its own state. */
export interface Deps {
  settings: Settings
  storehouse: Storehouse
  /** Local time minus UTC, for "today" and "yesterday". */
  utcOffsetMs: number
}

export const NO_BLOCK: Mind['block'] = { text: '', meaning: 0, hasLesson: false }

export function createMind({ observeTools }: Settings, cwd?: string): Mind {
  const manas = createManas({ seesTools: observeTools })
  const gates = Object.keys(CONSCIOUSNESSES).map(gate => [gate, { count: 0, latest: '' }])
  return {
    step: 0,
    seesTools: observeTools,
    acts: createActMemory(cwd),
    manas,
    readings: readManas(manas),
    affect: createAffect(),
    dialogue: createDialogue(),
    nose: createNose(),
    lessons: createLessons(),
    turnings: [],
    gates: Object.fromEntries(gates) as Mind['gates'],
    focus: '',
    block: NO_BLOCK,
    interventions: { hadExtraStep: false, dismissed: [] },
  }
}

export function countContact(mind: Mind, gate: Consciousness, note: string): void {
  mind.gates[gate].count += 1
  mind.gates[gate].latest = note
}

/** Stays the same while a warning's counts grow. */
export const warningKey = (bias: Bias, subject: string): number => digest(`${bias} ${subject}`)

export const isDismissed = ({ interventions: { dismissed } }: Mind, bias: Bias, subject: string): boolean =>
  dismissed.length > 0 && dismissed.includes(warningKey(bias, subject))

export function updateReadings(mind: Mind): void {
  mind.readings = readManas(mind.manas, (bias, subject) => isDismissed(mind, bias, subject))
}

export const isRunaway = ({ interventions }: Mind): boolean => (interventions.loopSteps ?? 0) >= RUNAWAY_STEPS

export function biasLevel(mind: Mind, bias: Bias): number {
  const isEased = mind.turnings.some(({ affliction, eases }) => eases && affliction === bias)
  return mind.readings[bias].level * (isEased ? EASED : 1)
}

export const isWorthWarning = (level: number, { manasWarning }: Settings): boolean => level > 0 && level >= manasWarning

export const warningsOf = (mind: Mind, settings: Settings): Bias[] =>
  BIASES.filter(bias => isWorthWarning(biasLevel(mind, bias), settings))
