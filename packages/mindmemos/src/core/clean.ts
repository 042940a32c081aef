import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { clipMiddle } from '@dsh-mind/shared/text/clip'

/** Twice the length of a private key, so that the rough cut cannot hide one from the masking. */
const MASK_MARGIN_CHARS = 8000

/** Masked, well formed, and at most `length` units. A huge text costs no more than a long one. */
export const maskAndClip = (text: string, length: number): string =>
  clipMiddle(maskSecrets(clipMiddle(text, length + MASK_MARGIN_CHARS)), length)

/** Masks inside a tool call's JSON strings, where an escape such as `\n` would glue a secret to the word before. */
export function maskJsonStrings(json: string): string {
  if (!json.includes('\\')) return json
  let changed = false
  try {
    const masked: unknown = JSON.parse(json, (_key, value: unknown) => {
      if (typeof value !== 'string') return value
      const text = maskSecrets(value)
      changed ||= text !== value
      return text
    })
    return changed ? JSON.stringify(masked) : json
  } catch {
    return json.replace(/\\[nrt]/g, '$& ')
  }
}

/** The server rejects a whole turn for one message that Python would call blank. */
export const isBlank = (text: string): boolean => !/[^\s\p{Cc}]/u.test(text)
