import fs from 'node:fs'
import { codeOf, messageOf } from '../text/errors.ts'

const CAUSES: Record<string, string> = {
  ENOENT: 'no such file',
  ERR_ENCODING_INVALID_ENCODED_DATA: 'is not valid UTF-8, and is left as it is; save it as UTF-8',
}

/** Errors name the file and the cause, and keep the system's `code`. */
function read<T>(file: string, maxBytes: number, convert: (bytes: Buffer) => T): T {
  try {
    const stats = fs.statSync(file)
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'is a folder, not a file' : 'is not a regular file')
    if (stats.size > maxBytes) throw new Error(`is over the limit of ${maxBytes / 2 ** 20} MiB`)
    return convert(fs.readFileSync(file))
  } catch (error) {
    const code = codeOf(error)
    throw Object.assign(new Error(`${file}: ${CAUSES[code] ?? messageOf(error)}`), { code })
  }
}

export const readBoundedFile = (file: string, maxBytes: number): Buffer => read(file, maxBytes, bytes => bytes)

/** UTF-8 without its BOM. Any other encoding is refused. */
export const readTextFile = (file: string, maxBytes: number): string =>
  read(file, maxBytes, bytes => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
