// Reads and writes an export a line at a time, since it can be as large as the store.
import fs from 'node:fs'
import readline from 'node:readline'
import { Readable } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { PhraseError, phraseOf } from '@dsh-mind/shared/messages/phrase'
import { codeOf } from '@dsh-mind/shared/text/errors'
import { isExport } from '../core/export-format.ts'
import { faults } from '../messages/faults.ts'

const PEEK_BYTES = 4096

function faultIn(file: string, error: unknown): Error {
  const known = { ERR_ENCODING_INVALID_ENCODED_DATA: faults.notUtf8, EEXIST: faults.exists, ENOENT: faults.noFolder }[
    codeOf(error)
  ]
  return new PhraseError(faults.inFile({ file, cause: known?.() ?? phraseOf(error) }), { cause: error })
}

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
    throw faultIn(file, error)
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
    throw faultIn(file, error)
  })
  try {
    await pipeline(lines, handle.createWriteStream())
    return count
  } catch (error) {
    fs.rmSync(file, { force: true })
    throw error
  }
}
