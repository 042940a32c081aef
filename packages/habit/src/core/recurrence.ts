// Counts the corrections that ask again for a habit in force.
import { holdsIn, isInForce } from './habits.ts'
import type { Habit, Signal, State } from './types.ts'
import { overlapWith, phrasesIn } from './wording.ts'

/** "That is wrong" may be evidence for a habit, but says nothing of it. */
const ON_TOPIC_SHARE = 0.3

/** Counts a correction against a habit once, and only if it came while the habit was in force. */
export function countReturn(habit: Habit, signal: Signal): void {
  if (!isInForce(habit) || signal.at < (habit.activeSince ?? 0) || signal.countedFor === habit.id) return
  habit.cameBack++
  signal.countedFor = habit.id
}

/** A correction in the words of a habit or of its evidence counts at once, without the judge. */
export function countLiteralReturn(state: State, signal: Signal): void {
  const says = phrasesIn(signal.text)
  const overlap = overlapWith(signal.text)
  const repeats = ({ habit, evidence }: Habit): boolean =>
    overlap(habit) >= ON_TOPIC_SHARE &&
    [habit, ...evidence].some(phrase => says(phrase) && overlapWith(phrase)(habit) >= ON_TOPIC_SHARE)
  const habit = state.habits.find(each => isInForce(each) && holdsIn(each, signal.project) && repeats(each))
  if (habit) countReturn(habit, signal)
}
