// Notices a reply that has collapsed into repeating itself.
import { finding, type Judgement } from '../manas/causes.ts'
import { outsideCode } from '../prose.ts'

const MIN_CHARS = 1000
const END_CHARS = 5000
const PIECE_CHARS = 12
/** In prose and tables nearly every piece is new. Here each comes this many times on average. */
const MIN_REPEATS = 20

function repeatsItself(text: string): boolean {
  const pieces = new Set<string>()
  for (let at = 0; at + PIECE_CHARS <= text.length; at++) {
    if (pieces.add(text.slice(at, at + PIECE_CHARS)).size * MIN_REPEATS > text.length) return false
  }
  return true
}

export function judgeRepetition(reply: string): Judgement {
  const prose = reply.length < MIN_CHARS ? '' : outsideCode(reply).replace(/[ \t]+/g, ' ')
  // A short text that repeats may follow a long one that does not.
  const endings = [prose.slice(-END_CHARS), prose.slice(-2 * MIN_CHARS)]
  return prose.length >= MIN_CHARS && endings.some(repeatsItself) ? finding(0.8, 'repeating-text') : 'over'
}
