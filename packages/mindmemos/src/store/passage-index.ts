// Writes a turn's passages with their index entries and its record.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { conclusionsAmong, toPassages, workTerms } from '../core/search/passages.ts'
import type { TurnLabels, TurnMessage } from '../core/types.ts'
import { indexConclusions } from './conclusion-writer.ts'
import { tagsOf } from './labels.ts'

/** Writes both indexes anew, which clears what is left in them of erased words. */
export const REBUILD_INDEX = `
  INSERT INTO passage_index (passage_index) VALUES ('rebuild');
  INSERT INTO conclusion_index (conclusion_index) VALUES ('rebuild')`

export function insertPassages(file: Connection, turn: number, labels: TurnLabels, messages: TurnMessage[]): void {
  const insert = file.sql(
    `INSERT INTO passages (turn_id, position, seq, role, timestamp, tool_work, terms, tags, text)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  )
  const passages = toPassages(messages)
  const concluding = new Set(conclusionsAmong(passages, labels.turnNumber !== undefined))
  const tags = tagsOf(labels).join(' ')
  const conclusions = passages.flatMap(passage => {
    const { position, seq, role, timestamp, toolWork, text } = passage
    const entry = concluding.has(passage) ? ['', ''] : [workTerms(text).join(' '), tags]
    const row = insert.run(turn, position, seq, role, timestamp, Number(toolWork), ...entry, text)
    return concluding.has(passage) ? { ...passage, id: Number(row.lastInsertRowid) } : []
  })
  // One statement and no trigger, since FTS5 writes a segment for each statement.
  file
    .sql(
      'INSERT INTO passage_index (rowid, terms, tags) SELECT id, terms, tags FROM passages WHERE turn_id = ? ORDER BY id',
    )
    .run(turn)
  indexConclusions(file, labels, conclusions, 'newest')
  if (labels.work) file.sql('INSERT INTO turn_records VALUES (?, ?)').run(turn, JSON.stringify(labels.work))
}

/** A turn's files and to-dos can repeat what is being forgotten. */
export function eraseTurnRecord(file: Connection, turn: number): void {
  file.sql('DELETE FROM turn_records WHERE turn_id = ?').run(turn)
}
