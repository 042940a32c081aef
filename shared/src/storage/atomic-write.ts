import { randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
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

/** Makes the rename outlast a power cut. */
function flushFolder(folder: string): void {
  let handle: number | undefined
  try {
    handle = fs.openSync(folder, 'r')
    fs.fsyncSync(handle)
  } catch {
    // Windows cannot flush a folder, and the write stands without it.
  } finally {
    if (handle !== undefined) fs.closeSync(handle)
  }
}

/**
 * After a crash at any moment, `file` is the old content or the new, whole. Without `flush` that does not hold for a
 * power cut. A symbolic link stays one.
 */
export function writeAtomically(file: string, content: string | Uint8Array, mode = 0o600, flush = true): void {
  const target = fs.existsSync(file) ? fs.realpathSync(file) : file
  const draft = `${target}.${process.pid}-${randomUUID()}.tmp`
  try {
    fs.writeFileSync(draft, content, { mode, flush })
    // The umask may have narrowed a mode that lets others in.
    if (mode & 0o077) fs.chmodSync(draft, mode)
    renamePatiently(draft, target)
  } catch (error) {
    fs.rmSync(draft, { force: true })
    throw error
  }
  if (flush) flushFolder(path.dirname(target))
}
