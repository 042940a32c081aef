// Finds a message that names what a habit is about and marks a change. The judge decides whether it is one.
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { subjectOf } from '../habits.ts'
import { sharedTerms } from '../subjects.ts'
import type { Habit } from '../types.ts'
import { EN } from './en.ts'
import { ZH } from './zh.ts'

const CUES = [...Object.values(EN), ...Object.values(ZH)]
const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n/

export function marksChange(text: string): boolean {
  const folded = toSimplified(text).replaceAll('’', "'")
  return CUES.some(cue => cue.test(folded))
}

/** The sentence that marks the change. The subject may be in a neighbour, as in "I changed my mind. Tabs it is." */
export function findChangeOfMind(typed: string, habits: Habit[]): string | undefined {
  if (habits.length === 0) return undefined
  return typed.split(SENTENCE_END).find((sentence, index, all) => {
    if (!marksChange(sentence)) return false
    const nearby = all.slice(Math.max(0, index - 1), index + 2).join('\n')
    return habits.some(habit => sharedTerms(subjectOf(habit), nearby).length > 0)
  })
}
