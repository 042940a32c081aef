// Takes text out of the file. Each call is one short transaction; the traces are left to the rewriter.
import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import type { Dropped } from '../core/types.ts'
import type { NoteStore } from './note-store.ts'
import { SLICE_MS } from './pace.ts'
import { eraseTurnRecord } from './passage-index.ts'
import { usedBytes } from './rewriter.ts'

/** How many ids one step of an eviction looks at. */
const STEP_IDS = 8

/** Format 1 has no kinds. There a note is a single user message outside any turn of a session. */
const IS_NOTE = `coalesce(
  (SELECT kind = 'note' FROM turn_origins WHERE turn_id = turns.id),
  turn_number IS NULL AND NOT EXISTS (SELECT 1 FROM passages WHERE turn_id = turns.id AND (position > 0 OR role != 'user'))
)`

const NOTHING_DROPPED: Dropped = { toolMessages: 0, turns: 0, passageCursor: 0, turnCursor: 0 }

export interface Eraser {
  removeDelivered(turn: number): void
  /** Says whether the turn was there, and whether a send of it had begun. */
  removeMessages(turn: number, positions: number[]): 'erased' | 'left' | 'gone'
  /**
   * Drops for a moment: old tool work first, then old turns. Notes and the newest turn stay. True when there is more
   * to do. In bulk only tool work goes, and a rewrite must follow.
   */
  evictSome(limitBytes: number, isBulk: boolean): boolean
}

/** Ten times as fast, since the index only marks words as deleted. The note tells the rewriter that they are still there. */
function leavingTraces<T>(file: Connection, scrub: 'now' | 'later', work: () => T): T {
  const setSecure = (value: number): unknown =>
    file.sql(`INSERT INTO passage_index (passage_index, rank) VALUES ('secure-delete', ${value})`).run()
  file.sql(`INSERT OR ${scrub === 'now' ? 'REPLACE' : 'IGNORE'} INTO latest VALUES ('scrubOwed', '"${scrub}"')`).run()
  setSecure(0)
  const result = work()
  setSecure(1)
  return result
}

function retire(file: Connection, turn: number, delivered: boolean): void {
  file
    .sql(
      `INSERT INTO past_turns SELECT session_id, turn_number,
        (SELECT min(timestamp) FROM passages WHERE turn_id = turns.id), user_id, ? FROM turns WHERE id = ?`,
    )
    .run(Number(delivered), turn)
}

function removeTurn(file: Connection, turn: number, delivered = false): void {
  retire(file, turn, delivered)
  file.sql('DELETE FROM turns WHERE id = ?').run(turn)
}

function removeIfEmpty(file: Connection, turn: number): void {
  file
    .sql('DELETE FROM turns WHERE id = @turn AND NOT EXISTS (SELECT 1 FROM passages WHERE turn_id = @turn)')
    .run({ turn })
}

function removeMessages(file: Connection, turn: number, positions: number[]): 'erased' | 'left' | 'gone' {
  const left = file
    .sql<number | null>('SELECT may_have_left FROM turns LEFT JOIN turn_origins ON turn_id = id WHERE id = ?')
    .pluck()
    .get(turn)
  if (left === undefined) return 'gone'
  retire(file, turn, false)
  for (const position of positions)
    file.sql('DELETE FROM passages WHERE turn_id = ? AND position = ?').run(turn, position)
  eraseTurnRecord(file, turn)
  // The server's complaint may quote the text.
  file.sql(`UPDATE turns SET error = 'the server did not take it' WHERE id = ? AND error IS NOT NULL`).run(turn)
  removeIfEmpty(file, turn)
  return left ? 'left' : 'erased'
}

/** Moves the cursors of `dropped` on by one step. False when nothing is left that may go. */
function evictStep(file: Connection, dropped: Dropped, isBulk: boolean): boolean {
  const newest = file.sql<number | null>('SELECT max(id) FROM turns').pluck().get() ?? 0
  const passages = file
    .sql<{ id: number; turn: number; toolWork: number }>(
      `SELECT id, turn_id AS turn, tool_work AS toolWork FROM passages WHERE id > ? ORDER BY id LIMIT ${STEP_IDS}`,
    )
    .all(dropped.passageCursor)
    .filter(({ turn }) => turn < newest)
  for (const { id, turn, toolWork } of passages) {
    dropped.passageCursor = id
    if (!toolWork) continue
    dropped.toolMessages += file.sql('DELETE FROM passages WHERE id = ?').run(id).changes
    removeIfEmpty(file, turn)
  }
  // In bulk the file seems larger than it is, which must not cost a turn.
  if (passages.length > 0 || isBulk) return passages.length > 0

  const oldest = file
    .sql<{ id: number; isNote: number; at: number }>(
      `SELECT id, ${IS_NOTE} AS isNote, queued_at AS at FROM turns WHERE id > ? AND id < ? ORDER BY id LIMIT 1`,
    )
    .get(dropped.turnCursor, newest)
  if (!oldest) return false
  dropped.turnCursor = oldest.id
  if (oldest.isNote) return true
  removeTurn(file, oldest.id)
  Object.assign(dropped, { turns: dropped.turns + 1, storedUpTo: oldest.at })
  return true
}

export function createEraser(store: SqliteStore, notes: NoteStore): Eraser {
  function evictSlice(file: Connection, limitBytes: number, isBulk: boolean): boolean {
    const dropped = { ...NOTHING_DROPPED, ...notes.latest('dropped') }
    const deadline = performance.now() + SLICE_MS
    let hasMore = true
    while (hasMore && performance.now() < deadline)
      hasMore = usedBytes(file) > limitBytes && evictStep(file, dropped, isBulk)
    notes.saveLatest('dropped', dropped)
    return hasMore
  }

  return {
    removeDelivered: turn => store.write(file => removeTurn(file, turn, true)),
    removeMessages: (turn, positions) =>
      store.write(file => leavingTraces(file, 'now', () => removeMessages(file, turn, positions))),
    evictSome: (limitBytes, isBulk) =>
      store.write(file => {
        const slice = (): boolean => evictSlice(file, limitBytes, isBulk)
        return isBulk ? leavingTraces(file, 'later', slice) : slice()
      }),
  }
}
