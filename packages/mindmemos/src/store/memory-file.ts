import fs from 'node:fs'
import path from 'node:path'
import { say } from '@dsh-mind/shared/messages/files'
import type { JsonStore } from '@dsh-mind/shared/storage/json-store'
import {
  createSqliteStore,
  type SqliteStore,
  type SqliteStoreSpec,
  tryLock,
} from '@dsh-mind/shared/storage/sqlite-store'
import type { Destination } from '../core/types.ts'
import { type Browser, createBrowser } from './browser.ts'
import { createEraser, type Eraser } from './eraser.ts'
import { createNoteStore, type NoteStore } from './note-store.ts'
import { createPauseFile, type PauseData } from './pause-file.ts'
import { createProjects, type Projects } from './projects.ts'
import { createRewriter, FileBusy, fileBytes, type Rewriter, usedBytes } from './rewriter.ts'
import { MIGRATIONS, PRAGMAS } from './schema.ts'
import { createSpool, type Spool } from './spool.ts'
import { createTurnStore, type TurnStore } from './turn-store.ts'

/** The SQLite file with the queue and the local memory, and the small files beside it. It opens at first use. */
export interface MemoryFile {
  path: string
  exists(): boolean
  /** Throws the reason when a write would fail. */
  checkWritable(): void
  store: SqliteStore
  turns: TurnStore
  eraser: Eraser
  notes: NoteStore
  browser: Browser
  projects: Projects
  rewriter: Rewriter
  pauses: JsonStore<PauseData>
  spool: Spool
  size(): { used: number; total: number }
  /** Runs `work` now, or once a rewrite of the file has ended. */
  whenWritable<T>(work: () => T | Promise<T>): Promise<T>
  /** The right to send or to import, which one process has at a time. Returns the way to give it back. */
  tryLock(job: 'sender' | 'import'): (() => void) | undefined
  close(): void
}

export function createMemoryFile(
  folder: string,
  userId: string | undefined,
  destination: Destination,
  reports: Pick<SqliteStoreSpec, 'onSetAside' | 'onReplaced'>,
): MemoryFile {
  const file = path.join(folder, 'memory.db')
  const sqlite = createSqliteStore({ file, migrations: MIGRATIONS, pragmas: PRAGMAS, ...reports })
  const rewriter = createRewriter(file, sqlite)
  const store: SqliteStore = {
    ...sqlite,
    write(work) {
      const isNested = sqlite.read(({ db }) => db.inTransaction)
      if (!isNested && rewriter.isBusy()) throw new FileBusy(say.beingRewritten({ file }))
      return sqlite.write(work)
    },
  }
  const notes = createNoteStore(store)

  async function whenWritable<T>(work: () => T | Promise<T>): Promise<T> {
    for (;;) {
      if (rewriter.isBusy()) await rewriter.whenIdle()
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof FileBusy)) throw error
      }
    }
  }

  return {
    path: file,
    exists: () => fs.existsSync(file),
    checkWritable: () => store.write(({ db }) => void db.pragma(`user_version = ${MIGRATIONS.length}`)),
    store,
    notes,
    rewriter,
    whenWritable,
    turns: createTurnStore(store, notes, destination, userId),
    eraser: createEraser(store, notes),
    browser: createBrowser(store, userId),
    projects: createProjects(store, notes),
    pauses: createPauseFile(folder),
    spool: createSpool(folder),
    size: () => store.read(connection => ({ used: usedBytes(connection), total: fileBytes(connection) })),
    tryLock: job => tryLock(path.join(folder, `${job}.lock`)),
    close: () => store.close(),
  }
}
