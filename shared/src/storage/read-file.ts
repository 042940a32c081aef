import fs from 'node:fs'
import { codeOf, messageOf } from '../text/errors.ts'

/** Reads a file that a user brought. Errors name the file and the cause, and keep the system's `code`. */
export function readBoundedFile(file: string, maxBytes: number): Buffer {
  try {
    const stats = fs.statSync(file)
    if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'is a folder, not a file' : 'is not a regular file')
    if (stats.size > maxBytes) throw new Error(`is over the limit of ${maxBytes / 2 ** 20} MiB`)
    return fs.readFileSync(file)
  } catch (error) {
    const code = codeOf(error)
    throw Object.assign(new Error(`${file}: ${code === 'ENOENT' ? 'no such file' : messageOf(error)}`), { code })
  }
}
