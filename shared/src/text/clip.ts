const ELLIPSIS = '…'
const GAP = '\n[…]\n'

const isLowSurrogate = (text: string, index: number): boolean => (text.charCodeAt(index) & 0xfc00) === 0xdc00

// V8 keeps a slice's whole parent alive; a clone lets a huge original be collected.
const detached = (slice: string): string => structuredClone(slice.toWellFormed())

/** The first `length` UTF-16 units at most, never ending inside a surrogate pair. */
export function head(text: string, length: number): string {
  if (text.length <= length) return text.toWellFormed()
  return detached(text.slice(0, Math.max(0, isLowSurrogate(text, length) ? length - 1 : length)))
}

/** The last `length` UTF-16 units at most, never starting inside a surrogate pair. */
export function tail(text: string, length: number): string {
  if (text.length <= length) return text.toWellFormed()
  const start = text.length - Math.max(0, length)
  return detached(text.slice(isLowSurrogate(text, start) ? start + 1 : start))
}

/** At most `length` units, ending in an ellipsis when cut. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text.toWellFormed()
  return length < 1 ? '' : head(text, length - 1) + ELLIPSIS
}

/** At most `length` units: both ends, around a marked gap. */
export function clipMiddle(text: string, length: number): string {
  if (text.length <= length || length <= GAP.length) return clip(text, length)
  const half = Math.floor((length - GAP.length) / 2)
  return head(text, half) + GAP + tail(text, half)
}

/** One line that cannot move a terminal's cursor, reorder its neighbours or forge a second log line. */
export function oneLine(text: string): string {
  return text
    .toWellFormed()
    .replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, ' ')
    .trim()
}
