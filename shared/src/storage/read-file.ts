import fs from 'node:fs'
import { say } from '../messages/files.ts'
import { PhraseError, phraseOf, type Text } from '../messages/phrase.ts'
import { codeOf } from '../text/errors.ts'

const CAUSES: Record<string, Text> = {
  ENOENT: say.noFile(),
  EACCES: say.noPermission(),
  ERR_ENCODING_INVALID_ENCODED_DATA: say.notUtf8(),
}

/** Errors name the file and the cause, and keep the system's `code`. */
function read<T>(file: string, maxBytes: number, convert: (bytes: Buffer) => T): T {
  try {
    const stats = fs.statSync(file)
    if (!stats.isFile()) throw new PhraseError(stats.isDirectory() ? say.isFolder() : say.notRegular())
    if (stats.size > maxBytes) throw new PhraseError(say.tooLarge({ mib: maxBytes / 2 ** 20 }))
    return convert(fs.readFileSync(file))
  } catch (error) {
    const code = codeOf(error)
    throw Object.assign(new PhraseError(say.inFile({ file, cause: CAUSES[code] ?? phraseOf(error) })), { code })
  }
}

export const readBoundedFile = (file: string, maxBytes: number): Buffer => read(file, maxBytes, bytes => bytes)

/** UTF-8 without its BOM. Any other encoding is refused. */
export const readTextFile = (file: string, maxBytes: number): string =>
  read(file, maxBytes, bytes => new TextDecoder('utf-8', { fatal: true }).decode(bytes))
