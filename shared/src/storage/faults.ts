import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { say } from '../messages/files.ts'
import { PhraseError, type Text } from '../messages/phrase.ts'
import { codeOf, messageOf } from '../text/errors.ts'

/** A store that cannot be used. The message names the file, the cause and what to do. */
export class StoreError extends PhraseError {
  override name = 'StoreError'
}

const CAUSES: [RegExp, Text][] = [
  [/^(?:ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, say.diskFull()],
  [/^(?:EROFS|EACCES|EPERM|SQLITE_READONLY|SQLITE_CANTOPEN|SQLITE_PERM)/, say.readOnly()],
  [/^(?:ENOTDIR|EEXIST|EISDIR)/, say.wrongKind()],
  [/^SQLITE_IOERR/, say.diskRefused()],
  [/^SQLITE_(?:BUSY|LOCKED)/, say.busy()],
]

/** Gives a disk fault one stable wording, so that it is reported once. Other errors pass through. */
export function explainFault(file: string, error: unknown): unknown {
  const cause = CAUSES.find(([codes]) => codes.test(codeOf(error)))?.[1]
  return cause ? new StoreError(say.cannotUse({ file, cause }), { cause: error }) : error
}

export function explaining<T>(file: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw explainFault(file, error)
  }
}

export const newerFormat = (file: string, found: number, known: number): StoreError =>
  new StoreError(say.newerFormat({ file, found, known }))

/** Renames a damaged database, with its side files, and returns the message for the user. */
export function setAside(file: string, cause: unknown): Text {
  const kept = `${file}.damaged-${new Date().toISOString().slice(0, 10)}-${randomUUID().slice(0, 8)}`
  for (const suffix of ['-wal', '-shm', '']) {
    if (fs.existsSync(file + suffix)) fs.renameSync(file + suffix, kept + suffix)
  }
  return say.setAside({ file, kept, cause: messageOf(cause) })
}
