import { maskSecrets } from '@dsh-mind/shared/secrets/mask'
import { excerpt } from '@dsh-mind/shared/text/excerpt'

export const maskAndClip = (text: string, length: number): string =>
  excerpt(text, length, { keep: 'ends', multiline: true })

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
