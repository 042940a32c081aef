// The stored form of the detectors and the senses.
import * as z from 'zod'
import { OBSTACLE_KINDS } from '../loops/obstacles.ts'
import { CAUSE_KINDS } from '../manas/causes.ts'
import { DETECTORS } from '../manas/held.ts'
import type { Manas } from '../manas/manas.ts'
import { BIASES, type Readings } from '../manas/types.ts'
import type { Dialogue } from '../senses/ear.ts'
import type { Nose } from '../senses/nose.ts'
import { savedLedger, scope as savedScope } from './calls.ts'
import { savedAs } from './saved-as.ts'

const [number, text, flag] = [z.number(), z.string(), z.boolean()]
const numbers = z.array(number)
const pair = z.tuple([number, number])
const [kind, bias, scope] = [z.enum(CAUSE_KINDS), z.enum(BIASES), savedScope.optional()]
const values = z.object({ call: text, other: text, file: text, quote: text, name: text, times: number }).partial()

const repeat = z.object({
  id: number,
  situation: text,
  label: text,
  scope,
  kind,
  failing: flag,
  call: number,
  result: number,
  count: number,
  weight: number,
  step: number,
  changes: number,
  isLeft: flag,
})

const obstacle = z.object({
  id: text,
  kind: z.enum(OBSTACLE_KINDS),
  values,
  situation: text,
  scope,
  count: number,
  variants: numbers,
  step: number,
  isOpen: flag,
})

const loops = z.object({
  repeats: z.object({ step: number, changes: number, printedAt: number, turnStart: number, recent: z.array(repeat) }),
  progress: z.object({
    seen: numbers,
    pages: z.array(z.object({ id: text, spans: z.array(pair), last: pair })),
    window: z.array(z.enum(['news', 'failure', 'empty', 'stale'])),
    listings: number,
    example: text,
  }),
  obstacles: z.object({ step: number, changedAt: number, list: z.array(obstacle) }),
  restarts: z.object({ starts: number, stops: number, call: text, actsSince: number, sawFailure: flag }),
  search: z.object({
    call: text,
    isWeb: flag,
    terms: numbers,
    hits: numbers,
    last: number,
    rewordings: number,
    weight: number,
    actsSince: number,
  }),
  wait: z.object({ target: text, count: number, since: number, output: number }),
})

const refusal = z.object({
  label: text,
  situation: text,
  goal: text.optional(),
  targets: z.array(text),
  wasRead: flag,
  wasForced: flag,
  actsSince: number,
})

const held = z.object({ finding: z.object({ bias, level: number, kind, values }), acts: number, outlivedTurn: flag })

export const savedManas = savedAs<Manas>()(
  z.object({
    seesTools: flag,
    ledger: savedLedger,
    loops,
    unchecked: z.object({
      lines: number,
      linesSinceTests: number.optional(),
      mayBeChecked: flag,
      failures: number,
      blamesSurroundings: flag,
      wasAdmitted: flag,
      isWaived: flag,
    }),
    recurrence: z.object({ messagesLeft: number, wasFault: flag, errors: numbers, terms: numbers }),
    objection: z.object({ repliesLeft: number, calls: number }),
    refusal: refusal.optional(),
    tampering: z.object({
      failingTest: text.optional(),
      isAllowed: flag,
      wasOffered: flag,
      sourceTexts: numbers.optional(),
      wasAnswered: flag.optional(),
    }),
    notes: z.object({ file: text, reads: number, isTask: flag }),
    held: z.partialRecord(z.enum(DETECTORS), held),
    extraStep: z.enum(['claim', 'ending']).optional(),
    batch: z.object({ left: number, hasFailed: flag }),
    sawDelegate: flag,
    hasSpoken: flag,
  }),
)

const reading = z.object({
  level: number,
  evidence: text,
  counterMove: text.optional(),
  subject: text,
  cause: z.object({ kind, values }).optional(),
})

export const savedReadings = savedAs<Readings>()(z.record(bias, reading))

export const savedDialogue = savedAs<Dialogue>()(z.object({ heard: numbers, reply: text, isWorking: flag }))

export const savedNose = savedAs<Nose>()(
  z.object({ reads: z.array(pair), familiar: numbers, changedDependencies: flag }),
)
