// Erased text leaves traces in the write-ahead log, in pages that a row once moved out of, and in the index's page keys.
// Only writing the file anew clears them. That takes seconds for a large file, so a worker thread does it.
import { once } from 'node:events'
import fs from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import { Worker, workerData } from 'node:worker_threads'
import { say } from '@dsh-mind/shared/messages/files'
import { StoreError } from '@dsh-mind/shared/storage/faults'
import { type Connection, createSqliteStore, type SqliteStore, tryLock } from '@dsh-mind/shared/storage/sqlite-store'
import { REBUILD_INDEX } from './passage-index.ts'
import { MIGRATIONS, PRAGMAS } from './schema.ts'

const SMALL_FILE_BYTES = 2 ** 20
const POLL_MS = 50
const WAIT_LIMIT_MS = 300_000
const REWRITE = `${REBUILD_INDEX}; VACUUM`
const TRACE_LEFT_EXIT = 3

/** Thrown at once by a write during a rewrite, which would otherwise block dsh while it waits for the lock. */
export class FileBusy extends StoreError {}

export const pragma = ({ db }: Connection, name: string): number => db.pragma(name, { simple: true }) as number

export const fileBytes = (file: Connection): number => pragma(file, 'page_count') * pragma(file, 'page_size')

export const usedBytes = (file: Connection): number =>
  fileBytes(file) - pragma(file, 'freelist_count') * pragma(file, 'page_size')

export interface Rewriter {
  /** Whether any process is rewriting the file. */
  isBusy(): boolean
  whenIdle(): Promise<void>
  shrink(): Promise<void>
  /** Rewrites the file if erased text has left traces. False when a reader was in the way, so that a trace is left. */
  scrub(): Promise<boolean>
  /** Empties the log, and rewrites the file only if it is small. */
  tidy(): boolean
}

const OWED = `FROM latest WHERE name = 'scrubOwed'`

function rewrite(store: SqliteStore): boolean {
  store.read(file => file.db.exec(REWRITE))
  // A reader may need a second chance to finish.
  if (!store.checkpoint() && !store.checkpoint()) return false
  store.write(file => file.sql(`DELETE ${OWED}`).run())
  return true
}

/** The worker runs this same module, so the build needs no entry for it. What it throws rejects the result. */
async function rewriteInWorker(file: string): Promise<boolean> {
  const [code] = await once(new Worker(new URL(import.meta.url), { workerData: { fileToRewrite: file } }), 'exit')
  return code === 0
}

const { fileToRewrite } = (workerData ?? {}) as { fileToRewrite?: string }
if (fileToRewrite) {
  const store = createSqliteStore({
    file: fileToRewrite,
    migrations: MIGRATIONS,
    pragmas: PRAGMAS,
    onSetAside: message => console.error('%s', message),
  })
  try {
    if (!rewrite(store)) process.exitCode = TRACE_LEFT_EXIT
  } finally {
    store.close()
  }
}

export function createRewriter(file: string, store: SqliteStore): Rewriter {
  const lock = `${file}.rewriting`

  function isBusy(): boolean {
    if (!fs.existsSync(lock)) return false
    const release = tryLock(lock)
    release?.()
    return !release
  }

  async function waitFor<T>(attempt: () => T | undefined): Promise<T> {
    for (let waitedMs = 0; waitedMs < WAIT_LIMIT_MS; waitedMs += POLL_MS) {
      const result = attempt()
      if (result) return result
      await sleep(POLL_MS)
    }
    throw new StoreError(say.locked({ file: lock }))
  }

  const isSmall = (connection: Connection): boolean => fileBytes(connection) < SMALL_FILE_BYTES

  const isOwed = (): boolean => store.read(connection => connection.sql(`SELECT 1 ${OWED}`).get() !== undefined)

  async function rewriteIf(isWanted: () => boolean): Promise<boolean> {
    if (!isWanted()) return true
    const release = await waitFor(() => tryLock(lock))
    try {
      return !isWanted() || (store.read(isSmall) ? rewrite(store) : await rewriteInWorker(file))
    } finally {
      release()
      fs.rmSync(lock, { force: true })
    }
  }

  return {
    isBusy,
    async whenIdle() {
      await waitFor(() => !isBusy())
    },
    async shrink() {
      await rewriteIf(() => true)
    },
    scrub: () => rewriteIf(isOwed),
    tidy() {
      if (isBusy()) return false
      return store.read(each => isSmall(each) && pragma(each, 'freelist_count') > 0)
        ? rewrite(store)
        : store.checkpoint()
    },
  }
}
