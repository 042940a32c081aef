// SQLite applies a write-ahead log to whatever file has the database's name, which corrupts a restored backup.
// So a note beside the file says which file the log was started on. Only a checkpoint may change that file.
import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import type Database from 'better-sqlite3'
import { say } from '../messages/files.ts'
import { StoreError } from './faults.ts'
import { sleepSync, tryWithLock, withLock } from './lock.ts'

/** A file that changes within this time is still being copied. */
const SETTLE_MS = 50

const statsOf = (file: string): fs.Stats | undefined => fs.statSync(file, { throwIfNoEntry: false })
const noteOf = (file: string): string => `${file}-base`

/** The inode first, then what any write changes. '' for no file. */
export function stampOf(file: string): string {
  const stats = statsOf(file)
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : ''
}

export const isSameInode = (stamp: string, other: string): boolean => stamp.split(' ')[0] === other.split(' ')[0]

/** In a copy of the whole folder this differs, so there the note counts for nothing and the log is applied. */
function logIdOf(file: string): string | undefined {
  const stats = statsOf(`${file}-wal`)
  return stats && `${stats.dev} ${stats.ino}`
}

/** The stamp of the file that the log belongs to, when another file is there now. */
function formerStamp(file: string): string | undefined {
  const stamp = stampOf(file)
  try {
    const [logId, former] = fs.readFileSync(noteOf(file), 'utf8').split('\n')
    return logId === logIdOf(file) && former && former !== stamp ? former : undefined
  } catch {
    return undefined
  }
}

/** Call before opening or closing the file, and whenever its stamp has changed. True when it was replaced. */
export function dropStaleLog(file: string): boolean {
  if (formerStamp(file) === undefined) return false
  return withLock(file, () => {
    const former = formerStamp(file)
    if (former === undefined) return false
    // From here on no connection, in any process, can write the old log into the file.
    fs.truncateSync(`${file}-wal`)
    const stamp = stampOf(file)
    sleepSync(SETTLE_MS)
    if (stamp !== stampOf(file)) throw new StoreError(say.beingReplaced({ file }))
    if (isSameInode(stamp, former)) moveToNewInode(file)
    for (const side of [`${file}-wal`, `${file}-shm`, noteOf(file)]) fs.rmSync(side, { force: true })
    return true
  })
}

/** Open connections cache the old pages. A new inode tells each of them to reopen. */
function moveToNewInode(file: string): void {
  const draft = `${file}.${process.pid}-${randomUUID()}.tmp`
  try {
    fs.copyFileSync(file, draft, fs.constants.COPYFILE_FICLONE)
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

/** A new log may get the inode of the one that the note is about, so the note goes when its log has gone. */
export function dropUnusedNote(file: string): void {
  if (logIdOf(file) === undefined && statsOf(noteOf(file))) fs.rmSync(noteOf(file), { force: true })
}

/** Without a note the log is trusted, as SQLite itself would. So a full disk need not stop anything here. */
function writeNote(file: string): void {
  try {
    fs.writeFileSync(`${noteOf(file)}.new`, `${logIdOf(file)}\n${stampOf(file)}`, { mode: 0o600 })
    fs.renameSync(`${noteOf(file)}.new`, noteOf(file))
  } catch {
    fs.rmSync(`${noteOf(file)}.new`, { force: true })
  }
}

/** Call after opening the file. */
export function ensureNote(file: string): void {
  if (!statsOf(noteOf(file))) tryWithLock(file, () => writeNote(file))
}

/** Moves the log into the file and empties it. False when another connection was in the way. */
export function checkpoint(file: string, db: Database.Database): boolean {
  const isDone = tryWithLock(file, () => {
    // The note goes first, so that a crash in mid-checkpoint leaves the log trusted.
    fs.rmSync(noteOf(file), { force: true })
    const isEmptied = db.pragma('wal_checkpoint(TRUNCATE)', { simple: true }) === 0
    writeNote(file)
    return isEmptied
  })
  return isDone ?? false
}
