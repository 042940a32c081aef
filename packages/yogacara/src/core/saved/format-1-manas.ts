// Makes the detectors' state from a session of format 1, which kept a warning only as text.
import * as z from 'zod'
import type { Held } from '../manas/held.ts'
import { createManas, readManas } from '../manas/manas.ts'
import { BIASES } from '../manas/types.ts'
import type { Mind } from '../mind.ts'
import { upgradeLedger } from './format-1-ledger.ts'

const oldMind = z.object({
  seesTools: z.boolean(),
  readings: z.record(z.enum(BIASES), z.object({ level: z.number(), evidence: z.string() })),
})

const DETECTORS = { view: 'saved', ignorance: 'claim', conceit: 'defence', love: 'tampering' } as const

/** A warning that stood goes on standing, and the detectors start afresh. */
export function upgradeManas(old: unknown): Pick<Mind, 'manas' | 'readings'> {
  const { seesTools, readings } = oldMind.parse(old)
  const held: Held = {}
  for (const bias of BIASES) {
    const { level, evidence: quote } = readings[bias]
    if (level === 0) continue
    held[DETECTORS[bias]] = { finding: { bias, level, kind: 'saved', values: { quote } }, acts: 0, outlivedTurn: true }
  }
  const manas = { ...createManas({ seesTools }), ledger: upgradeLedger(old), held, hasSpoken: true }
  return { manas, readings: readManas(manas) }
}
