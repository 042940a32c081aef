// Reads and writes an export a line at a time, since it can be as large as the store.
import fs from 'node:fs'
import readline from 'node:readline'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { codeOf, messageOf } from '@dsh-mind/shared/text/errors'
import { isExport } from '../core/export-format.ts'

const PEEK_BYTES = 4096

export async function isExportFile(file: string): Promise<boolean> {
  if (!fs.statSync(file, { throwIfNoEntry: false })?.isFile()) return false
  const start = Buffer.concat(await fs.createReadStream(file, { end: PEEK_BYTES }).toArray())
  // Without its zero bytes, so that a copy saved as UTF-16 is refused for its encoding.
  return isExport(start.toString('latin1').replaceAll('\0', ''))
}

export async function* linesOf(file: string): AsyncGenerator<string> {
  const bytes = Readable.toWeb(fs.createReadStream(file)) as ReadableStream<BufferSource>
  const input = Readable.from(bytes.pipeThrough(new TextDecoderStream('utf-8', { fatal: true })))
  try {
    yield* readline.createInterface({ input, crlfDelay: Infinity })
  } catch (error) {
    const cause = codeOf(error).includes('ENCODING') ? 'is not valid UTF-8' : messageOf(error)
    throw new Error(`${file}: ${cause}`, { cause: error })
  } finally {
    input.destroy()
  }
}

/** Only the owner can read the file, and one that exists is not replaced. Returns how many parts it holds. */
export async function writeExport(file: string, parts: AsyncIterable<string>): Promise<number> {
  let count = 0
  async function* lines(): AsyncGenerator<string> {
    for await (const part of parts) {
      count++
      yield `${part}\n`
    }
  }
  const handle = await fs.promises.open(file, 'wx', 0o600).catch((error: unknown) => {
    const causes: Record<string, string> = {
      EEXIST: 'exists already; name a new file',
      ENOENT: 'its folder does not exist',
    }
    throw new Error(`${file}: ${causes[codeOf(error)] ?? messageOf(error)}`, { cause: error })
  })
  try {
    await pipeline(lines, handle.createWriteStream())
    return count
  } catch (error) {
    fs.rmSync(file, { force: true })
    throw error
  }
}
