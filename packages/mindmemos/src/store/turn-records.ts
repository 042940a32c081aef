// Reads a project's work by time.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { Period } from '../core/resume/dates.ts'
import { workInCalls } from '../core/resume/old-turns.ts'
import type { Passage } from '../core/search/types.ts'
import type { TurnWork } from '../core/types.ts'
import { passageColumns, passagesOf } from './conclusion-index.ts'

/** Of a longer period, only the end is read. */
const MAX_PASSAGES = 2000

/** The newest conclusions of a period, in the order in which they were said. */
export function conclusionsIn(file: Connection, partitions: number[], period: Period, limit = MAX_PASSAGES): Passage[] {
  const newest = `SELECT ${passageColumns('c.slot', "''")}
    FROM conclusions c JOIN passages p ON p.id = c.passage_id JOIN turns t ON t.id = p.turn_id
    WHERE c.slot >> 32 = ? AND c.timestamp >= ? AND c.timestamp < ? ORDER BY c.timestamp DESC, c.slot DESC LIMIT ?`
  return partitions
    .flatMap(partition => passagesOf(file, newest, partition, period.from, period.to, limit))
    .sort((a, b) => a.timestamp - b.timestamp || a.id - b.id)
}

/** A turn that has no record, such as one of format 1, still has its calls. `from` and `to` are positions in it. */
export function workOf(file: Connection, turn: number, from: number, to: number, projectPath: string): TurnWork {
  const record = file.sql<string>('SELECT work FROM turn_records WHERE turn_id = ?').pluck().get(turn)
  if (record !== undefined) return JSON.parse(record) as TurnWork
  const calls = file
    .sql<string>(
      `SELECT text FROM passages WHERE turn_id = ? AND position BETWEEN ? AND ? AND tool_work AND role = 'assistant'`,
    )
    .pluck()
    .all(turn, from, to)
  return workInCalls(calls, projectPath)
}
