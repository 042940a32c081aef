import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import { codeOf } from '../text/errors.ts'
import { sleepSync } from './lock.ts'

const RENAME_TRIES = 5

/** Windows refuses the rename while a scanner or a reader has the target open. */
function renamePatiently(from: string, to: string): void {
  for (let attempt = 1; ; attempt++) {
    try {
      return fs.renameSync(from, to)
    } catch (error) {
      if (attempt === RENAME_TRIES || !['EPERM', 'EBUSY', 'EACCES'].includes(codeOf(error))) throw error
      sleepSync(10 * attempt)
    }
  }
}

/** After a crash at any moment, `file` is the old content or the new, whole. */
export function writeAtomically(file: string, content: string | Uint8Array, mode = 0o600): void {
  const draft = `${file}.${process.pid}-${randomUUID()}.tmp`
  try {
    fs.writeFileSync(draft, content, { mode, flush: true })
    renamePatiently(draft, file)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
}
