// Notices an agent that stops checking after a streak of passing checks.
import { lastCheck, type Ledger } from './ledger.ts'
import { type Finding, finding, SIGN } from './manas/causes.ts'
import { quote } from './prose.ts'

const WINS = 3
const UNCHECKED_EDITS = 5

/** One planned change has many edits too, so by itself this is no warning. */
export function readStreak(ledger: Ledger): Finding | undefined {
  if (ledger.wins < WINS || ledger.uncheckedEdits < UNCHECKED_EDITS) return undefined
  return finding(SIGN, 'streak', { call: lastCheck(ledger)?.label })
}

/** `conclusion` is a sentence that calls unchecked work good. */
export function judgeConclusion(ledger: Ledger, conclusion: string | undefined): Finding | undefined {
  const streak = readStreak(ledger)
  return streak && conclusion
    ? finding(0.6, 'claim-on-streak', { ...streak.values, quote: quote(conclusion) })
    : undefined
}
