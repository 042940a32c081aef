import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { Passage, PassageIndex } from '../core/search/types.ts'
import { toPassages } from '../core/search/passages.ts'
import type { Scope, TurnLabels, TurnMessage } from '../core/types.ts'
import { tagsOf } from './labels.ts'

type Row = Omit<Passage, 'toolWork' | 'terms'> & { toolWork: number; terms: string }

/** An FTS5 query for the rows that hold every token. Quoted, so no word reads as an operator. */
export const allOf = (tokens: string[]): string => tokens.map(token => `"${token.replaceAll('"', '""')}"`).join(' AND ')

/** Writes the index anew, which clears what is left in it of erased words. */
export const REBUILD_INDEX = `INSERT INTO passage_index (passage_index) VALUES ('rebuild')`

export function insertPassages(file: Connection, turn: number, labels: TurnLabels, messages: TurnMessage[]): void {
  const insert = file.sql(
    `INSERT INTO passages (turn_id, position, seq, role, timestamp, tool_work, terms, tags, text)
    VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
  )
  const tags = tagsOf(labels).join(' ')
  for (const { position, message, text, toolWork, terms } of toPassages(messages)) {
    const { seq, role, timestamp } = message
    insert.run(turn, position, seq, role, timestamp, Number(toolWork), terms.join(' '), tags, text)
  }
  // One statement and no trigger, since FTS5 writes a segment for each statement.
  file
    .sql(
      'INSERT INTO passage_index (rowid, terms, tags) SELECT id, terms, tags FROM passages WHERE turn_id = ? ORDER BY id',
    )
    .run(turn)
}

export function passageIndex(connection: Connection, scope: Scope): PassageIndex {
  const tags = tagsOf(scope)
  const size = connection.sql<number>('SELECT count(*) FROM passages').pluck().get() ?? 0

  function idsWith(term: string): number[] {
    // One JSON value crosses into JavaScript far faster than a thousand rows.
    const found = connection
      .sql<string>('SELECT json_group_array(rowid) FROM passage_index WHERE passage_index MATCH ?')
      .pluck()
      .get(allOf([term, ...tags]))
    return JSON.parse(found ?? '[]') as number[]
  }

  function load(ids: number[]): Passage[] {
    return connection
      .sql<Row>(
        `SELECT p.id, session_id AS sessionId, seq, role, text, timestamp, tool_work AS toolWork, terms
        FROM json_each(@ids) j JOIN passages p ON p.id = j.value JOIN turns t ON t.id = p.turn_id
        WHERE (@userId IS NULL OR t.user_id = @userId) AND (@projectId IS NULL OR t.project_id = @projectId)`,
      )
      .all({ ids: JSON.stringify(ids), userId: scope.userId ?? null, projectId: scope.projectId ?? null })
      .map(row => ({ ...row, toolWork: row.toolWork === 1, terms: row.terms.match(/\S+/g) ?? [] }))
  }

  return { size, idsWith, load }
}
