import { constants, zstdDecompressSync } from 'node:zlib'
import { say } from '../messages/files.ts'
import { PhraseError } from '../messages/phrase.ts'
import { codeOf } from '../text/errors.ts'

const MAGIC = Buffer.from([0x28, 0xb5, 0x2f, 0xfd])

export const isZstd = (bytes: Buffer): boolean => bytes.subarray(0, MAGIC.length).equals(MAGIC)

/**
 * Decompresses every frame: dsh appends one per write, and Node silently stops after the first.
 * `damagedAt` is the offset of a frame that could not be read; all before it is returned.
 */
export function decompressFrames(bytes: Buffer, maxBytes: number): { bytes: Buffer; damagedAt?: number } {
  const parts: Buffer[] = []
  let room = maxBytes
  for (let offset = 0; offset < bytes.length;) {
    try {
      const options = { info: true, maxOutputLength: Math.max(1, room), finishFlush: constants.ZSTD_e_flush }
      const frame = zstdDecompressSync(bytes.subarray(offset), options) as unknown as {
        buffer: Buffer
        engine: { bytesWritten: number }
      }
      const { bytesWritten } = frame.engine
      // A frame that is cut off gives no error either: it takes all the input and yields nothing.
      const isCutOff = frame.buffer.length === 0 && offset + bytesWritten >= bytes.length
      if (isCutOff || bytesWritten === 0) return { bytes: Buffer.concat(parts), damagedAt: offset }
      // A copy, since each result is a view of a much larger work buffer.
      parts.push(Buffer.from(frame.buffer))
      room -= frame.buffer.length
      offset += bytesWritten
    } catch (error) {
      if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE')
        throw new PhraseError(say.unpacksTooLarge({ mib: maxBytes / 2 ** 20 }))
      return { bytes: Buffer.concat(parts), damagedAt: offset }
    }
  }
  return { bytes: Buffer.concat(parts) }
}
