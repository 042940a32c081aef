// Counts the corrections that ask again for a habit in force.
import { isInForce } from './habits.ts'
import { keepsMeaning, overlap } from './subjects.ts'
import type { Habit, Signal } from './types.ts'
import { contradicts, wordingKey, wordsRepeatedIn } from './wording.ts'

/** "That is wrong" may be evidence for a habit, but inside another message it says nothing of that habit. */
const ON_TOPIC_SHARE = 0.3
/** Evidence this long is no stock phrase, whatever its words and language. */
const DISTINCTIVE_WORDS = 6

/** Counts a correction against a habit once, and only if it came while the habit was in force. */
export function countReturn(habit: Habit, signal: Signal): void {
  if (!isInForce(habit) || signal.at < (habit.activeSince ?? 0) || signal.countedFor === habit.id) return
  if (contradicts(signal.text, habit.habit)) return
  habit.cameBack++
  signal.countedFor = habit.id
}

/** After an edit that asks for something else, the evidence speaks for the old text. */
const evidenceFor = ({ habit, proposed = habit, evidence }: Habit): string[] =>
  keepsMeaning(proposed, habit) ? evidence : []

/** Whether a whole message is, word for word, evidence of the habit. */
export const isEvidenceOf = (habit: Habit, text: string): boolean =>
  habit.evidence.some(each => wordingKey(each) === wordingKey(text)) && evidenceFor(habit).length > 0

/** A correction in the words of a habit or of its evidence counts at once, without the judge. */
export function countLiteralReturn(habits: Habit[], signal: Signal): void {
  const { text, kind } = signal
  const wordsRepeated = wordsRepeatedIn(text)
  function isQuoted(habit: Habit, phrase: string): boolean {
    const words = wordsRepeated(phrase)
    if (words < 2) return false
    return words >= DISTINCTIVE_WORDS || phrase === habit.habit || overlap(habit.habit, phrase) >= ON_TOPIC_SHARE
  }
  const [habit] = habits
    .filter(
      each =>
        isEvidenceOf(each, text) ||
        (kind !== 'change' && [each.habit, ...evidenceFor(each)].some(phrase => isQuoted(each, phrase))),
    )
    .sort((a, b) => overlap(b.habit, text) - overlap(a.habit, text))
  if (habit) countReturn(habit, signal)
}
