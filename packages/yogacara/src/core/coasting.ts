// Notices an agent that stops checking after a streak of passing checks.
import { lastCheck, type Ledger } from './ledger.ts'
import { CALM, type Reading } from './manas/types.ts'

export function readStreak(ledger: Ledger): Reading {
  if (ledger.wins < 3 || ledger.uncheckedEdits < 5) return CALM
  const evidence = `3+ checks passed in a row, then 5+ source edits followed with none since \`${lastCheck(ledger)?.label}\``
  return { level: 0.6, evidence }
}
