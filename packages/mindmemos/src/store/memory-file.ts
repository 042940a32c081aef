import fs from 'node:fs'
import path from 'node:path'
import { createSqliteStore, tryLock } from '@dsh-mind/shared/storage/sqlite-store'
import type { PassageIndex } from '../core/search/types.ts'
import type { Scope } from '../core/types.ts'
import { createEraser, type Eraser } from './eraser.ts'
import { createNoteStore, type NoteStore } from './note-store.ts'
import { passageIndex } from './passage-index.ts'
import { createReceipt, type Receipt } from '../server/receipt.ts'
import { MIGRATIONS, PRAGMAS } from './schema.ts'
import { createTurnStore, type TurnStore } from './turn-store.ts'

/** The one SQLite file: queue, local memory and notes. It opens at first use. */
export interface MemoryFile {
  path: string
  exists(): boolean
  /** Throws the reason when a write would fail. */
  checkWritable(): void
  turns: TurnStore
  eraser: Eraser
  notes: NoteStore
  receipt: Receipt
  withIndex<T>(scope: Scope, read: (index: PassageIndex) => T): T
  /** The right to send, which one process has at a time. Returns the way to give it back. */
  trySenderLock(): (() => void) | undefined
  close(): void
}

export function createMemoryFile(
  folder: string,
  userId: string | undefined,
  onSetAside: (message: string) => void,
): MemoryFile {
  const file = path.join(folder, 'memory.db')
  const store = createSqliteStore({ file, migrations: MIGRATIONS, pragmas: PRAGMAS, onSetAside })
  return {
    path: file,
    exists: () => fs.existsSync(file),
    checkWritable: () => store.write(({ db }) => void db.pragma(`user_version = ${MIGRATIONS.length}`)),
    turns: createTurnStore(store, userId),
    eraser: createEraser(store),
    notes: createNoteStore(store),
    receipt: createReceipt(path.join(folder, 'sender.receipt')),
    withIndex: (scope, read) =>
      store.read(connection => connection.db.transaction(() => read(passageIndex(connection, scope)))()),
    trySenderLock: () => tryLock(path.join(folder, 'sender.lock')),
    close: () => store.close(),
  }
}
