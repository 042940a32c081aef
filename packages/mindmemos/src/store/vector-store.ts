// Reads and writes the vectors of conclusions. `model` tells one model's vectors from another's.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'

export interface StoredVectors {
  id: number
  slot: number
  chunks: Int8Array
}

type Unembedded = { id: number; text: string }
type Row = Omit<StoredVectors, 'chunks'> & { data: Buffer }

const vectorsOf = ({ data, ...row }: Row): StoredVectors => ({
  ...row,
  chunks: new Int8Array(data.buffer, data.byteOffset, data.length),
})

const LACKS_VECTOR = 'NOT EXISTS (SELECT 1 FROM vectors v WHERE v.passage_id = c.passage_id AND model = @model)'

export const newestConclusionId = (file: Connection): number =>
  file.sql<number | null>('SELECT max(passage_id) FROM conclusions').pluck().get() ?? 0

/** The newest conclusion with no vector whose passage id is above `from` and at most `to`. */
export const nextToEmbed = (file: Connection, model: string, from: number, to: number): Unembedded | undefined =>
  file
    .sql<Unembedded>(
      `SELECT p.id, p.text FROM conclusions c JOIN passages p ON p.id = c.passage_id
      WHERE c.passage_id > @from AND c.passage_id <= @to AND ${LACKS_VECTOR} ORDER BY c.passage_id DESC LIMIT 1`,
    )
    .get({ model, from, to })

export const countToEmbed = (file: Connection, model: string): number =>
  file
    .sql<number>('SELECT (SELECT total(size) FROM partitions) - (SELECT count(*) FROM vectors WHERE model = ?)')
    .pluck()
    .get(model) ?? 0

/** Writes nothing for a passage that was forgotten while it was being embedded. */
export function saveVectors(file: Connection, passageId: number, model: string, chunks: Int8Array[]): void {
  file
    .sql('INSERT OR IGNORE INTO vectors (passage_id, model, data) SELECT id, ?, ? FROM passages WHERE id = ?')
    .run(model, Buffer.concat(chunks.map(chunk => new Uint8Array(chunk.buffer))), passageId)
}

export const vectorsAfter = (file: Connection, model: string, id: number, limit: number): StoredVectors[] =>
  file
    .sql<Row>(
      `SELECT v.id, slot, data FROM vectors v CROSS JOIN conclusions c ON c.passage_id = v.passage_id
      WHERE v.id > ? AND +model = ? ORDER BY v.id LIMIT ?`,
    )
    .all(id, model, limit)
    .map(vectorsOf)

export const vectorsAt = (file: Connection, model: string, slots: number[]): StoredVectors[] =>
  file
    .sql<Row>(
      `SELECT v.id, slot, data FROM json_each(?) j CROSS JOIN conclusions c ON slot = j.value
      CROSS JOIN vectors v ON v.passage_id = c.passage_id AND model = ?`,
    )
    .all(JSON.stringify(slots), model)
    .map(vectorsOf)

/** Deletes some vectors, and says whether any were left to delete. */
export const dropVectors = (file: Connection, limit: number): boolean =>
  file.sql('DELETE FROM vectors WHERE id IN (SELECT id FROM vectors LIMIT ?)').run(limit).changes > 0
