// Reads the index of tool calls, their output and the agent's words in mid-turn, which only a search on request uses.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { WorkIndex } from '../core/search/work.ts'
import type { Scope } from '../core/types.ts'
import { passageColumns, passagesOf, quoted } from './conclusion-index.ts'
import { tagsOf } from './labels.ts'

export function openWorkIndex(file: Connection, { userId, projectIds, perProject }: Scope): WorkIndex {
  const projectTags = projectIds.flatMap(projectId => tagsOf({ projectId }))
  const filters = [...tagsOf({ userId }), ...(perProject ? [`(${projectTags.join(' OR ')})`] : [])]
  return {
    newestWith: (terms, limit) =>
      file
        .sql<number>('SELECT rowid FROM passage_index WHERE passage_index MATCH ? ORDER BY rowid DESC LIMIT ?')
        .pluck()
        .all([...terms.map(quoted), ...filters].join(' AND '), limit),
    // Format 1 put conclusions in this index too.
    load: ids =>
      passagesOf(
        file,
        `SELECT ${passageColumns('0', 'p.terms')}
          FROM json_each(?) j JOIN passages p ON p.id = j.value JOIN turns t ON t.id = p.turn_id
          WHERE NOT EXISTS (SELECT 1 FROM conclusions WHERE passage_id = p.id)`,
        JSON.stringify(ids),
      ),
  }
}

export const textOfPassage = (file: Connection, id: number, userId?: string): string | undefined =>
  file
    .sql<string>(
      `SELECT text FROM passages p JOIN turns t ON t.id = turn_id
      WHERE p.id = @id AND (@userId IS NULL OR user_id = @userId)`,
    )
    .pluck()
    .get({ id, userId: userId ?? null })
