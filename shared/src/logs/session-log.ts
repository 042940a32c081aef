import { zstdDecompressSync } from 'node:zlib'
import { fields, number, parseFields, string } from '../events/fields.ts'
import { createLoggedEventReader } from '../events/logged-events.ts'
import { readSessionHeader } from '../events/message.ts'
import type { MindEvent, SessionInfo } from '../events/types.ts'
import { readBoundedFile } from '../storage/read-file.ts'
import { messageOf } from '../text/errors.ts'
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

function linesOf(stored: Buffer): { lines: string[]; problems: string[] } {
  const { bytes, damagedAt } = isZstd(stored) ? decompressFrames(stored, MAX_LOG_BYTES) : { bytes: stored }
  const text = new TextDecoder().decode(bytes)
  if (!text.trim()) throw new Error(damagedAt === undefined ? 'is empty' : 'its Zstandard data is damaged')
  const problems = damagedAt === undefined ? [] : [`skipped cut-off or damaged Zstandard data from byte ${damagedAt}`]
  return { lines: text.split(/\r\n?|\n/).map(line => line.trim()), problems }
}

function refuseOtherFiles(lines: string[], start: number): void {
  const rows = lines.slice(start, start + ROWS_THAT_NAME_AN_AGENT).map(parseFields)
  // Some agents export one JSON document over many lines.
  const agent = otherAgentOf(lines[start] === '{' ? [parseFields(lines.join(''))] : rows)
  if (agent) throw new Error(`is a log of ${agent}, not of dsh`)
  if (rows[0]?.type === 'session') return
  if (lines[start]?.startsWith('SQLite format 3')) throw new Error("is a SQLite file: give the zip from dsh's /export")
  if (lines[start]?.includes('\0')) throw new Error('is not a dsh session log: it is not UTF-8 text')
  throw new Error(`is not a dsh session log: line ${start + 1} is no session header`)
}

/** Throws when the bytes are no dsh session log; damage further in is skipped and listed. */
export function parseSessionLog(stored: Buffer): SessionLog {
  const { lines, problems } = linesOf(stored)
  const start = lines.findIndex(Boolean)
  refuseOtherFiles(lines, start)
  const header = parseFields(lines[start])
  const log: SessionLog = {
    session: readSessionHeader(header),
    events: [],
    firstOwnSeq: number(header.seedLength) ?? 0,
    problems,
  }

  const read = createLoggedEventReader(log.session)
  const unreadable: number[] = []
  lines.forEach((line, index) => {
    if (index <= start || !line) return
    const raw = parseFields(line)
    if (typeof raw.type !== 'string') unreadable.push(index + 1)
    if (raw.type === 'session') throw new Error(`holds more than one session: line ${index + 1} is another header`)
    if (raw.type === 'session/end-seed' && fields(raw.data).inherited) log.firstOwnSeq = number(raw.seq) ?? 0
    const event = read(raw)
    if (event) log.events.push(event)
  })

  if (unreadable.length > 0) {
    problems.unshift(`skipped ${unreadable.length} cut-off or damaged line(s), the first at line ${unreadable[0]}`)
  }
  if (log.session.logVersion > NEWEST_KNOWN_FORMAT) {
    problems.push(`has log format ${log.session.logVersion}, which was read as format ${NEWEST_KNOWN_FORMAT}`)
  }
  return log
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
    throw new Error(`${name}: ${messageOf(error)}`, { cause: error })
  }
}

/** Reads a `.jsonl` or `.jsonl.zstd` session log. An error names the file and the cause. */
export function readSessionLog(file: string): SessionLog {
  const stored = readBoundedFile(file, MAX_LOG_BYTES)
  return withName(file, () => parseSessionLog(stored))
}
