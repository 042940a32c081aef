// Finds a message that names what a habit is about and marks a change. The judge decides whether it is one.
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { toSimplified } from '@dsh-mind/shared/text/simplified'
import { subjectOf } from '../habits.ts'
import { sharedTerms, type Term, termsOf } from '../subjects.ts'
import type { Habit } from '../types.ts'
import { EN } from './en.ts'
import { ZH } from './zh.ts'

const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n/
const UNSETTLED = anyOf([EN.unsettled, ZH.unsettled], 'gi')
const OF_RULE = [EN, ZH].flatMap(cues => Object.values(cues.ofRule))
const OF_THING = [EN, ZH].flatMap(cues => Object.values(cues.ofThing))
const CHOOSES_OTHER = [EN.choosesOther, ZH.choosesOther]

const settledPart = (text: string): string => toSimplified(text).replaceAll('’', "'").replace(UNSETTLED, '')

const hasCue = (cues: RegExp[], text: string): boolean => cues.some(cue => cue.test(text))

export const marksChange = (text: string): boolean => hasCue([...OF_RULE, ...OF_THING], settledPart(text))

const isDistinctive = ({ stem }: Term): boolean =>
  ![EN, ZH].some(({ everyday }) => termsOf(everyday).some(term => term.stem === stem))

/** "The tests are fine now" does not name "Write tests with jest", but "pushing to main is fine now" names its rule. */
function namesClearly(habit: Habit, text: string): boolean {
  const shared = sharedTerms(subjectOf(habit), text)
  const share = shared.length / termsOf(subjectOf(habit)).length
  return shared.some(isDistinctive) || share > 0.5
}

const turnsDown = ({ habit }: Habit, text: string): boolean =>
  termsOf(text).some(
    said =>
      said.isNegated &&
      isDistinctive(said) &&
      termsOf(habit).find(({ stem }) => stem === said.stem)?.isNegated === false,
  )

/** The sentence that marks the change. The subject may be in a neighbour, as in "I changed my mind. Tabs it is." */
export function findChangeOfMind(typed: string, habits: Habit[]): string | undefined {
  if (habits.length === 0) return undefined
  return typed.split(SENTENCE_END).find((sentence, index, all) => {
    const settled = settledPart(sentence)
    const nearby = all.slice(Math.max(0, index - 1), index + 2).join('\n')
    if (hasCue(OF_RULE, settled)) return habits.some(habit => sharedTerms(subjectOf(habit), nearby).length > 0)
    if (hasCue(OF_THING, settled)) return habits.some(habit => namesClearly(habit, nearby))
    return hasCue(CHOOSES_OTHER, settled) && habits.some(habit => turnsDown(habit, settled))
  })
}
