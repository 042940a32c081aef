import fs from 'node:fs'
import path from 'node:path'
import { readTextFile } from '@dsh-mind/shared/storage/read-file'
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { readLegacySeeds } from '../core/lessons/legacy.ts'
import type { Seed } from '../core/lessons/seed.ts'
import { say } from '../messages/replies.ts'

const MAX_LEGACY_BYTES = 32 * 2 ** 20

export const awaitsImport = (store: Connection, file: string): boolean =>
  fs.existsSync(file) && !store.sql('SELECT 1 FROM imports WHERE name = ?').get(path.basename(file))

/** False when another process got there first. */
export const claimImport = (store: Connection, file: string): boolean =>
  store.sql('INSERT OR IGNORE INTO imports VALUES (?)').run(path.basename(file)).changes > 0

/** Reads the public plugin's store. An error names the file and the cause. */
export function readLegacyFile(file: string, now: number): Seed[] {
  const text = readTextFile(file, MAX_LEGACY_BYTES)
  try {
    return readLegacySeeds(JSON.parse(text), now)
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? say.notJson({ file, detail: error.message }) : say.notLegacyStore({ file })
    throw new PhraseError(cause, { cause: error })
  }
}
