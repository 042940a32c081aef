// Makes a ledger from the records that format 1 kept in its place.
import * as z from 'zod'
import { scopeOfChecks } from '../calls/scope.ts'
import { createLedger, type Ledger } from '../ledger.ts'
import { CHECK_KINDS } from '../toolchains/types.ts'

const [number, text] = [z.number(), z.string()]
const files = z.array(z.object({ id: text }))
const edits = z.array(z.object({ id: text, step: number })).default([])
const trial = z.object({
  id: text,
  label: text,
  checks: z.array(z.enum(CHECK_KINDS)),
  result: z.enum(['passed', 'failed', 'failed-before', 'never-ran']),
  isOwn: z.boolean(),
  step: number,
})
const oldRecords = z.object({
  manas: z.object({
    backing: z.object({ step: number, edits, testEdits: edits, created: files, read: files, trials: z.array(trial) }),
    streak: z.object({ wins: number, uncheckedEdits: number }),
  }),
  struggles: z.array(z.object({ situation: text, error: text, failures: number })),
})

/** Format 1 did not keep what a run covered, so each is taken to cover everything. */
export function upgradeLedger(old: unknown): Ledger {
  const { manas, struggles } = oldRecords.parse(old)
  const { step, created, read, trials, ...backing } = manas.backing
  const editsOf = (role: 'source' | 'test', list: z.output<typeof edits>): Ledger['edits'] =>
    list.map(edit => ({ ...edit, role, codeStep: edit.step, lines: 0 }))
  const runs = trials.map(({ id, checks, ...run }) => {
    const { error, failures = 0 } = struggles.find(({ situation }) => situation === id) ?? {}
    return { ...run, situation: id, line: run.label, call: 0, scope: scopeOfChecks(checks), error, failures }
  })
  const changes = [...editsOf('test', backing.testEdits), ...editsOf('source', backing.edits)]
  return {
    ...createLedger(),
    ...manas.streak,
    step,
    turnStart: step,
    changedAt: step,
    created,
    read,
    runs,
    edits: changes,
  }
}
