import fs from 'node:fs'
import path from 'node:path'
import type * as z from 'zod'
import { codeOf } from '../text/errors.ts'
import { writeAtomically } from './atomic-write.ts'
import { explainFault, newerFormat, setAside, StoreError } from './faults.ts'
import { sleepSync, sweepLeftovers, withLock } from './lock.ts'
import { makePrivateFolder } from './paths.ts'
import { readTextFile } from './read-file.ts'

export const MAX_JSON_BYTES = 32 * 2 ** 20
/** An editor empties a file before it writes it, which is no damage. */
const EDITOR_SAVE_MS = 100

export interface JsonStoreSpec<Data> {
  file: string
  /** Written as the file's `formatVersion`, beside the data's own keys. */
  version: number
  schema: z.ZodType<Data>
  empty(): Data
  onSetAside(message: string): void
}

/** One JSON file that several processes share. Both methods throw a `StoreError` when it cannot be used. */
export interface JsonStore<Data> {
  /** Costs one `stat`, and returns the same object until the file changes. Do not mutate it. */
  read(): Data
  /** Lets `change` mutate a fresh copy under a lock, and has it on disk before returning. A throw changes nothing. */
  update<T>(change: (data: Data) => T): T
}

class Damage extends Error {}

export function createJsonStore<Data extends object>(spec: JsonStoreSpec<Data>): JsonStore<Data> {
  const { file, version } = spec
  /** A file that cannot be parsed is remembered too, so that it is not read again at every step. */
  let cached: { stamp: string; data?: Data; fault?: unknown } | undefined
  let swept = false

  function stampOfFile(): string {
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : ''
  }

  function parse(text: string): Data {
    let raw: { formatVersion?: unknown } | null
    try {
      raw = JSON.parse(text) as typeof raw
    } catch (error) {
      throw new Damage(`not valid JSON: ${(error as Error).message}`)
    }
    const found = raw?.formatVersion
    if (typeof found !== 'number') throw new Damage('it has no formatVersion')
    if (found > version) throw newerFormat(file, found, version)
    const result = spec.schema.safeParse(raw)
    if (result.success) return result.data
    const [issue] = result.error.issues
    throw new Damage(`${issue?.path.join('.')}: ${issue?.message}`)
  }

  function readText(): string | undefined {
    try {
      return readTextFile(file, MAX_JSON_BYTES)
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return undefined
      throw error
    }
  }

  function load(): Data {
    const stamp = stampOfFile()
    if (cached?.stamp !== stamp) {
      const text = readText()
      try {
        cached = { stamp, data: text === undefined ? spec.empty() : parse(text) }
      } catch (fault) {
        cached = { stamp, fault }
      }
    }
    if (!cached.data) throw cached.fault
    return cached.data
  }

  /**
   * Only under the lock, so that a store another process has just replaced is not taken for the damaged one.
   * It skips the cache: two writes within one tick of the file system's clock can leave the same stamp.
   */
  function loadOrSetAside(isSecondLook = false): { data: Data; text?: string } {
    const text = readText()
    try {
      return { data: text === undefined ? spec.empty() : parse(text), text }
    } catch (error) {
      if (!(error instanceof Damage)) throw error
      if (!isSecondLook) {
        sleepSync(EDITOR_SAVE_MS)
        return loadOrSetAside(true)
      }
      spec.onSetAside(setAside(file, error))
      return { data: spec.empty() }
    }
  }

  function locked<T>(work: () => T): T {
    try {
      makePrivateFolder(path.dirname(file))
      if (!swept) sweepLeftovers(file)
      swept = true
      return withLock(file, work)
    } catch (error) {
      throw explainFault(file, error)
    }
  }

  return {
    read() {
      try {
        return load()
      } catch (error) {
        if (error instanceof Damage) return locked(loadOrSetAside).data
        throw explainFault(file, error)
      }
    },
    update: change =>
      locked(() => {
        const { data, text: before } = loadOrSetAside()
        const result = change(data)
        // What the next start would set aside as damaged must never be written.
        const checked = spec.schema.parse(data)
        const text = `${JSON.stringify({ formatVersion: version, ...checked }, undefined, 2)}\n`
        if (text === before) return result
        if (Buffer.byteLength(text) > MAX_JSON_BYTES) {
          throw new StoreError(`${file} would pass its limit of ${MAX_JSON_BYTES / 2 ** 20} MiB`)
        }
        writeAtomically(file, text)
        cached = { stamp: stampOfFile(), data: checked }
        return result
      }),
  }
}
