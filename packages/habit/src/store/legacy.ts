import { PhraseError, type Text } from '@dsh-mind/shared/messages/phrase'
import { MAX_JSON_BYTES } from '@dsh-mind/shared/storage/json-store'
import { readTextFile } from '@dsh-mind/shared/storage/read-file'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import * as z from 'zod'
import { evidenceText, MAX_EVIDENCE, proposedRule } from '../core/texts.ts'
import { CONFIDENCES, type Habit } from '../core/types.ts'
import { oneOf, time } from './schema.ts'
import { fault } from '../messages/faults.ts'

const fileSchema = z.object({
  unit: z.object({ version: z.literal(1) }).optional(),
  tables: z.object({ candidates: z.object({ all: z.array(z.unknown()).optional() }).optional() }),
})

const recordSchema = z.object({
  id: z.string().overwrite(oneLine).min(1).max(100),
  habit: z.string().overwrite(proposedRule).min(1),
  status: oneOf(['pending', 'confirmed', 'discarded']),
  confidence: oneOf(CONFIDENCES).catch('low'),
  evidence: z.array(z.string()).default([]),
  evidenceCount: z.int().min(0).optional().catch(undefined),
  createdAt: time,
})

const firstIssue = ({ issues: [issue] }: z.ZodError): string => `${issue?.path.join('.')}: ${issue?.message}`

/** The public plugin has no scopes, and its `confirmed` is the first gate only. */
function toHabit(record: z.output<typeof recordSchema>, now: number): Habit {
  const { status, evidence, evidenceCount = evidence.length } = record
  const action = status === 'confirmed' ? 'confirm' : 'discard'
  return {
    ...record,
    scope: 'global',
    evidence: evidence.slice(-MAX_EVIDENCE).map(evidenceText),
    evidenceCount,
    cameBack: 0,
    history: status === 'pending' ? [] : [{ action, at: now, route: 'import' }],
  }
}

function readRecords(file: string): unknown[] {
  const text = readTextFile(file, MAX_JSON_BYTES)
  try {
    return fileSchema.parse(JSON.parse(text)).tables.candidates?.all ?? []
  } catch (error) {
    const cause =
      error instanceof z.ZodError
        ? fault.notLegacy({ detail: firstIssue(error) })
        : fault.notJson({ detail: messageOf(error) })
    throw new PhraseError(fault.inFile({ file, cause }), { cause: error })
  }
}

/** Reads the public plugin's `habit.json`. A bad file throws; a bad record is named in `skipped`. */
export function readLegacy(file: string, now: number): { habits: Habit[]; skipped: Text[] } {
  const results = readRecords(file).map(record => recordSchema.safeParse(record))
  return {
    habits: results.flatMap(({ data }) => (data ? toHabit(data, now) : [])),
    skipped: results.flatMap(({ error }, index) =>
      error ? fault.record({ n: index + 1, detail: firstIssue(error) }) : [],
    ),
  }
}
