/** Past this many characters of the user's own words, a message is a brief or a document. */
export const MAX_PROSE = 2000

const FENCE = /`{3,}|^\s*~{3,}/
const LINE = /[^\r\n]+/g

/** How lines start that were pasted or quoted rather than typed. */
const PASTED_STARTS = [
  /[>$|{}]|\+\s|\/[/*]|@@|#!|--- |diff --git |<.*>$|"[\w-]+": /,
  /\[?\d{2,4}[-/:]\d\d[-/:]\d\d/,
  /\[(?:[A-Z]{3,8}|error|warn|warning|info|debug|vite|plugin)\b/,
  /(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL|FAIL|FAILED|Traceback|Uncaught|Caused by|npm (?:ERR|WARN|error|warn))\b/,
  /[\w.]{0,60}(?:[Ee]rror|Exception|[Ww]arning|fatal|hint)(?: TS\d+|\[\w+\])?:|E {3}|[✕✗×⨯●]|Module not found|(?:GET|POST|PUT|DELETE) \//,
  /at \S+(?: \(|:\d)|File "|\S+\.\w{1,5}(?::\d+:|\(\d+,\d+\))|\d+:\d+ +(?:error|warning)/,
  /import (?:.* from )?["']|from \S+ import |(?:export )?(?:const|let|var) \S+ =|(?:def|function|func|fn) \w+\(/,
  /(?:DOM Path|Position|React Component): /,
]
const PASTED_START = new RegExp(`^(?:${PASTED_STARTS.map(pattern => pattern.source).join('|')})`)
const CODE_END = /(?:\{|\);|=>)$/
const INDENTED_CODE = /^(?: {4}|\t)\s*(?:#|[\w.]+(?:\(| = )|(?:return|raise|assert|if|for) )/

function isPasted(line: string): boolean {
  const trimmed = line.trim()
  return (
    PASTED_START.test(trimmed.slice(0, 250)) ||
    CODE_END.test(trimmed.slice(-2)) ||
    INDENTED_CODE.test(line.slice(0, 80))
  )
}

/** The pieces of each line that lie outside code fences. A fence may open in mid-line, and need not be closed. */
function* unfencedLines(text: string): Generator<string> {
  let isFenced = false
  for (const [line] of text.matchAll(LINE)) {
    for (const [index, piece] of line.split(FENCE).entries()) {
      if (index > 0) isFenced = !isFenced
      if (!isFenced) yield piece
    }
  }
}

/** What the user typed, without fenced code, quoted lines and logs; undefined when longer than `MAX_PROSE`. */
export function typedProse(text: string): string | undefined {
  let typed = ''
  for (const line of unfencedLines(text)) {
    if (line.trim() === '' || isPasted(line)) continue
    typed += `${line.trim()}\n`
    if (typed.length > MAX_PROSE + 1) return undefined
  }
  return typed.trimEnd()
}
