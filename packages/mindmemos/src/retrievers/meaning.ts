// Finds the conclusions that are closest to a query in meaning.
import { setImmediate as nextTick } from 'node:timers/promises'
import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { partitionOf } from '../core/search/slots.ts'
import type { Likeness } from '../core/search/types.ts'
import { likenessOf, createSignTable, type SignTable } from '../core/search/vectors.ts'
import { vectorsAfter, vectorsAt } from '../store/vector-store.ts'

const ROWS_PER_SLICE = 1000
/** This many are picked by their signs, and then compared exactly. */
const CANDIDATES = 200

/** The closest passages of some partitions by slot, the closest first. */
export type Closest = (file: Connection, partitions: number[]) => Map<number, Likeness>

export function createMeaning(store: SqliteStore): (model: string, query: Int8Array) => Promise<Closest> {
  let signs: { table: SignTable; lastId: number; model: string; file: Connection } | undefined

  /** Reads a slice of the vectors that are new since the last search, and says whether more are left. */
  function readMore(file: Connection, model: string, dimensions: number): boolean {
    if (signs?.file !== file || signs.model !== model)
      signs = { table: createSignTable(dimensions), lastId: 0, model, file }
    const rows = vectorsAfter(file, model, signs.lastId, ROWS_PER_SLICE)
    for (const { slot, chunks } of rows) signs.table.add(slot, chunks)
    signs.lastId = rows.at(-1)?.id ?? signs.lastId
    return rows.length === ROWS_PER_SLICE
  }

  return async (model, query) => {
    while (store.read(file => readMore(file, model, query.length))) await nextTick()
    return (file, partitions) => {
      const wanted = new Set(partitions)
      const slots = signs?.table.nearest(query, CANDIDATES, slot => wanted.has(partitionOf(slot))) ?? []
      const compared = vectorsAt(file, model, slots).map(
        ({ slot, chunks }) => [slot, likenessOf(query, chunks)] as const,
      )
      return new Map(compared.sort(([, a], [, b]) => b.similarity - a.similarity))
    }
  }
}
