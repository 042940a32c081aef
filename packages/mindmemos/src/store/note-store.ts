import type { SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import type { SessionRecord } from '../core/context.ts'
import type { Dropped, Fault, FaultReport, Recall } from '../core/types.ts'

const MAX_SESSIONS = 2000

/** The plugin's latest doings, for the bin and for later runs. */
interface Latest {
  fault: FaultReport
  /** Its hits have no text, which would outlive a delivery or a `forget`. */
  recall: Recall
  /** A search that timed out under these options. Null once the server has answered. */
  outage: { cli: string; recallTimeoutMs: number; at: number; fault?: Fault } | null
  /** The destinations whose server has answered at least once. */
  reached: string[]
  dropped: Dropped
  /** Erased text has left traces. A forget's are cleared at once, and an eviction's with the next rewrite. */
  scrubOwed: 'now' | 'later'
  /** The last turn id of a file that had format 1. */
  lastFormat1Turn: number
}

/** The small records that are not memories. */
export interface NoteStore {
  session(id: string): SessionRecord | undefined
  saveSession(id: string, record: SessionRecord): void
  pausedInFormat1(): string[]
  latest<Name extends keyof Latest>(name: Name): Latest[Name] | undefined
  saveLatest<Name extends keyof Latest>(name: Name, value: Latest[Name]): void
}

export function createNoteStore(store: SqliteStore): NoteStore {
  function readJson<Value>(query: string, key: string): Value | undefined {
    const text = store.read(file => file.sql<string>(query).pluck().get(key))
    return text === undefined ? undefined : (JSON.parse(text) as Value)
  }

  return {
    session: id => readJson('SELECT record FROM sessions WHERE id = ?', id),
    saveSession: (id, record) =>
      store.write(file => {
        // A replaced row gets a new rowid, so rowids are in order of last use.
        const saved = file
          .sql('REPLACE INTO sessions VALUES (?, ?, ?)')
          .run(id, Number(record.paused), JSON.stringify(record))
        if (Number(saved.lastInsertRowid) % 100 > 0) return
        file
          .sql(
            `DELETE FROM sessions WHERE NOT paused AND rowid < (SELECT rowid FROM sessions ORDER BY rowid DESC LIMIT 1 OFFSET ${MAX_SESSIONS})`,
          )
          .run()
      }),
    pausedInFormat1: () => store.read(file => file.sql<string>('SELECT id FROM sessions WHERE paused').pluck().all()),
    latest: name => readJson('SELECT value FROM latest WHERE name = ?', name),
    saveLatest: (name, value) =>
      store.write(file => void file.sql('REPLACE INTO latest VALUES (?, ?)').run(name, JSON.stringify(value))),
  }
}
