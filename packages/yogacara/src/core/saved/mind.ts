// A session's state as it is stored. A change to a released schema needs a new version and an upgrade from the old one.
import * as z from 'zod'
import { BIASES } from '../manas/types.ts'
import { createMind, type Mind, NO_BLOCK } from '../mind.ts'
import { type Consciousness, CONSCIOUSNESSES } from '../names.ts'
import { SENT_KINDS } from '../sent.ts'
import type { Settings } from '../settings.ts'
import type { TimelinePoint } from '../timeline-point.ts'
import { savedActs } from './calls.ts'
import { upgradeFormat1 } from './format-1.ts'
import { savedDialogue, savedManas, savedNose, savedReadings } from './manas.ts'
import { savedAs } from './saved-as.ts'

const VERSION = 2

const [number, text, flag] = [z.number(), z.string(), z.boolean()]
const gate = z.enum(Object.keys(CONSCIOUSNESSES) as Consciousness[])
const status = z.enum(['pledged', 'honoured', 'lapsed'])

const seed = z.object({ situation: text, count: number, valence: number, lastAt: number })

const blocker = z.object({
  situation: text,
  kind: text,
  line: text,
  purpose: text,
  breadth: text,
  lacks: z.array(z.object({ what: z.enum(['program', 'module', 'variable', 'service', 'folder']), name: text })),
  failures: z.array(number),
  age: number,
  ran: z.array(text),
  envFiles: z.array(text),
  wasSourceEdited: flag,
  isPast: flag,
})

const savedMind = savedAs<Mind>()(
  z.object({
    step: number,
    seesTools: flag,
    acts: savedActs,
    affect: z.object({
      factors: z.record(text, z.tuple([number, number])),
      valence: number,
      intensity: number,
      at: number,
      isMental: flag,
      strain: number,
    }),
    manas: savedManas,
    readings: savedReadings,
    dialogue: savedDialogue,
    nose: savedNose,
    lessons: z.object({
      atHand: z.array(z.object({ seed, untilStep: number, isFix: flag })),
      told: z.array(number),
      blockers: z.array(blocker),
      failedChecks: z.array(z.object({ id: number, digests: z.array(number), ran: z.array(text) })),
    }),
    turnings: z.array(
      z.object({ affliction: text, practice: text, at: number, status, patience: number, eases: flag }),
    ),
    gates: z.record(gate, z.object({ count: number, latest: text })),
    focus: text,
    block: z.object({ text, meaning: number, hasLesson: flag }),
    interventions: z.object({
      hadExtraStep: flag,
      sentInStep: number.optional(),
      loopSteps: number.optional(),
      dismissed: z.array(number),
    }),
  }),
)

export const savedPoint = savedAs<TimelinePoint>()(
  z.object({
    step: number,
    at: number,
    gate,
    note: text,
    valence: number,
    biases: z.partialRecord(z.enum(BIASES), savedReadings.valueType.pick({ level: true, evidence: true, cause: true })),
    warnings: z.array(z.enum(BIASES)),
    turnings: z.array(z.object({ affliction: text, status })),
    sent: z.array(z.object({ kind: z.enum(SENT_KINDS), at: number, text, hasLesson: flag.optional() })).optional(),
  }),
)

/**
 * Leaves out the agent's last reply, which is not masked and which the host's history gives back,
 * and a block with a lesson, which would outlive forgetting that lesson.
 */
export function saveMind(mind: Mind): string {
  const block = mind.block.hasLesson ? NO_BLOCK : mind.block
  return JSON.stringify({ version: VERSION, ...mind, block, dialogue: { ...mind.dialogue, reply: '' } })
}

/** Throws, naming the field, when `json` is not a saved mind. */
export function restoreMind(json: string, settings: Settings): Mind {
  const saved = z.looseObject({ version: z.literal(VERSION).optional() }).parse(JSON.parse(json))
  const fresh = createMind(settings)
  const mind: Mind = savedMind.parse(saved.version ? saved : upgradeFormat1(saved, fresh), { jitless: true })
  // Evidence that was gathered with tools in view means something else without them, and the reverse.
  const { seesTools, manas, readings } = fresh
  return mind.seesTools === seesTools ? mind : { ...mind, seesTools, manas, readings }
}
