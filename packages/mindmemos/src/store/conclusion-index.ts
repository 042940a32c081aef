// Reads the conclusions as one index for each project, so that no project's words change another's scores.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { lastShared, slotsIn } from '../core/search/slots.ts'
import type { Passage, PassageIndex } from '../core/search/types.ts'
import type { Scope } from '../core/types.ts'

interface Partition {
  id: number
  projectId: string
  unplaced: number
  size: number
}

export interface ProjectIndex extends PassageIndex {
  projectId?: string
}

type Row = Omit<Passage, 'terms' | 'isNote'> & { terms: string; isNote: number | null }

export const PASSAGE_COLUMNS = `p.id, p.turn_id AS turnId, p.position, t.session_id AS sessionId, p.seq, p.role, p.text,
  p.timestamp, (SELECT kind = 'note' FROM turn_origins WHERE turn_id = t.id) AS isNote`

export const passageOf = (row: unknown): Passage => {
  const { terms, isNote, ...rest } = row as Row
  return { ...rest, isNote: isNote === 1, terms: terms ? terms.split(' ') : [] }
}

/** Quoted, so that no word reads as an operator of FTS5. */
export const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`

export function loadConclusions(file: Connection, slots: number[]): Passage[] {
  return file
    .sql(
      `SELECT c.slot, c.terms, ${PASSAGE_COLUMNS} FROM json_each(?) j JOIN conclusions c ON c.slot = j.value
      JOIN passages p ON p.id = c.passage_id JOIN turns t ON t.id = p.turn_id`,
    )
    .all(JSON.stringify(slots))
    .map(passageOf)
}

export interface Indexes {
  home: ProjectIndex
  /** The user's other projects, unless the scope shuts them out. */
  others: ProjectIndex[]
}

export function openIndexes(file: Connection, scope: Scope): Indexes {
  const all = file
    .sql<Partition>(
      'SELECT id, project_id AS projectId, unplaced, size FROM partitions WHERE @userId IS NULL OR user_id = @userId ORDER BY id',
    )
    .all({ userId: scope.userId ?? null })
  const isHome = ({ projectId, unplaced }: Partition): boolean =>
    scope.projectIds.includes(projectId) || (unplaced === 1 && !scope.perProject)

  const postings = new Map<string, number[]>()
  function postingsOf(term: string): number[] {
    let found = postings.get(term)
    if (found) return found
    // One JSON value crosses into JavaScript far faster than thousands of rows.
    const json = file
      .sql<string>('SELECT json_group_array(rowid) FROM conclusion_index WHERE conclusion_index MATCH ?')
      .pluck()
      .get(quoted(term))
    postings.set(term, (found = JSON.parse(json ?? '[]') as number[]))
    return found
  }

  const indexOf = (partitions: Partition[]): ProjectIndex => ({
    partitions: partitions.map(({ id }) => id),
    projectId: partitions[0]?.projectId,
    size: partitions.reduce((sum, { size }) => sum + size, 0),
    slotsWith: term => ([] as number[]).concat(...partitions.map(({ id }) => slotsIn(postingsOf(term), id))),
    marked: (term, mark, limit) =>
      partitions.flatMap(({ id }) => lastShared(slotsIn(postingsOf(term), id), postingsOf(mark), limit)),
    load: slots => loadConclusions(file, slots),
  })
  const others = Map.groupBy(scope.perProject ? [] : all.filter(each => !isHome(each)), each => each.projectId)
  return { home: indexOf(all.filter(isHome)), others: Array.from(others.values(), indexOf) }
}
