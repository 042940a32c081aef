import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import type Database from 'better-sqlite3'
import { say } from '../messages/files.ts'
import { type Text } from '../messages/phrase.ts'
import { codeOf, messageOf } from '../text/errors.ts'
import { explainFault, explaining, newerFormat, setAside, StoreError } from './faults.ts'
import { withLock } from './lock.ts'
import { makePrivateFolder } from './paths.ts'
import { checkpoint, dropStaleLog, dropUnusedNote, ensureNote, isSameInode, stampOf } from './wal-guard.ts'

const BUSY_LIMIT_MS = 2000
/** This long after the last write the log is moved into the file, so that a copy of the file alone is whole. */
const REST_MS = 1000
const MAX_LOG_BYTES = 4 * 2 ** 20

export interface SqliteStoreSpec {
  file: string
  /** Entry N takes a store from format N to N + 1. A released entry never changes. */
  migrations: string[]
  /** Run on each connection, before the migrations. */
  pragmas?: string[]
  onSetAside(message: Text): void
  /** The file was restored or removed while in use. The next call gets a new `Connection`. */
  onReplaced?(message: Text): void
}

export interface Connection {
  db: Database.Database
  /** A prepared statement, cached by its text. */
  sql: <Row = unknown>(text: string) => Database.Statement<unknown[], Row>
}

/** One SQLite file that several processes share, opened at first use. Its methods throw a `StoreError` on a disk fault. */
export interface SqliteStore {
  /** `work` runs a second time, on a new store, when this one turns out to be damaged. */
  read<T>(work: (connection: Connection) => T): T
  /** Like `read`, in one transaction that takes the write lock at its start. */
  write<T>(work: (connection: Connection) => T): T
  /** Empties the write-ahead log, or returns false. Never run the pragma yourself: see wal-guard.ts. */
  checkpoint(): boolean
  /** Final: later calls throw, so nothing reopens the file after unload. */
  close(): void
}

/** Loaded late: a native module that fails at import would stop dsh from booting. */
function loadDriver(): typeof Database {
  try {
    return createRequire(import.meta.url)('better-sqlite3') as typeof Database
  } catch (error) {
    throw new StoreError(say.noDriver({ cause: messageOf(error) }))
  }
}

const isDamage = (error: unknown): boolean => /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error))

const logBytes = (file: string): number => fs.statSync(`${file}-wal`, { throwIfNoEntry: false })?.size ?? 0

function createIfMissing(file: string): void {
  makePrivateFolder(path.dirname(file))
  // Only when missing: closing any descriptor of a file drops this process's SQLite locks on it.
  if (!fs.existsSync(file)) fs.writeFileSync(file, '', { flag: 'a', mode: 0o600 })
}

function formatOf(db: Database.Database, { file, migrations }: SqliteStoreSpec): number {
  const found = db.pragma('user_version', { simple: true }) as number
  if (found > migrations.length) throw newerFormat(file, found, migrations.length)
  return found
}

function prepareFormat(db: Database.Database, spec: SqliteStoreSpec): void {
  const { file, migrations, pragmas = [] } = spec
  const current = formatOf(db, spec) === migrations.length
  for (const pragma of ['synchronous = NORMAL', 'wal_autocheckpoint = 0', ...pragmas]) db.pragma(pragma)
  if (current && db.pragma('journal_mode', { simple: true }) === 'wal') return
  // SQLite does not wait its turn when it changes the journal mode.
  withLock(file, () => {
    db.pragma('journal_mode = WAL')
    db.transaction(() => {
      for (const migration of migrations.slice(formatOf(db, spec))) db.exec(migration)
      db.pragma(`user_version = ${migrations.length}`)
    }).immediate()
  })
}

function connect(db: Database.Database): Connection {
  const statements = new Map<string, Database.Statement>()
  return {
    db,
    sql<Row>(text: string) {
      let statement = statements.get(text)
      if (!statement) statements.set(text, (statement = db.prepare(text)))
      return statement as Database.Statement<unknown[], Row>
    },
  }
}

/** For upkeep that the next use of the store will report on, if it keeps failing. */
function quietly(work: () => unknown): void {
  try {
    work()
  } catch {
    // The log keeps what was written.
  }
}

export function createSqliteStore(spec: SqliteStoreSpec): SqliteStore {
  const { file } = spec
  let connection: Connection | undefined
  let stamp = ''
  let closed = false
  let restTimer: NodeJS.Timeout | undefined

  function disconnect(): void {
    connection?.db.close()
    connection = undefined
  }

  /** Disconnects from a file that was restored, removed or set aside since it was last used. */
  function followFile(): void {
    if (connection && stampOf(file) === stamp) return
    const wasStale = dropStaleLog(file)
    const former = stamp
    stamp = stampOf(file)
    if (!wasStale && (!connection || isSameInode(stamp, former))) return
    disconnect()
    spec.onReplaced?.(say[stamp ? 'replaced' : 'removed']({ file }))
  }

  function open(): Connection {
    followFile()
    if (connection) return connection
    createIfMissing(file)
    quietly(() => dropUnusedNote(file))
    stamp = stampOf(file)
    const db = new (loadDriver())(file, { timeout: BUSY_LIMIT_MS })
    try {
      prepareFormat(db, spec)
    } catch (error) {
      db.close()
      throw error
    }
    quietly(() => ensureNote(file))
    return (connection = connect(db))
  }

  function recovering<T>(work: (connection: Connection) => T): T {
    try {
      return work(open())
    } catch (error) {
      if (!isDamage(error)) throw error
      // A backup that was copied in during the work looks like damage, too.
      const damaged = dropStaleLog(file) ? undefined : stamp
      disconnect()
      withLock(file, () => {
        if (damaged && isSameInode(stampOf(file), damaged)) spec.onSetAside(setAside(file, error))
      })
      return work(open())
    }
  }

  function read<T>(work: (connection: Connection) => T): T {
    if (closed) throw new StoreError(say.closed({ file }))
    // An outer call owns the transaction, and the recovery.
    if (connection?.db.inTransaction) return work(connection)
    return explaining(file, () => recovering(work))
  }

  /** A checkpoint that waits for nobody, and opens nothing. */
  function flush(): void {
    followFile()
    if (!connection || connection.db.inTransaction || logBytes(file) === 0) return
    connection.db.pragma('busy_timeout = 0')
    try {
      checkpoint(file, connection.db)
    } finally {
      connection.db.pragma(`busy_timeout = ${BUSY_LIMIT_MS}`)
    }
  }

  /** A long log is another thread's or process's large job, which makes its own checkpoint. */
  const flushAtRest = (): void => quietly(() => logBytes(file) <= MAX_LOG_BYTES && flush())

  function write<T>(work: (connection: Connection) => T): T {
    const result = read(current => {
      const transaction = current.db.transaction(() => {
        // A newer version, in another process, may have migrated the file since it was opened.
        formatOf(current.db, spec)
        return work(current)
      })
      return transaction.immediate()
    })
    if (logBytes(file) > MAX_LOG_BYTES) quietly(flush)
    restTimer = restTimer?.refresh() ?? setTimeout(flushAtRest, REST_MS).unref()
    return result
  }

  return {
    read,
    write,
    checkpoint: () => read(({ db }) => checkpoint(file, db)),
    close() {
      closed = true
      clearTimeout(restTimer)
      if (!connection) return
      quietly(flush)
      disconnect()
      quietly(() => dropUnusedNote(file))
    },
  }
}

/**
 * Takes a lock that can be held across an `await`, or returns undefined when it is taken. Returns the way to release it.
 * The system frees it when its holder dies, so it depends on no process id and no clock.
 */
export function tryLock(file: string): (() => void) | undefined {
  let db: Database.Database | undefined
  try {
    createIfMissing(file)
    const holder = (db = new (loadDriver())(file, { timeout: 0 }))
    holder.pragma('journal_mode = MEMORY')
    holder.exec('BEGIN IMMEDIATE')
    return () => void holder.close()
  } catch (error) {
    db?.close()
    if (codeOf(error).startsWith('SQLITE_BUSY')) return undefined
    if (!isDamage(error)) throw explainFault(file, error)
    // The file holds nothing, so the next try can have an empty one.
    fs.truncateSync(file)
    return undefined
  }
}
