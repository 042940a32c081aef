// The state of all detectors, and what they find under the four biases.
import { createUnchecked, type Unchecked } from '../claims/unchecked.ts'
import { readStreak } from '../coasting.ts'
import { createLedger, type Ledger } from '../ledger.ts'
import { createLoops, type Loops, readLoops } from '../loops/loops.ts'
import type { Notes } from '../own-notes/own-notes.ts'
import type { Objection } from '../pushback/pushback.ts'
import { createRecurrence, type Recurrence } from '../recurrence/recurrence.ts'
import type { Refusal } from '../refusal.ts'
import type { Tampering } from '../test-tampering/test-tampering.ts'
import { type Finding, subjectOf, toReading } from './causes.ts'
import type { Held } from './held.ts'
import { type Bias, BIASES, CALM, type Reading, type Readings } from './types.ts'

export interface Manas {
  seesTools: boolean
  ledger: Ledger
  loops: Loops
  unchecked: Unchecked
  recurrence: Recurrence
  objection: Objection
  refusal?: Refusal
  tampering: Tampering
  notes: Notes
  held: Held
  /** The detector whose finding against the latest reply is sure enough for one more step. */
  extraStep?: 'claim' | 'ending'
  /** The calls of the latest reply that have no result yet, and whether one of the others failed. */
  batch: { left: number; hasFailed: boolean }
  /** A subagent's own acts were credited, so its report need not be taken on trust. */
  sawDelegate: boolean
  /** Before the agent has said anything, a report of a fault is a task, not an objection. */
  hasSpoken: boolean
}

export function createManas({ seesTools } = { seesTools: true }): Manas {
  return {
    seesTools,
    ledger: createLedger(),
    loops: createLoops(),
    unchecked: createUnchecked(),
    recurrence: createRecurrence(),
    objection: { repliesLeft: 0, calls: 0 },
    tampering: { isAllowed: false, wasOffered: false },
    notes: { file: '', reads: 0, isTask: false },
    held: {},
    batch: { left: 0, hasFailed: false },
    sawDelegate: false,
    hasSpoken: false,
  }
}

/** The strongest finding of each bias, leaving out those that the user has dismissed. */
export function readManas(
  { loops, ledger, held }: Manas,
  isMuted?: (bias: Bias, subject: string) => boolean,
): Readings {
  const strongest: Partial<Record<Bias, Finding>> = {}
  for (const found of [...readLoops(loops), ...Object.values(held).map(({ finding }) => finding), readStreak(ledger)]) {
    if (found && found.level > (strongest[found.bias]?.level ?? 0) && !isMuted?.(found.bias, subjectOf(found)))
      strongest[found.bias] = found
  }
  return Object.fromEntries(BIASES.map(bias => [bias, strongest[bias] ? toReading(strongest[bias]) : CALM])) as Readings
}

/** Why the turn should not end on the latest reply: a claim that is surely unbacked, or work that breaks off. */
export function extraStepReason({
  extraStep,
  held,
}: Manas): { kind: 'claim' | 'unfinished'; reading: Reading } | undefined {
  const found = extraStep && held[extraStep]?.finding
  return found && { kind: extraStep === 'claim' ? 'claim' : 'unfinished', reading: toReading(found) }
}
