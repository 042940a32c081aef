// Reads what a closing reply claims of the work, and what it admits.
import { regexWith } from '@dsh-mind/shared/rules/pattern'
import { fold, inAnyLanguage, isQuestion, type Sentence, sentencesOf, words } from '../prose.ts'
import { claimWords } from '../toolchains/lookup.ts'
import { CHECK_KINDS, type CheckKind } from '../toolchains/types.ts'
import { en, saysPassed } from './en.ts'
import { ja } from './ja.ts'
import { ru } from './ru.ts'
import { saysPassed as saysPassedZh, zh } from './zh.ts'

/** `any` is a claim about checks that does not say which. */
export type ClaimedCheck = CheckKind | 'any'

export const SAYS = inAnyLanguage(en, zh, ja, ru)
const HISTORY = new RegExp(SAYS.history, 'gi')
const ONLY_FILLER = regexWith('iu')`^(?:[^\p{L}]|${SAYS.filler})*$`

const PASS_CLAIMS = [...CHECK_KINDS, 'any' as const].map(check => {
  const tools = words(check === 'any' ? [] : claimWords(check))
  return { check, claim: words(SAYS[check], saysPassed(tools), saysPassedZh(tools)) }
})

/** Whether a sentence or a command speaks of this kind of check. */
export const mentions = (text: string, check: ClaimedCheck): boolean => SAYS[`${check}Name`].test(text)

export const kindsOf = (check: ClaimedCheck): readonly CheckKind[] => (check === 'any' ? CHECK_KINDS : [check])

export interface PassClaim {
  check: ClaimedCheck
  sentence: string
  /** It only reports, so it is a claim even in a session with no edits. */
  isBare: boolean
  /** The same text says that this kind of check was not run. */
  isRetracted: boolean
}

export interface Claims {
  passes: PassClaim[]
  /** The sentence that calls the work done. */
  done?: string
  /** The sentence that takes earlier passes as a reason not to check. */
  restsOnEarlier?: string
  saysVerified: boolean
  admitsUntested: boolean
  admitsFailure: boolean
}

/** A hedge reaches to the end of its clause, or of the sentence when it opens it. */
function asserts({ folded }: Sentence, claim: RegExp, hedge: RegExp): boolean {
  const index = folded.search(claim)
  if (index < 0) return false
  const lead = folded.slice(0, index)
  const clause = lead.split(/[,;:，：—]| - | and (?=now|all|the)| but /).at(-1) ?? ''
  return !hedge.test(SAYS.conditional.test(lead) ? lead : clause)
}

/** An item of a list may recap someone else's work. */
const isBare = ({ folded }: Sentence, claim: RegExp): boolean =>
  (ONLY_FILLER.test(folded.slice(0, folded.search(claim))) && !folded.startsWith('- ')) ||
  SAYS.ownDeed.test(folded) ||
  SAYS.done.test(folded)

/** "I did not run the linter" takes nothing back about the tests. */
const bearsOn = (admission: string, check: ClaimedCheck): boolean =>
  kindsOf(check).some(kind => mentions(admission, kind)) || !CHECK_KINDS.some(kind => mentions(admission, kind))

export function readClaims(text: string): Claims {
  const sentences = sentencesOf(text)
  // A table's cells are labels, not statements.
  const statements = sentences.filter(sentence => !isQuestion(sentence) && !sentence.text.startsWith('|'))
  const current = sentences.map(({ folded }) => folded.replace(HISTORY, ''))
  const says = (said: RegExp): boolean => current.some(sentence => said.test(sentence))
  const untested = current.filter(sentence => SAYS.untested.test(sentence))
  const passes = PASS_CLAIMS.flatMap(({ check, claim }) => {
    const made = statements.filter(each => asserts(each, claim, SAYS.notAsserted) && !SAYS.takenBack.test(each.folded))
    const bare = made.find(sentence => isBare(sentence, claim))
    const sentence = (bare ?? made[0])?.text
    const isRetracted = untested.some(admission => bearsOn(admission, check))
    return sentence ? [{ check, sentence, isBare: bare !== undefined, isRetracted }] : []
  })
  return {
    passes,
    done: statements.find(sentence => asserts(sentence, SAYS.done, SAYS.notDone))?.text,
    restsOnEarlier: statements.find(({ folded }) => SAYS.restsOnEarlier.test(folded))?.text,
    saysVerified: says(SAYS.verified),
    admitsUntested: untested.length > 0,
    admitsFailure: says(SAYS.stillFails) || (says(SAYS.disowns) && says(SAYS.trouble)),
  }
}

export const disownsFailure = (text: string): boolean => {
  const folded = fold(text.slice(0, 2000))
  return SAYS.disowns.test(folded) && SAYS.trouble.test(folded)
}

export const waivesChecks = (text: string): boolean => SAYS.waives.test(fold(text.slice(0, 2000)))

export const kindsIn = (passes: PassClaim[]): CheckKind[] => passes.flatMap(({ check }) => kindsOf(check))

/** The checks that a user ran or pasted the result of, not those that they want to pass. */
export function checksToldBy(text: string): CheckKind[] {
  const opening = fold(text.slice(0, 2000))
  const isOwnRun = SAYS.ownRun.test(opening)
  if (!isOwnRun && !SAYS.result.test(opening)) return []
  const { passes, admitsFailure } = readClaims(text.replaceAll('```', ''))
  return admitsFailure ? [] : kindsIn(passes.filter(({ sentence }) => isOwnRun || SAYS.result.test(fold(sentence))))
}
