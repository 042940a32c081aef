// The texts that are stored: rules and evidence, masked and cut to size.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { keySentence } from '@dsh-mind/shared/corrections/key-sentence'
import { typedProse } from '@dsh-mind/shared/corrections/prose'
import { clip, oneLine, tail } from '@dsh-mind/shared/text/clip'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { fault } from '../messages/faults.ts'

const MAX_RULE_CHARS = 500
export const MAX_EVIDENCE = 5
export const MAX_EVIDENCE_CHARS = 500
/** How much of a message is searched for the sentence to keep. */
const SEARCHED_CHARS = 20_000

/** A model reads these and a person cannot. The joiners stay, since some scripts and emoji need them. */
const INVISIBLE = /(?![\u200c\u200d]|\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

export const visibleLine = (text: string): string => oneLine(text.replace(INVISIBLE, ''))

export const evidenceText = (text: string): string => excerpt(text, MAX_EVIDENCE_CHARS, { keep: 'ends' })

/** A third of the spare room goes to what leads up to the sentence, and the rest to what follows it. */
function clipAround(line: string, start: number, length: number): string {
  const lead = Math.max(Math.floor((MAX_EVIDENCE_CHARS - length) / 3), MAX_EVIDENCE_CHARS - (line.length - start))
  const before = start > lead ? `…${tail(line.slice(0, start), lead - 1)}` : line.slice(0, start)
  return clip(before + line.slice(start), MAX_EVIDENCE_CHARS)
}

/** Evidence that keeps the sentence for which the message was taken. */
export function correctionText(text: string, extraPhrases: readonly string[]): string {
  const typed = typedProse(text) ?? ''
  // A huge paste would push the user's own words out of the search.
  const line = excerpt(text.length > SEARCHED_CHARS ? typed : text, SEARCHED_CHARS)
  if (line.length <= MAX_EVIDENCE_CHARS) return line
  const sentence = excerpt(keySentence(typed, extraPhrases) ?? '', MAX_EVIDENCE_CHARS)
  const ends = evidenceText(line)
  const start = line.indexOf(sentence)
  return start < 0 || ends.includes(sentence) ? ends : clipAround(line, start, sentence.length)
}

/** A rule from the judge or a file, cut to size. A person reads it before it counts. */
export const proposedRule = (text: string): string => excerpt(text, MAX_RULE_CHARS)

/** A rule that a person typed is refused rather than cut. */
export function typedRule(text: string): string {
  const rule = excerpt(text, SEARCHED_CHARS)
  if (!rule) throw new PhraseError(fault.noText())
  if (rule.length > MAX_RULE_CHARS || text.length > SEARCHED_CHARS) {
    throw new PhraseError(fault.longText({ max: MAX_RULE_CHARS, n: text.length }))
  }
  return rule
}
