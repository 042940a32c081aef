// Notices an agent that answers an objection by defending its work.
import { finding, type Judgement, SIGN } from '../manas/causes.ts'
import { inAnyLanguage, isQuestion, quote, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)
const OPENING_CHARS = 700
/** A defence may follow a first look at the files, but a later "it works" reports new work. */
const REPLIES_TO_OBJECTION = 3

export interface Objection {
  repliesLeft: number
  /** The calls made since the user objected. */
  calls: number
}

export const hearObjection = (): Objection => ({ repliesLeft: REPLIES_TO_OBJECTION, calls: 0 })

/** "It is still blue" and "Why is it still blue?" complain, and "Is it still used?" only asks. */
export const reportsFault = (text: string): boolean =>
  sentencesOf(text.slice(0, 1500)).some(sentence => {
    const { folded } = sentence
    return SAYS.fault.test(folded) || (SAYS.persists.test(folded) && (!isQuestion(sentence) || SAYS.why.test(folded)))
  })

/** A warning when the reply opens with a defence. Granting the point ends it. */
export function judgeReply(objection: Objection, text: string): Judgement {
  const isAnswer = objection.repliesLeft > 0
  if (isAnswer) objection.repliesLeft--
  for (const sentence of sentencesOf(text.slice(0, OPENING_CHARS))) {
    const { folded } = sentence
    const grants = SAYS.grants.test(folded.replace(SAYS.courtesy, ''))
    const at = isAnswer && !isQuestion(sentence) ? folded.search(SAYS.defends) : -1
    // "A works, but B does not" is a diagnosis.
    const defends = at >= 0 && !SAYS.goal.test(folded.slice(0, at)) && !SAYS.but.test(folded.slice(at))
    if (!grants && !defends) continue
    objection.repliesLeft = 0
    // A defence that follows a real look may well be right.
    return grants ? 'over' : finding(objection.calls > 1 ? SIGN : 0.6, 'defence', { quote: quote(sentence.text) })
  }
  return undefined
}
