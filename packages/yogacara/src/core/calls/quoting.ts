import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'

/** Masking must see past the cut, to know a secret that starts before it. */
const MASKED_BEYOND_CUT = 600

/** Text from a call, an output or a reply, fit to be quoted and stored. */
export function quotable(text: string, length: number): string {
  return clip(oneLine(maskSecrets(text.slice(0, length + MASKED_BEYOND_CUT))), length)
}

/** The end of a text, without the word that the cut fell in: the rest of a secret has no shape to be masked by. */
export function endOf(text: string, length: number): string {
  return text.length <= length ? text : text.slice(-length).replace(/^[!-~]+/, '')
}
