import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { Passage, PassageIndex, Postings } from '../core/search/types.ts'
import type { Scope } from '../core/types.ts'
import { tagsOf } from './labels.ts'

/** Bounds the cost of a very common word. */
const MAX_POSTINGS = 5000

type Row = Omit<Passage, 'terms' | 'toolWork'> & { terms: string; toolWork: number }

/** An FTS5 query for the rows that hold every token. Quoted, so no word reads as an operator. */
export const allOf = (tokens: string[]): string => tokens.map(token => `"${token.replaceAll('"', '""')}"`).join(' AND ')

export function passageIndex(connection: Connection, scope: Scope): PassageIndex {
  const tags = tagsOf(scope)
  const size = connection.sql<number>('SELECT count(*) FROM passages').pluck().get() ?? 0

  function postings(term: string): Postings {
    const found = connection
      .sql<string>(
        `SELECT json_group_array(rowid) FROM
          (SELECT rowid FROM passage_index WHERE passage_index MATCH ? ORDER BY rowid DESC LIMIT ${MAX_POSTINGS})`,
      )
      .pluck()
      .get(allOf([term, ...tags]))
    const ids = JSON.parse(found ?? '[]') as number[]
    if (ids.length < MAX_POSTINGS) return { ids, count: ids.length }
    const span = (ids[0] ?? 0) - (ids.at(-1) ?? 0) + 1
    return { ids, count: Math.max(ids.length, (size * ids.length) / span) }
  }

  function load(ids: number[]): Passage[] {
    return connection
      .sql<Row>(
        `SELECT p.id, t.session_id AS sessionId, p.seq, p.role, p.text, p.timestamp, p.tool_work AS toolWork, p.terms
        FROM json_each(@ids) j JOIN passages p ON p.id = j.value JOIN turns t ON t.id = p.turn_id
        WHERE (@userId IS NULL OR t.user_id = @userId) AND (@projectId IS NULL OR t.project_id = @projectId)`,
      )
      .all({ ids: JSON.stringify(ids), userId: scope.userId ?? null, projectId: scope.projectId ?? null })
      .map(row => ({ ...row, toolWork: row.toolWork === 1, terms: row.terms ? row.terms.split(' ') : [] }))
  }

  return { size, postings, load }
}
