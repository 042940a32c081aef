import { keySentence } from '@dsh-mind/shared/corrections/key-sentence'
import { typedProse } from '@dsh-mind/shared/corrections/prose'
import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { clip, clipMiddle, head, oneLine, tail } from '@dsh-mind/shared/text/clip'

const MAX_RULE_CHARS = 500
export const MAX_EVIDENCE = 5
export const MAX_EVIDENCE_CHARS = 500
/** Masking sees this much of a text, far more than is kept of it. */
const MASKED_CHARS = 20_000

/** A model reads these and a person cannot. The two joiners stay, since some scripts and emoji need them. */
const INVISIBLE = /(?![\u200c\u200d]|\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu

const COLOUR_CODES = /\p{Cc}\[[\d;]{0,20}m/gu

export const visibleLine = (text: string): string => oneLine(text.replace(INVISIBLE, ''))

/** One visible line with no secret in it. */
export const plainLine = (text: string): string =>
  oneLine(maskSecrets(head(text, MASKED_CHARS).replace(INVISIBLE, '').replace(COLOUR_CODES, '')))

export const evidenceText = (text: string): string => oneLine(clipMiddle(plainLine(text), MAX_EVIDENCE_CHARS))

/** A third of the spare room goes to what leads up to the sentence, and the rest to what follows it. */
function clipAround(line: string, start: number, length: number): string {
  const lead = Math.max(Math.floor((MAX_EVIDENCE_CHARS - length) / 3), MAX_EVIDENCE_CHARS - (line.length - start))
  const before = start > lead ? `…${tail(line.slice(0, start), lead - 1)}` : line.slice(0, start)
  return clip(before + line.slice(start), MAX_EVIDENCE_CHARS)
}

/** Evidence that keeps the sentence for which the message was taken. */
export function correctionText(text: string, extraPhrases: readonly string[]): string {
  const typed = typedProse(text) ?? ''
  // A huge paste would push the user's own words out of what is masked.
  const line = plainLine(text.length > MASKED_CHARS ? typed : text)
  if (line.length <= MAX_EVIDENCE_CHARS) return line
  const sentence = plainLine(keySentence(typed, extraPhrases) ?? '')
  const ends = evidenceText(line)
  const start = line.indexOf(sentence)
  return start < 0 || ends.includes(sentence) ? ends : clipAround(line, start, sentence.length)
}

/** A rule from the judge or a file, cut to size. A person reads it before it counts. */
export const proposedRule = (text: string): string => clip(plainLine(text), MAX_RULE_CHARS)

/** A rule that a person typed is refused rather than cut. */
export function typedRule(text: string): string {
  const rule = plainLine(text)
  if (!rule) throw new Error('a habit needs some text')
  if (rule.length > MAX_RULE_CHARS || text.length > MASKED_CHARS) {
    throw new Error(`a habit has at most ${MAX_RULE_CHARS} characters, and this one has ${text.length}`)
  }
  return rule
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
