import fs from 'node:fs'
import path from 'node:path'
import type * as z from 'zod'
import { say } from '../messages/files.ts'
import { type Text } from '../messages/phrase.ts'
import { codeOf, messageOf } from '../text/errors.ts'
import { writeAtomically } from './atomic-write.ts'
import { explaining, newerFormat, StoreError } from './faults.ts'
import { lineOfSyntaxError, lineOfValue } from './json-line.ts'
import { sleepSync, sweepLeftovers, withLock } from './lock.ts'
import { makePrivateFolder } from './paths.ts'
import { readTextFile } from './read-file.ts'

export const MAX_JSON_BYTES = 32 * 2 ** 20
/** An editor empties a file before it writes it, so an empty file is read again after this long. */
const EDITOR_SAVE_MS = 100

export interface JsonStoreSpec<Data> {
  file: string
  /** Written as the file's `formatVersion`, beside the data's own keys. */
  version: number
  schema: z.ZodType<Data>
  empty(): Data
}

/**
 * One JSON file that several processes share, and that people may edit. While it has a mistake, `read` and `update`
 * throw a `StoreError` that names the line, and the file is left as it is.
 */
export interface JsonStore<Data> {
  /** Costs one `stat`, and returns the same object until the file changes. Do not mutate it. */
  read(): Data
  /** What this process last read or wrote without a fault. */
  lastGood(): Data | undefined
  /** Lets `change` mutate a fresh copy under a lock, and has it on disk before returning. A throw changes nothing. */
  update<T>(change: (data: Data) => T): T
}

function parse<Data>(text: string, { file, version, schema }: JsonStoreSpec<Data>): Data {
  function mistake(what: Text, at?: PropertyKey[]): StoreError {
    return new StoreError(say.mistake({ file, what, line: at ? lineOfValue(text, at) : lineOfSyntaxError(text) }))
  }
  let raw: { formatVersion?: unknown } | null
  try {
    raw = JSON.parse(text) as typeof raw
  } catch (error) {
    // V8 goes on to quote the text around the mistake.
    throw mistake(say.notJson({ detail: messageOf(error).replace(/ in JSON.*| at position.*|, (?:\.\.\.)?".*/s, '') }))
  }
  const found = raw?.formatVersion
  if (typeof found !== 'number') throw mistake(say.noFormatVersion(), ['formatVersion'])
  if (found > version) throw newerFormat(file, found, version)
  const result = schema.safeParse(raw)
  if (result.success) return result.data
  const [issue] = result.error.issues
  throw mistake(say.badField({ field: issue?.path.join('.') ?? '', detail: issue?.message ?? '' }), issue?.path ?? [])
}

export function createJsonStore<Data extends object>(spec: JsonStoreSpec<Data>): JsonStore<Data> {
  const { file, version } = spec
  /** A file that cannot be parsed is remembered too, so that it is not read again at every step. */
  let cached: { stamp: string; data?: Data; fault?: unknown } | undefined
  let lastGood: Data | undefined
  let swept = false

  function stampOfFile(): string {
    const stats = fs.statSync(file, { throwIfNoEntry: false })
    return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}` : ''
  }

  function load(): { data: Data; text?: string } {
    try {
      let text = readTextFile(file, MAX_JSON_BYTES)
      if (text === '') {
        sleepSync(EDITOR_SAVE_MS)
        text = readTextFile(file, MAX_JSON_BYTES)
      }
      return { data: parse(text, spec), text }
    } catch (error) {
      if (codeOf(error) === 'ENOENT') return { data: spec.empty() }
      throw error
    }
  }

  function read(): Data {
    const stamp = stampOfFile()
    if (cached?.stamp !== stamp) {
      try {
        cached = { stamp, data: (lastGood = load().data) }
      } catch (fault) {
        // A fault of the disk may pass without the file changing.
        if (!(fault instanceof StoreError)) throw fault
        cached = { stamp, fault }
      }
    }
    if (!cached.data) throw cached.fault
    return cached.data
  }

  /** Skips the cache: two writes within one tick of the file system's clock can leave the same stamp. */
  function rewrite<T>(change: (data: Data) => T): T {
    const { data, text: before } = load()
    const result = change(data)
    const checked = spec.schema.parse(data)
    const text = `${JSON.stringify({ formatVersion: version, ...checked }, undefined, 2)}\n`
    if (text === before) return result
    if (Buffer.byteLength(text) > MAX_JSON_BYTES) {
      throw new StoreError(say.wouldPassLimit({ file, mib: MAX_JSON_BYTES / 2 ** 20 }))
    }
    writeAtomically(file, text)
    cached = { stamp: stampOfFile(), data: (lastGood = checked) }
    return result
  }

  return {
    read: () => explaining(file, read),
    lastGood: () => lastGood,
    update: change =>
      explaining(file, () => {
        makePrivateFolder(path.dirname(file))
        if (!swept) sweepLeftovers(file)
        swept = true
        return withLock(file, () => rewrite(change))
      }),
  }
}
