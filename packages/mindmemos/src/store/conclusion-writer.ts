// Adds conclusions to their index: those of a new turn, and those that format 1 left.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { conclusionsAmong, conclusionTerms } from '../core/search/passages.ts'
import { SLOTS_PER_PARTITION } from '../core/search/slots.ts'
import { markedTerms } from '../core/search/terms.ts'
import type { TurnLabels } from '../core/types.ts'

type Owner = Pick<TurnLabels, 'userId' | 'projectId' | 'unplaced'>

interface Conclusion {
  id: number
  role: string
  text: string
  timestamp: number
}

function growPartition(file: Connection, { userId, projectId, unplaced = false }: Owner, added: number): number {
  const values = [added, userId, projectId, Number(unplaced)]
  const run = (text: string): number | undefined => file.sql<number>(`${text} RETURNING id`).pluck().get(values)
  return (
    run('UPDATE partitions SET size = size + ? WHERE user_id IS ? AND project_id = ? AND unplaced = ?') ??
    Number(run('INSERT INTO partitions (size, user_id, project_id, unplaced) VALUES (?, ?, ?, ?)'))
  )
}

/** Slots start in the middle of a partition's range, so that old turns can be put before the rest. */
export function indexConclusions(file: Connection, owner: Owner, added: Conclusion[], end: 'oldest' | 'newest'): void {
  if (added.length === 0) return
  const base = growPartition(file, owner, added.length) * SLOTS_PER_PARTITION
  const edge =
    file
      .sql<number | null>(
        `SELECT ${end === 'newest' ? 'max' : 'min'}(slot) FROM conclusions WHERE slot BETWEEN ? AND ?`,
      )
      .pluck()
      .get(base, base + SLOTS_PER_PARTITION - 1) ?? base + SLOTS_PER_PARTITION / 2
  const first = end === 'newest' ? edge + 1 : edge - added.length
  const insert = file.sql('INSERT INTO conclusions VALUES (?, ?, ?, ?, ?)')
  for (const [index, passage] of added.entries()) {
    const terms = conclusionTerms(passage)
    insert.run(first + index, passage.id, passage.timestamp, terms.join(' '), markedTerms(terms).join(' '))
  }
  file
    .sql(`INSERT INTO conclusion_index (rowid, terms, marked_terms)
      SELECT slot, terms, marked_terms FROM conclusions WHERE slot BETWEEN ? AND ?`)
    .run(first, first + added.length - 1)
}

export const hasBacklog = (file: Connection): boolean => file.sql('SELECT 1 FROM index_backlog').get() !== undefined

/** Indexes the newest turn of the backlog, so that an old value is never found without its correction. */
export function indexOldTurn(file: Connection): boolean {
  const turn = file
    .sql<Owner & { id: number; turnNumber: number | null }>(
      `SELECT id, user_id AS userId, project_id AS projectId, turn_number AS turnNumber
      FROM turns WHERE id <= (SELECT up_to FROM index_backlog) ORDER BY id DESC LIMIT 1`,
    )
    .get()
  if (!turn) {
    file.sql('DELETE FROM index_backlog').run()
    return false
  }
  const passages = file
    .sql<Conclusion & { position: number; toolWork: number }>(
      `SELECT id, position, role, timestamp, tool_work AS toolWork, iif(tool_work, '', text) AS text
      FROM passages WHERE turn_id = ? ORDER BY position, id`,
    )
    .all(turn.id)
    .map(row => ({ ...row, toolWork: row.toolWork === 1 }))
  indexConclusions(file, turn, conclusionsAmong(passages, turn.turnNumber !== null), 'oldest')
  file.sql('UPDATE index_backlog SET up_to = ?').run(turn.id - 1)
  return true
}
