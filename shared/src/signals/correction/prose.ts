/** Past this many characters of the user's own words, a message is a brief or a document. */
export const MAX_PROSE = 2000

const FENCE = /```[^]*?(?:```|$)|~~~[^]*?(?:~~~|$)/g
const LINE = /[^\r\n]+/g

/** The start of a line that was pasted or quoted rather than typed. */
const PASTED_START = new RegExp(
  `^(?:${[
    /[>$|{}<+]|\/[/*]|@@|#!|--- |diff --git /,
    /\[?\d{2,4}[-/:]\d\d[-/:]\d\d/,
    /\[(?:[A-Z]{3,8}|error|warn|warning|info|debug|vite|plugin)\b/,
    /(?:ERROR|WARN|WARNING|INFO|DEBUG|FATAL|FAIL|FAILED|Traceback|Uncaught|Caused by|npm (?:ERR|WARN|error|warn))\b/,
    /[\w.]{0,60}(?:[Ee]rror|Exception|[Ww]arning|fatal|hint)(?: TS\d+|\[\w+\])?:/,
    /at \S+(?: \(|:\d)|File "|\S{1,200}\.\w{1,5}[:(]\d/,
    /import .*(?:from|["'])|from \S+ import |(?:export )?(?:const|let|var) \S+ ?[=:]|(?:def|function|func|fn) \w+\(/,
  ]
    .map(pattern => pattern.source)
    .join('|')})`,
)
const CODE_END = /(?:\{|\);|=>)$/

export interface Prose {
  /** What the user typed, without fenced code, quoted lines and logs. */
  typed: string
  hasPaste: boolean
}

/** Undefined when the typed part is longer than `MAX_PROSE`. */
export function readProse(text: string): Prose | undefined {
  const unfenced = text.replace(FENCE, '\n')
  let hasPaste = unfenced.length < text.length
  let typed = ''
  for (const [rawLine] of unfenced.matchAll(LINE)) {
    const line = rawLine.trim()
    if (line === '') continue
    if (PASTED_START.test(line.slice(0, 250)) || CODE_END.test(line.slice(-2))) hasPaste = true
    else typed += typed === '' ? line : `\n${line}`
    if (typed.length > MAX_PROSE) return undefined
  }
  return { typed, hasPaste }
}
