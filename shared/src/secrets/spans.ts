// The rules read text with its escapes undone, so that a file inside a tool call's JSON looks like the file itself.

export type Span = [start: number, end: number]

/** `\n`, `\"` and `\u5bc6` at any depth of quoting, colour codes, and carriage returns. */
const ESCAPE = /(?:\\{1,8}u001b|\p{Cc})\[[\d;]{0,20}m|\r\n?|\\{1,8}(?:u[\da-f]{4}|r\\{1,8}n|[nrt"'/])/gu
const MEANINGS: Record<string, string> = {
  n: '\n',
  '\n': '\n',
  r: '\n',
  '\r': '\n',
  t: '\t',
  '"': '"',
  "'": "'",
  '/': '/',
}

function meaningOf(escape: string): string {
  const code = /u([\da-f]{4})$/.exec(escape)?.[1]
  return code ? String.fromCharCode(Number.parseInt(code, 16)) : (MEANINGS[escape.slice(-1)] ?? '')
}

export const unescaped = (text: string): string => text.replace(ESCAPE, meaningOf)

function merged(spans: Span[]): Span[] {
  const result: Span[] = []
  for (const [start, end] of spans.toSorted((a, b) => a[0] - b[0])) {
    const last = result.at(-1)
    if (last && start <= last[1]) last[1] = Math.max(last[1], end)
    else result.push([start, end])
  }
  return result
}

/** Replaces spans of `unescaped(text)` in `text` itself. */
export function replaceSpans(text: string, spans: Span[], replacement: string): string {
  const escapes = text.matchAll(ESCAPE)
  let next = escapes.next().value
  let shift = 0
  /** An escape that means nothing stays outside the span at either end. */
  function inText(position: number, isStart: boolean): number {
    for (; next; next = escapes.next().value) {
      const { length } = meaningOf(next[0])
      if (next.index - shift + (isStart ? length : 1) > position) break
      shift += next[0].length - length
    }
    return position + shift
  }
  let result = ''
  let copied = 0
  for (const [start, end] of merged(spans)) {
    result += text.slice(copied, inText(start, true)) + replacement
    copied = inText(end, false)
  }
  return result + text.slice(copied)
}

export function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index
  return pattern.exec(text)
}

/** Like `matchAll`, which is slow on short texts because it copies the pattern. */
export function matchesIn(text: string, pattern: RegExp): RegExpExecArray[] {
  const matches = []
  for (let match = matchAt(pattern, text, 0); match; match = pattern.exec(text)) matches.push(match)
  return matches
}

/** Where group 1 is, which must end the match. */
export function spanOfGroup({ 0: whole, 1: group = '', index }: RegExpExecArray): Span {
  return [index + whole.length - group.length, index + whole.length]
}

export const textBefore = (text: string, index: number, length: number): string =>
  text.slice(Math.max(0, index - length), index)

/** What `read`, `cat -n`, grep or a diff puts before a line, and the line's own indent. */
export const GUTTER = /(?:[\w./-]{1,120}[:-](?=[\d ])|[+-])?[ \t]{0,12}(?:\d{1,7}(?:[:|→\t]|-(?= ))[+-]?)?[ \t]{0,60}/
