// The one way to keep, show or quote text that a user, a tool or a model wrote.
import { pattern, regexWith } from '../rules/pattern.ts'
import { maskSecrets } from '../secrets/mask.ts'
import { withoutPrivate } from '../secrets/private.ts'
import { clip, clipMiddle, oneLine, tail } from './clip.ts'

/** Masking reads this far past a cut, to recognise a secret that lies across it. */
const MARGIN = 2000

const COLOUR_CODE = /\p{Cc}\[[\d;]{0,20}m/u
/** A model reads these and a person cannot. The joiners stay, since some scripts and emoji need them. */
const INVISIBLE = /(?![\u200c\u200d]|\ufe0f)[\p{Cf}\p{Default_Ignorable_Code_Point}]/u
const HIDDEN = regexWith('gu')`${COLOUR_CODE}|${INVISIBLE}`

/** The tags that dsh and our plugins put around text that the model is to trust. */
const FRAME_NAMES =
  /system.?reminder|relevant.?memories|self.?state|available_skills|skill_|goal_|compacted-summary|referenced-sessions|cordis_/
const FRAME_TAG = pattern(
  regexWith('giu')`[<＜](?=[\s/\\\p{Cf}]{0,20}${FRAME_NAMES})`,
  ['<system-reminder>', '< / Self_State>'],
  ['<div>', 'a < system'],
)

/** Quoted text cannot close a frame or open one. */
export const escapeFrames = (text: string): string => text.replace(FRAME_TAG, '‹')

export interface ExcerptOptions {
  /** What stays of a text that is too long. The default is its start. */
  keep?: 'start' | 'end' | 'ends'
  /** Keeps line breaks and indentation. By default the result is one line. */
  multiline?: boolean
}

const clipStart = (text: string, length: number): string => (text.length > length ? `…${tail(text, length - 1)}` : text)
const CUTS = { start: clip, end: clipStart, ends: clipMiddle }

/** Drops the words that the cut falls in, since a piece of a secret has no shape to be masked by. */
function roughCut(text: string, length: number, keep: keyof typeof CUTS): string {
  if (text.length <= (keep === 'ends' ? 2 * length : length)) return text
  const start = text.slice(0, length - 100) + text.slice(length - 100, length).replace(/[!-~]+$/, '')
  const end = text.slice(-length).replace(/^[!-~]{1,100}/, '')
  return { start: `${start}…`, end: `…${end}`, ends: `${start}\n[…]\n${end}` }[keep]
}

/** At most `length` units, without secrets, private text or invisible characters, and with frame tags escaped. */
export function excerpt(text: string, length: number, { keep = 'start', multiline }: ExcerptOptions = {}): string {
  const visible = roughCut(withoutPrivate(text), length + MARGIN, keep).replace(HIDDEN, '')
  const masked = maskSecrets(visible.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, ' '))
  const cut = CUTS[keep](escapeFrames(multiline ? masked : oneLine(masked)), length)
  return multiline ? cut : cut.replaceAll('\n', ' ')
}
