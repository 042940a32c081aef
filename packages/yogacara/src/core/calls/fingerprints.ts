import { digest } from '@dsh-mind/shared/text/digest'

const SAMPLE_CHARS = 1200

/** Never 0, which stands for "nothing". */
export const hashOf = (text: string): number => digest(text) >>> 2 || 1

const ends = (text: string, length: number): string =>
  text.length > 2 * length ? text.slice(0, length) + text.slice(-length) : text

/** Arguments that change how a call is shown or how long it may take, but not what it tries. */
const INCIDENTAL = new Set(['description', 'justification', 'timeoutMs', 'timeout_ms'])

function printOfValue(value: unknown, depth: number): string {
  if (typeof value === 'string') return `${value.length}:${hashOf(ends(value, 4 * SAMPLE_CHARS))}`
  if (typeof value !== 'object' || value === null) return String(value)
  if (depth === 0) return ''
  return Object.entries(value)
    .slice(0, 40)
    .filter(([key]) => !INCIDENTAL.has(key))
    .map(([key, inner]) => `${key.slice(0, 40)}=${printOfValue(inner, depth - 1)}`)
    .sort()
    .join()
}

export const callPrint = (name: string, args: Record<string, unknown>): number => hashOf(name + printOfValue(args, 4))

export const isBlank = (output: string): boolean =>
  output.length < 200 && /^(?:\(no (?:new )?output\))?$/.test(output.trim())

/** Hashes the first letters from one end, counting only letters, so that a number's width does not move the cut. */
function hashLetters(text: string, start: number, direction: 1 | -1): number {
  let hash = 0
  let taken = 0
  for (let index = start; index >= 0 && index < text.length && taken < SAMPLE_CHARS / 2; index += direction) {
    const code = text.charCodeAt(index)
    if (code <= 32 || (code >= 48 && code <= 57)) continue
    hash = Math.imul(hash ^ code, 0x01000193)
    taken++
  }
  return hash
}

/** Skips digits and spacing, so that a clock or a counter does not make an output new. */
export function resultPrint(output: string): number {
  if (isBlank(output)) return 0
  const letters = Math.imul(hashLetters(output, 0, 1), 31) ^ hashLetters(output, output.length - 1, -1)
  // An output of numbers alone has nothing else to be told apart by.
  return letters >>> 2 || hashOf(output)
}

const NOISE = new RegExp(
  [
    /\d{4}-\d\d-\d\d/,
    /\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?/,
    /\d[\d.]{0,12} ?(?:[mµn]?s|secs?|seconds?|min)\b/,
    /\b0x[\da-f]{1,16}/,
    /\b[\da-f]{8}-[\da-f-]{27}/,
    /\b(?=[a-f]{0,12}\d)[\da-f]{7,64}\b/,
    /\b(?:line|pid|port|seed|attempt|try|run|process)[ =:#]{1,2}\d{1,12}/,
    /:\d{1,6}\b|\(\d{1,6},\d{1,4}\)/,
    /\/tmp\/[\w.-]{1,60}/,
    /[=_-]{3,}|\s+/,
  ]
    .map(pattern => pattern.source)
    .join('|'),
  'gi',
)

/** Keeps counts and values, since "3 failed" after "5 failed" is progress. */
export const faultPrint = (lines: string[]): number => hashOf(lines.join('|').replace(NOISE, ''))

/** For a program whose numbers are its answer. */
export const valuePrint = (output: string): number =>
  isBlank(output) ? 0 : faultPrint([ends(output, SAMPLE_CHARS / 2)])

/** For a size or a count, in which every digit is news. */
export const measurePrint = (output: string): number => (isBlank(output) ? 0 : hashOf(ends(output, SAMPLE_CHARS)))
