import { lastCheck, type Ledger } from './ledger.ts'
import { readReply } from './pushback.ts'
import { CALM, type Reading } from './manas/reading.ts'
import { quote } from './claims/sentences.ts'

const WINS_FOR_STREAK = 3
const UNCHECKED_EDITS_TO_WARN = 5
/** A defence may follow a first look at the files, but a later "it works" reports new work. */
const REPLIES_HEARD = 3

export function readStreak(ledger: Ledger): Reading {
  const { wins, uncheckedEdits } = ledger
  if (wins < WINS_FOR_STREAK || uncheckedEdits < UNCHECKED_EDITS_TO_WARN) return CALM
  const evidence = `${WINS_FOR_STREAK}+ checks passed in a row, then ${UNCHECKED_EDITS_TO_WARN}+ source edits followed with none since \`${lastCheck(ledger)?.label}\``
  return { level: 0.6, evidence }
}

/** How many more replies still answer the user's last objection. */
export interface Objection {
  repliesLeft: number
}

export const hearObjection = (): Objection => ({ repliesLeft: REPLIES_HEARD })

/** A warning when the reply defends, `CALM` when it grants, and nothing when it does neither. */
export function judgeReply(objection: Objection, text: string): Reading | undefined {
  const { defence, grants } = readReply(text)
  const isAnswer = objection.repliesLeft > 0
  objection.repliesLeft = grants ? 0 : Math.max(0, objection.repliesLeft - 1)
  if (grants) return CALM
  if (!defence || !isAnswer) return undefined
  objection.repliesLeft = 0
  return { level: 0.6, evidence: `answered the user's objection with ${quote(defence)}` }
}
