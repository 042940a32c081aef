// Finds session logs as people bring them: files, folders and dsh's zipped export.
import fs from 'node:fs'
import path from 'node:path'
import { unzipSync } from 'fflate'
import { say } from '../messages/files.ts'
import { PhraseError } from '../messages/phrase.ts'
import { pattern } from '../rules/pattern.ts'
import { readBoundedFile } from '../storage/read-file.ts'
import {
  MAX_LOG_BYTES,
  parseSessionLog,
  readSessionLog,
  sessionIdOf,
  type SessionLog,
  withName,
} from './session-log.ts'

/** A larger tree is hardly a folder of logs. */
const MAX_ENTRIES = 200_000

const LOG_NAME = pattern(
  /^(?!\._).*\.jsonl(?:\.zstd?)?$/i,
  ['a.jsonl', 'session.v4.jsonl.zstd'],
  ['a.json', '._a.jsonl'],
)
const STORED_NAME = pattern(/^session(?:\.v(\d+))?\.jsonl(?:\.zstd)?$/i, 'session.v4.jsonl.zstd', 'session (1).jsonl')
const EXPORT_NAME = pattern(/^dsh-session-.*\.zip$/i, 'dsh-session-a1 (2).zip', 'photos.zip')

export interface LogSource {
  /** Its path. A log in a zip has the zip's path before its own. */
  name: string
  /** Throws an error that names the source and the cause. */
  read(): SessionLog
}

const unreadable = (name: string, error: unknown): LogSource => ({
  name,
  read() {
    throw error
  },
})

/** An upgrade keeps a session's old file beside the new one, and only the highest format counts. */
function withoutOldFormats(files: string[], idOf?: (file: string) => string | undefined): string[] {
  const formatOf = (file: string): number => Number(STORED_NAME.exec(path.basename(file))?.[1] ?? 0)
  const isStored = (file: string): boolean => STORED_NAME.test(path.basename(file))
  const newest = new Map<string, string>()
  for (const file of files.filter(isStored)) {
    const rival = newest.get(path.dirname(file))
    if (!rival || formatOf(file) > formatOf(rival)) newest.set(path.dirname(file), file)
  }
  return files.filter(file => {
    const newer = isStored(file) ? (newest.get(path.dirname(file)) ?? file) : file
    // A person may have put two sessions' files into one folder.
    return newer === file || idOf?.(file) !== idOf?.(newer)
  })
}

function filesUnder(root: string): string[] {
  const files: string[] = []
  const folders = [root]
  let seen = 0
  for (const folder of folders) {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      if (++seen > MAX_ENTRIES) throw new PhraseError(say.tooManyFiles({ n: MAX_ENTRIES }))
      const file = path.join(folder, entry.name)
      if (!entry.isDirectory()) {
        if (LOG_NAME.test(entry.name) || EXPORT_NAME.test(entry.name)) files.push(file)
      } else if (entry.name !== 'node_modules' && entry.name !== '.git') folders.push(file)
    }
  }
  if (files.length === 0) throw new PhraseError(say.noLogInFolder())
  return files.sort()
}

function entriesOf(zip: Buffer, isWanted: (name: string, size: number) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(zip, { filter: ({ name, originalSize }) => isWanted(name, originalSize) })
  } catch (cause) {
    throw new PhraseError(say.badZip(), { cause })
  }
}

function readEntry(file: string, entry: string, size: number): SessionLog {
  const zip = readBoundedFile(file, MAX_LOG_BYTES)
  return withName(path.join(file, entry), () => {
    if (size > MAX_LOG_BYTES) throw new PhraseError(say.unpacksTooLarge({ mib: MAX_LOG_BYTES / 2 ** 20 }))
    return parseSessionLog(Buffer.from(entriesOf(zip, name => name === entry)[entry] ?? []))
  })
}

function sourcesInZip(file: string): LogSource[] {
  const zip = readBoundedFile(file, MAX_LOG_BYTES)
  const sizes = new Map<string, number>()
  withName(file, () =>
    entriesOf(zip, (name, size) => {
      if (LOG_NAME.test(path.posix.basename(name))) sizes.set(name, size)
      return false
    }),
  )
  if (sizes.size === 0) throw new PhraseError(say.inFile({ file, cause: say.noLogInZip() }))
  return withoutOldFormats([...sizes.keys()]).map(entry => ({
    name: path.join(file, entry),
    read: () => readEntry(file, entry, sizes.get(entry) ?? 0),
  }))
}

/** Runs `find`, and turns what it throws into a source, so that one bad path does not hide the others. */
function orUnreadable<Found>(name: string, find: () => Found[]): (Found | LogSource)[] {
  try {
    return find()
  } catch (error) {
    return [unreadable(name, error)]
  }
}

function filesAt(given: string): string[] {
  return withName(given, () =>
    fs.statSync(given, { throwIfNoEntry: false })?.isDirectory() ? filesUnder(given) : [given],
  )
}

/** The logs at these paths, in order and each once. None is read until it is asked for. */
export function findSessionLogs(paths: string[]): LogSource[] {
  const found = paths.flatMap(given => orUnreadable(given, () => filesAt(given)))
  const files = found.filter(each => typeof each === 'string').map(file => path.resolve(file))
  const wanted = new Set(withoutOldFormats(files, sessionIdOf))
  return found.flatMap(each => {
    if (typeof each !== 'string') return [each]
    if (!wanted.delete(path.resolve(each))) return []
    if (/\.zip$/i.test(each)) return orUnreadable(each, () => sourcesInZip(each))
    return [{ name: each, read: () => readSessionLog(each) }]
  })
}
