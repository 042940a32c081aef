// Reads the conclusions as one index for each project, so that no project's words change another's scores.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { SLOTS_PER_PARTITION, slotsIn } from '../core/search/slots.ts'
import { markedTerm } from '../core/search/terms.ts'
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

/** A query that selects these, in this order, is read by `passagesOf`. */
export const passageColumns = (
  slot: string,
  terms: string,
): string => `p.id, ${slot}, p.turn_id, p.position, t.session_id,
  p.seq, p.role, (SELECT kind = 'note' FROM turn_origins WHERE turn_id = t.id), p.text, p.timestamp, ${terms}, t.project_id`

type Row = [
  number,
  number,
  number,
  number,
  string,
  number | null,
  string,
  number | null,
  string,
  number,
  string,
  string,
]

/** Rows are read as arrays, which is twice as fast. */
export const passagesOf = (file: Connection, query: string, ...values: unknown[]): Passage[] =>
  file
    .sql<Row>(query)
    .raw()
    .all(values)
    .map(([id, slot, turnId, position, sessionId, seq, role, isNote, text, timestamp, terms, projectId]) => ({
      id,
      slot,
      turnId,
      position,
      sessionId,
      seq,
      role,
      isNote: isNote === 1,
      text,
      timestamp,
      terms: terms ? terms.split(' ') : [],
      projectId,
    }))

/** Quoted, so that no word reads as an operator of FTS5. */
export const quoted = (term: string): string => `"${term.replaceAll('"', '""')}"`

const CONCLUSIONS_AT = `SELECT ${passageColumns('c.slot', 'c.terms')} FROM json_each(?) j
  JOIN conclusions c ON c.slot = j.value JOIN passages p ON p.id = c.passage_id JOIN turns t ON t.id = p.turn_id`

export interface Indexes {
  home: ProjectIndex
  /** The user's other projects, unless the scope shuts them out. */
  others: ProjectIndex[]
}

const MATCHING = 'SELECT rowid FROM conclusion_index WHERE conclusion_index MATCH ?'

export function openIndexes(file: Connection, scope: Scope): Indexes {
  const all = file
    .sql<Partition>(
      'SELECT id, project_id AS projectId, unplaced, size FROM partitions WHERE @userId IS NULL OR user_id = @userId ORDER BY id',
    )
    .all({ userId: scope.userId ?? null })
  const isHome = ({ projectId, unplaced }: Partition): boolean =>
    scope.projectIds.includes(projectId) || (unplaced === 1 && !scope.perProject)

  // One search asks for the same lists and passages many times.
  const lists = new Map<string, number[]>()
  function slotsFrom(rows: string, ...values: (string | number | bigint)[]): number[] {
    const key = values.join(' ')
    let slots = lists.get(key)
    if (slots) return slots
    // One JSON value crosses into JavaScript far faster than thousands of rows.
    const json = file.sql<string>(`SELECT json_group_array(rowid) FROM (${rows})`).pluck().get(values)
    lists.set(key, (slots = JSON.parse(json ?? '[]') as number[]))
    return slots
  }
  const postingsOf = (term: string): number[] => slotsFrom(MATCHING, quoted(term))

  // FTS5 seeks only to an integer, and a number is bound as a float. A bare `LIMIT ?` would be compiled at each call.
  const firstSlot = (partition: number): bigint => BigInt(partition * SLOTS_PER_PARTITION)
  const markedIn = (partition: number, term: string, mark: string, limit: number): number[] =>
    slotsFrom(
      `${MATCHING} AND rowid >= ? AND rowid < ? ORDER BY rowid DESC LIMIT +?`,
      quoted(markedTerm(term, mark)),
      firstSlot(partition),
      firstSlot(partition + 1),
      limit,
    ).toSorted((a, b) => a - b)

  const loaded = new Map<number, Passage>()
  function load(slots: number[]): Passage[] {
    const missing = slots.filter(slot => !loaded.has(slot))
    for (const passage of passagesOf(file, CONCLUSIONS_AT, JSON.stringify(missing))) loaded.set(passage.slot, passage)
    return slots.flatMap(slot => loaded.get(slot) ?? [])
  }

  const indexOf = (partitions: Partition[]): ProjectIndex => ({
    partitions: partitions.map(({ id }) => id),
    projectId: partitions[0]?.projectId,
    size: partitions.reduce((sum, { size }) => sum + size, 0),
    slotsWith: term => ([] as number[]).concat(...partitions.map(({ id }) => slotsIn(postingsOf(term), id))),
    marked: (term, mark, limit) => partitions.flatMap(({ id }) => markedIn(id, term, mark, limit)),
    load,
  })
  const others = Map.groupBy(scope.perProject ? [] : all.filter(each => !isHome(each)), each => each.projectId)
  return { home: indexOf(all.filter(isHome)), others: Array.from(others.values(), indexOf) }
}
