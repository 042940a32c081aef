import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { codeOf, messageOf } from '../text/errors.ts'

/** A store that cannot be used. The message names the file, the cause and what to do. */
export class StoreError extends Error {
  override name = 'StoreError'
}

const CAUSES: [RegExp, string][] = [
  [/^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, 'the disk is full; free some space'],
  [
    /^(?:EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/,
    'it is read-only or cannot be opened; check the permissions of its folder',
  ],
  [/^(?:ENOTDIR|EEXIST|EISDIR)/, 'a file is where a folder should be, or the reverse; move it away'],
  [/^SQLITE_IOERR/, 'the disk refused a write or read, and may be full'],
  [/^SQLITE_(?:BUSY|LOCKED)/, 'another process keeps it locked'],
]

/** Gives a disk fault one stable wording, so that it is reported once. Other errors pass through. */
export function explainFault(file: string, error: unknown): unknown {
  const cause = CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1]
  return cause ? new StoreError(`cannot use ${file}: ${cause}`, { cause: error }) : error
}

export function explaining<T>(file: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw explainFault(file, error)
  }
}

export const newerFormat = (file: string, found: number, known: number): StoreError =>
  new StoreError(
    `${file} has format ${found}, from a newer version (this one reads up to ${known}); it is left untouched, so update the plugin`,
  )

/** Renames a damaged database, with its side files, and returns the message for the user. */
export function setAside(file: string, cause: unknown): string {
  const kept = `${file}.damaged-${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}`
  for (const suffix of ['-wal', '-shm', '']) {
    if (fs.existsSync(file + suffix)) fs.renameSync(file + suffix, kept + suffix)
  }
  return `${file} is damaged (${messageOf(cause)}); it is kept as ${kept}, and a new store starts`
}
