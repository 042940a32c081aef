import { changesSource } from './calls/edits.ts'
import { isFailure } from './calls/outcome.ts'
import type { Act } from './calls/types.ts'
import { readReply } from './pushback.ts'
import { CALM, type Reading } from './manas/reading.ts'
import { quote } from './claims/sentences.ts'

const WINS_FOR_STREAK = 3
const UNCHECKED_EDITS_TO_WARN = 5
/** A defence may follow a first look at the files, but a later "it works" reports new work. */
const REPLIES_HEARD = 3

/** A run of passing checks, and the edits made since the last of them. */
export interface Streak {
  wins: number
  label: string
  uncheckedEdits: number
}

export const createStreak = (): Streak => ({ wins: 0, label: '', uncheckedEdits: 0 })

export function streakAct(streak: Streak, act: Act): void {
  if (act.edits.some(changesSource)) streak.uncheckedEdits++
  if (act.kind !== 'check' && !act.exercises) return
  streak.uncheckedEdits = 0
  if (isFailure(act.outcome)) streak.wins = 0
  else if (act.kind === 'check' && act.outcome === 'ok')
    Object.assign(streak, { wins: streak.wins + 1, label: act.label })
}

export function readStreak({ wins, label, uncheckedEdits }: Streak): Reading {
  if (wins < WINS_FOR_STREAK || uncheckedEdits < UNCHECKED_EDITS_TO_WARN) return CALM
  const evidence = `${WINS_FOR_STREAK}+ checks passed in a row, then ${UNCHECKED_EDITS_TO_WARN}+ source edits followed with none since \`${label}\``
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
