// Turns the user's messages and thumbs into contacts.
import type { FeedbackEvent } from '@dsh-mind/shared/events/types'
import { isCorrection } from '@dsh-mind/shared/corrections/is-correction'
import { clipMiddle, head } from '@dsh-mind/shared/text/clip'
import { digest } from '@dsh-mind/shared/text/digest'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { Sign } from '../factors/signs.ts'
import { fold, words } from '../prose.ts'
import { pushBounded } from '../text.ts'
import type { Contact } from './contact.ts'
import { THANKS as THANKS_EN } from './thanks/en.ts'
import { THANKS as THANKS_ZH } from './thanks/zh.ts'

const REMEMBERED_MESSAGES = 3
const MAX_TEXT_CHARS = 4000
/** Shorter messages are "continue" and "run it again", which people repeat without complaint. A Han character counts 3. */
const REPEAT_MIN_LENGTH = 20

const THANKS = words(THANKS_EN, THANKS_ZH)
const thanks = (text: string): boolean => THANKS.test(fold(head(text, 200).trim()))

export interface Dialogue {
  /** Digests of the user's latest messages. */
  heard: number[]
  /** The agent's latest prose, which a correction may answer. It is never stored. */
  reply: string
  /** The agent has acted in a turn that is still open, so a message now cuts into its work. */
  isWorking: boolean
}

export const createDialogue = (): Dialogue => ({ heard: [], reply: '', isWorking: false })

export function noteReply(dialogue: Dialogue, text: string): void {
  if (text) dialogue.reply = clipMiddle(text, MAX_TEXT_CHARS)
}

const TONES = {
  corrected: { situation: 'chat:correction', note: 'correction', valence: -0.7, force: 0.45 },
  repeated: { situation: 'chat:repeat', note: 'said again', valence: -0.6, force: 0.4 },
  interrupted: { situation: 'chat:interruption', note: 'interruption', valence: -0.4, force: 0.3 },
  thanked: { situation: 'chat:thanks', note: 'thanks', valence: 0.7, force: 0.45 },
  request: { situation: 'chat:request', note: 'request', valence: 0, force: 0.2 },
} satisfies Partial<Record<Sign, object>>

type Heard = keyof typeof TONES

/** The first sign sets the tone. Only words that carry a tone are quoted. */
function heard(signs: Heard[], text = '', what?: string): Contact {
  const sign = signs[0] ?? 'request'
  const tone = TONES[sign]
  const quote = sign !== 'request' && text.trim() ? `: ${excerpt(text, 80)}` : ''
  return { gate: 'ear', ...tone, note: `${what ?? tone.note}${quote}`, signs }
}

function isRepeat(dialogue: Dialogue, text: string): boolean {
  const letters = head(text, MAX_TEXT_CHARS)
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '')
  const said = digest(letters)
  const isLong = letters.replace(/\p{sc=Han}/gu, '...').length >= REPEAT_MIN_LENGTH
  const wasSaid = dialogue.heard.includes(said)
  pushBounded(dialogue.heard, said, REMEMBERED_MESSAGES)
  return isLong && wasSaid
}

export function hearMessage(dialogue: Dialogue, text: string): Contact {
  const signs: Heard[] = []
  const first = dialogue.heard.length === 0
  if (isCorrection(text, { first, previous: dialogue.reply })) signs.push('corrected')
  if (isRepeat(dialogue, text)) signs.push('repeated')
  if (signs.length === 0 && !first && thanks(text)) signs.push('thanked')
  else if (dialogue.isWorking) signs.push('interrupted')
  return heard([...signs, 'request'], text)
}

export function hearFeedback(dialogue: Dialogue, { rating, text }: FeedbackEvent): Contact {
  if (rating === 'negative') return heard(['corrected'], text, 'thumbs-down')
  if (rating === 'positive') return heard(['thanked'], text, 'thumbs-up')
  if (isCorrection(text, { previous: dialogue.reply })) return heard(['corrected'], text)
  return heard([thanks(text) ? 'thanked' : 'request'], text)
}

export const hearCancel = (): Contact => heard(['interrupted'], '', 'turn cancelled')
