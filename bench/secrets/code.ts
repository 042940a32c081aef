// How much of real code and of real sessions masking touches.
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'
import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import type { Measure } from '../kit/report.ts'

const CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|java|rb|php|[ch]|sh|ya?ml|toml|md)$/
const MAX_FILE_BYTES = 300_000
const MAX_FILES = 6000
const LINES_PER_TOUCH = 5000

/** Follows no links, so each file counts once. */
function filesUnder(folder: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap(entry => {
    const file = path.join(folder, entry.name)
    return entry.isDirectory() ? filesUnder(file) : entry.isFile() && CODE.test(entry.name) ? [file] : []
  })
}

/** An even sample of the folder's source files. */
export function* sourceFiles(folder: string): Generator<string> {
  const files = filesUnder(folder)
  const step = Math.ceil(files.length / MAX_FILES)
  for (const [index, file] of files.entries()) {
    if (index % step === 0 && fs.statSync(file).size <= MAX_FILE_BYTES) yield fs.readFileSync(file, 'utf8')
  }
}

/** Each distinct string of a gzipped JSON Lines file: prompts, answers, calls and outputs. */
export function sessionTexts(file: string): Set<string> {
  const texts = new Set<string>()
  for (const line of gunzipSync(fs.readFileSync(file)).toString().split('\n').filter(Boolean)) {
    JSON.parse(line, (_, value: unknown) => (typeof value === 'string' && texts.add(value), value))
  }
  return texts
}

/** A line that went into a longer mask counts as touched, too. */
export function linesTouched(name: string, texts: Iterable<string>, show?: (line: string) => void): Measure {
  let [lines, touched] = [0, 0]
  for (const text of texts) {
    const before = text.toWellFormed().split('\n')
    const after = new Set(maskSecrets(text).split('\n'))
    const changed = before.filter(line => !after.has(line))
    if (show) changed.forEach(line => show(line))
    lines += before.length
    touched += changed.length
  }
  const count = (value: number): string => Math.round(value).toLocaleString('en')
  return {
    name,
    value: `${count(touched)} of ${count(lines)}${touched > 0 ? `, 1 in ${count(lines / touched)}` : ''}`,
    target: `under 1 in ${count(LINES_PER_TOUCH)}`,
    met: touched * LINES_PER_TOUCH < lines,
  }
}
