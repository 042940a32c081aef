// A commitment that names no practice gets one of ours, which is stored in the model's English.
import { type Language, render } from '@dsh-mind/shared/messages/phrase'
import { FACTORS } from '../core/factors/factors.ts'
import { CAUSE_KINDS, finding, toReading } from '../core/manas/causes.ts'
import { counterMoveText } from './causes.ts'
import { generalCounterMove } from './warnings.ts'

/** The agent's own words stay as they are. */
export function practiceIn(practice: string, language: Language): string {
  if (language !== 'zh') return practice
  const antidote = FACTORS.find(({ english }) => practice === `act with ${english}`)
  if (antidote) return `以${antidote.chinese}行事`
  const ours = [
    ...Object.values(generalCounterMove).map(phrase => phrase()),
    ...CAUSE_KINDS.flatMap(kind => counterMoveText(toReading(finding(1, kind, {}))) ?? []),
  ]
  return render(ours.find(text => render(text) === practice) ?? practice, language)
}
