// Which habits hold in a project, and the text that the model gets for them.
import { oneLine } from '@dsh-mind/shared/text/clip'
import { findConflicts } from './conflicts.ts'
import { holdsIn, isInForce, placeOf } from './habits.ts'
import type { Habit } from './types.ts'

export const HEADING =
  "The user's standing rules. They confirmed each one. Follow them, unless their current request says otherwise:"

export const WITHDRAWN = 'The standing rules given earlier are withdrawn.'

const encoder = new TextEncoder()
const bytesOf = (text: string): number => encoder.encode(text).length

export const ruleLine = (rule: string): string => `- ${oneLine(rule)}`

/** The habits that hold in a project, in the order they first came into force. */
export const inForceIn = (habits: Habit[], project?: string, conflicts = findConflicts(habits)): Habit[] =>
  habits
    .filter(habit => isInForce(habit) && holdsIn(habit, project) && !conflicts.overriding(habit, project))
    .sort((a, b) => placeOf(a) - placeOf(b))

export interface Prompt {
  /** Empty with no habit. It holds no count, time or id, so only a person's change alters it. */
  text: string
  overBudget: Habit[]
}

/** Earlier habits keep their place, so a new one never pushes out another. */
export function writePrompt(habits: Habit[], budgetBytes: number): Prompt {
  const lines = new Set<string>()
  const overBudget: Habit[] = []
  let room = budgetBytes - bytesOf(HEADING)
  for (const habit of habits) {
    const line = ruleLine(habit.habit)
    const cost = lines.has(line) ? 0 : bytesOf(line) + 1
    if (cost > room) {
      overBudget.push(habit)
      continue
    }
    lines.add(line)
    room -= cost
  }
  return { text: lines.size > 0 ? [HEADING, ...lines].join('\n') : '', overBudget }
}
