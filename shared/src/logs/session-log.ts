import { zstdDecompressSync } from 'node:zlib'
import { fields, number, parseFields, string } from '../events/fields.ts'
import { hideRepeats } from '../events/hide-repeats.ts'
import { createLoggedEventReader } from '../events/logged-events.ts'
import { readSessionHeader } from '../events/message.ts'
import type { MindEvent, SessionInfo } from '../events/types.ts'
import { say } from '../messages/files.ts'
import { PhraseError, phraseOf, type Text } from '../messages/phrase.ts'
import { readBoundedFile } from '../storage/read-file.ts'
import { otherAgentOf } from './other-agents.ts'
import { decompressFrames, isZstd } from './zstd-frames.ts'

/** Applies to the file and to what it unpacks to. */
export const MAX_LOG_BYTES = 256 * 2 ** 20

const MAX_HEADER_BYTES = 2 ** 16
const NEWEST_KNOWN_FORMAT = 4
const ROWS_THAT_NAME_AN_AGENT = 10

export interface SessionLog {
  session: SessionInfo
  events: MindEvent[]
  /** Events with a lower `seq` were copied from the session that this one forked, and are in its log too. */
  firstOwnSeq: number
  /** What had to be skipped, for the caller to show beside the file's name. */
  problems: string[]
}

function linesOf(stored: Buffer): { lines: string[]; problems: Text[] } {
  const { bytes, damagedAt } = isZstd(stored) ? decompressFrames(stored, MAX_LOG_BYTES) : { bytes: stored }
  const text = new TextDecoder().decode(bytes)
  if (!text.trim()) throw new PhraseError(damagedAt === undefined ? say.empty() : say.badZstd())
  const problems = damagedAt === undefined ? [] : [say.skippedZstd({ at: damagedAt })]
  return { lines: text.split(/\r\n?|\n/).map(line => line.trim()), problems }
}

function refuseOtherFiles(lines: string[], start: number): void {
  const rows = lines.slice(start, start + ROWS_THAT_NAME_AN_AGENT).map(parseFields)
  // Some agents export one JSON document over many lines.
  const agent = otherAgentOf(lines[start] === '{' ? [parseFields(lines.join(''))] : rows)
  if (agent) throw new PhraseError(say.otherAgent({ agent }))
  if (rows[0]?.type === 'session') return
  if (lines[start]?.startsWith('SQLite format 3')) throw new PhraseError(say.isSqlite())
  if (lines[start]?.includes('\0')) throw new PhraseError(say.logNotText())
  throw new PhraseError(say.noHeader({ line: start + 1 }))
}

/** Throws when the bytes are no dsh session log; damage further in is skipped and listed. */
export function parseSessionLog(stored: Buffer): SessionLog {
  const { lines, problems } = linesOf(stored)
  const start = lines.findIndex(Boolean)
  refuseOtherFiles(lines, start)
  const header = parseFields(lines[start])
  const log: Omit<SessionLog, 'problems'> = {
    session: readSessionHeader(header),
    events: [],
    firstOwnSeq: number(header.seedLength) ?? 0,
  }

  const read = createLoggedEventReader(log.session)
  const unreadable: number[] = []
  lines.forEach((line, index) => {
    if (index <= start || !line) return
    const raw = parseFields(line)
    if (typeof raw.type !== 'string') unreadable.push(index + 1)
    if (raw.type === 'session') throw new PhraseError(say.secondHeader({ line: index + 1 }))
    if (raw.type === 'session/end-seed' && fields(raw.data).inherited) log.firstOwnSeq = number(raw.seq) ?? 0
    const event = read(raw)
    if (event) log.events.push(hideRepeats(log.session, event))
  })

  if (unreadable.length > 0) {
    problems.unshift(say.skippedLines({ n: unreadable.length, line: unreadable[0] ?? 0 }))
  }
  if (log.session.logVersion > NEWEST_KNOWN_FORMAT) {
    problems.push(say.newerLog({ found: log.session.logVersion, known: NEWEST_KNOWN_FORMAT }))
  }
  return { ...log, problems: problems.map(String) }
}

/** Reads only the header. Absent when the file has none that can be read. */
export function sessionIdOf(file: string): string | undefined {
  try {
    const stored = readBoundedFile(file, MAX_LOG_BYTES)
    const start = isZstd(stored) ? zstdDecompressSync(stored, { maxOutputLength: MAX_LOG_BYTES }) : stored
    return string(parseFields(new TextDecoder().decode(start.subarray(0, MAX_HEADER_BYTES)).trim().split('\n')[0]).id)
  } catch {
    return undefined
  }
}

/** Runs `read`, and puts `name` before the message of what it throws. */
export function withName<Result>(name: string, read: () => Result): Result {
  try {
    return read()
  } catch (error) {
    throw new PhraseError(say.inFile({ file: name, cause: phraseOf(error) }), { cause: error })
  }
}

/** Reads a `.jsonl` or `.jsonl.zstd` session log. An error names the file and the cause. */
export function readSessionLog(file: string): SessionLog {
  const stored = readBoundedFile(file, MAX_LOG_BYTES)
  return withName(file, () => parseSessionLog(stored))
}
