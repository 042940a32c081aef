import { fields } from '../events/fields.ts'
import { createLoggedEventReader } from '../events/logged-events.ts'
import { readSessionHeader } from '../events/message.ts'
import type { MindEvent, SessionInfo } from '../events/types.ts'
import { readBoundedFile } from '../storage/read-file.ts'
import { messageOf } from '../text/errors.ts'
import { decompressFrames, isZstd } from './zstd-frames.ts'

/** Applies to the file and to what it unpacks to. */
export const MAX_LOG_BYTES = 256 * 2 ** 20

export interface SessionLog {
  session: SessionInfo
  events: MindEvent[]
  /** What had to be skipped, for the caller to show beside the file's name. */
  problems: string[]
}

function parseLine(line: string): unknown {
  try {
    return JSON.parse(line)
  } catch {
    return undefined
  }
}

/** Throws when the bytes are no session log; damage further in is skipped and listed. */
export function parseSessionLog(stored: Buffer): SessionLog {
  const { bytes, damagedAt } = isZstd(stored) ? decompressFrames(stored, MAX_LOG_BYTES) : { bytes: stored }
  const lines = new TextDecoder()
    .decode(bytes)
    .split(/\r\n?|\n/)
    .map(line => line.trim())
  const start = lines.findIndex(Boolean)
  if (start < 0) throw new Error(damagedAt === undefined ? 'is empty' : 'its Zstandard data is damaged')
  const header = fields(parseLine(lines[start] ?? ''))
  if (header.type !== 'session') throw new Error(`is not a dsh session log: line ${start + 1} is no session header`)

  const session = readSessionHeader(header)
  const read = createLoggedEventReader(session)
  const events: MindEvent[] = []
  const unreadable: number[] = []
  lines.forEach((line, index) => {
    if (index <= start || !line) return
    const raw = parseLine(line)
    if (raw === undefined) unreadable.push(index + 1)
    const event = read(raw)
    if (event) events.push(event)
  })

  const problems: string[] = []
  if (unreadable.length > 0) {
    problems.push(`skipped ${unreadable.length} cut-off or damaged line(s), the first at line ${unreadable[0]}`)
  }
  if (damagedAt !== undefined) problems.push(`skipped cut-off or damaged Zstandard data from byte ${damagedAt}`)
  return { session, events, problems }
}

/** Reads a `.jsonl` or `.jsonl.zstd` session log. An error names the file and the cause. */
export function readSessionLog(file: string): SessionLog {
  const stored = readBoundedFile(file, MAX_LOG_BYTES)
  try {
    return parseSessionLog(stored)
  } catch (error) {
    throw new Error(`${file}: ${messageOf(error)}`, { cause: error })
  }
}
