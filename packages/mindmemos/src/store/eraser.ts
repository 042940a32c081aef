import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { allOf, REBUILD_INDEX } from './passage-index.ts'

const SMALL_FILE_BYTES = 2 * 2 ** 20
const REWRITE = `${REBUILD_INDEX}; VACUUM`
const OWNED = '(@userId IS NULL OR user_id = @userId)'

/** Everything that takes text out of the file. A removal reports false when `userId` has no such row. */
export interface Eraser {
  removeTurn(id: number, userId?: string): boolean
  /** Removes the message that the passage is part of, and every word-for-word copy of it. */
  removeMessage(passageId: number, userId?: string): boolean
  /**
   * Clears the traces that a removal leaves: in the write-ahead log, in pages that a row once moved out of, and in the
   * index's page keys. That means rewriting the file, which `quick` does only for a small one. False when a reader was
   * in the way.
   */
  scrub(how: 'quick' | 'thorough'): boolean
  usedBytes(): number
  /** Drops the oldest turns, but never the newest, until the file is within `limitBytes`. */
  dropOldest(limitBytes: number, maxTurns: number): void
}

const pragma = ({ db }: Connection, name: string): number => db.pragma(name, { simple: true }) as number

const usedBytes = (file: Connection): number =>
  (pragma(file, 'page_count') - pragma(file, 'freelist_count')) * pragma(file, 'page_size')

type Place = { turn: number; position: number }

const messageAt = (file: Connection, { turn, position }: Place): string | undefined =>
  file
    .sql<string>(`SELECT group_concat(text, '' ORDER BY id) FROM passages WHERE turn_id = ? AND position = ?`)
    .pluck()
    .get(turn, position)

function removeMessage(file: Connection, id: number, userId: string | null): boolean {
  const from = `turn_id AS turn, position FROM passages p JOIN turns t ON t.id = turn_id WHERE ${OWNED}`
  const target = file
    .sql<Place & { text: string; terms: string }>(`SELECT text, terms, ${from} AND p.id = @id`)
    .get({ id, userId })
  if (!target) return false
  const sharingSlice = target.terms
    ? file
        .sql<Place>(
          `SELECT DISTINCT ${from} AND text = @text AND p.id IN (SELECT rowid FROM passage_index WHERE passage_index MATCH @match)`,
        )
        .all({ userId, text: target.text, match: allOf(target.terms.split(' ').slice(0, 20)) })
    : []
  const message = messageAt(file, target)
  const copies = sharingSlice.filter(place => messageAt(file, place) === message)
  for (const { turn, position } of [target, ...copies]) {
    file.sql('DELETE FROM passages WHERE turn_id = ? AND position = ?').run(turn, position)
    file
      .sql('DELETE FROM turns WHERE id = @turn AND NOT EXISTS (SELECT 1 FROM passages WHERE turn_id = @turn)')
      .run({ turn })
  }
  return true
}

export function createEraser(store: SqliteStore): Eraser {
  return {
    removeTurn: (id, userId) =>
      store.write(
        file =>
          file.sql(`DELETE FROM turns WHERE id = @id AND ${OWNED}`).run({ id, userId: userId ?? null }).changes > 0,
      ),
    removeMessage: (id, userId) => store.write(file => removeMessage(file, id, userId ?? null)),
    scrub: how =>
      store.read(file => {
        const isWorthIt = pragma(file, 'freelist_count') > 0 && usedBytes(file) < SMALL_FILE_BYTES
        if (how === 'thorough' || isWorthIt) file.db.exec(REWRITE)
        return pragma(file, 'wal_checkpoint(TRUNCATE)') === 0
      }),
    usedBytes: () => store.read(usedBytes),
    dropOldest(limitBytes, maxTurns) {
      store.write(file => {
        const drop = file.sql(
          'DELETE FROM turns WHERE id = (SELECT min(id) FROM turns) AND id < (SELECT max(id) FROM turns)',
        )
        for (let dropped = 0; dropped < maxTurns && usedBytes(file) > limitBytes; dropped++) {
          if (drop.run().changes === 0) break
        }
      })
      // Free pages are used again, so the file needs shrinking only after the limit was lowered or one huge add.
      store.read(file => {
        const fileBytes = pragma(file, 'page_count') * pragma(file, 'page_size')
        if (fileBytes > 1.25 * limitBytes && usedBytes(file) <= limitBytes) file.db.exec('VACUUM')
      })
    },
  }
}
