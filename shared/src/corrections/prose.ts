// Separates what the user typed from what they pasted.
import { pattern, regex } from '../rules/pattern.ts'
import { withoutPrivate } from '../secrets/private.ts'

/** Past this many characters of the user's own words, a message is a brief or a document. */
export const MAX_PROSE = 2000

const FENCE = /`{3,}|^\s*~{3,}/
const LINE = /[^\r\n]+/g

/** How lines start that were pasted or quoted rather than typed. */
const PASTED_STARTS = {
  quoteOrDiff: pattern(/^(?:[>$|{}]|\+\s|\/[/*]|@@|#!|--- |diff --git |<.*>$|"[\w-]+": )/, '> no', '<b> is red'),
  time: pattern(/^\[?\d{2,4}[-/:]\d\d[-/:]\d\d/, '12:00:01 up', '12 rows'),
  logTag: pattern(/^\[(?:[A-Z]{3,8}|error|warn|warning|info|debug|vite|plugin)\b/, '[INFO] up', '[x] done'),
  logLevel: pattern(
    /^(?:ERROR|WARN(?:ING)?|INFO|DEBUG|FATAL|FAIL(?:ED)?|Traceback|Uncaught|Caused by|npm (?:ERR|WARN|error|warn))\b/,
    'npm ERR! x',
    'npm is fine',
  ),
  error: pattern(
    /^[\w.]{0,60}(?:[Ee]rror|Exception|[Ww]arning|fatal|hint)(?: TS\d+|\[\w+\])?:/,
    'OSError: x',
    'Errors',
  ),
  report: pattern(/^(?:E {3}|[✕✗×⨯●]|Module not found|(?:GET|POST|PUT|DELETE) \/)/, 'GET /a', 'GET is wrong'),
  frame: pattern(
    /^(?:at \S+(?: \(|:\d)|File "|\S+\.\w{1,5}(?::\d+:|\(\d+,\d+\))|\d+:\d+ +(?:error|warning))/,
    'a.ts:1:2',
    'a.ts:1 is wrong',
  ),
  code: pattern(
    /^(?:import (?:.* from )?["']|from \S+ import |(?:export )?(?:const|let|var) \S+ =|(?:def|function|func|fn) \w+\()/,
    'let a = 1',
    'let me see',
  ),
  pickedElement: pattern(/^(?:DOM Path|Position|React Component): /, 'DOM Path: div', 'Position it'),
}
const PASTED_START = regex`^${Object.values(PASTED_STARTS)}`
const CODE_END = pattern(/(?:\{|\);|=>)$/, 'f();', 'no;')
const INDENTED_CODE = pattern(
  /^(?: {4}|\t)\s*(?:#|[\w.]+(?:\(| = )|(?:return|raise|assert|if|for) )/,
  '\ta = 1',
  '\tno',
)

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

/** What the user typed, without private text, fenced code, quotes and logs; undefined when longer than `MAX_PROSE`. */
export function typedProse(text: string): string | undefined {
  let typed = ''
  for (const line of unfencedLines(withoutPrivate(text))) {
    if (line.trim() === '' || isPasted(line)) continue
    typed += `${line.trim()}\n`
    if (typed.length > MAX_PROSE + 1) return undefined
  }
  return typed.trimEnd()
}
