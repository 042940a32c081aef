import { fold } from './clauses.ts'

const INLINE_CODE = /(?<!\w)`[^`\n]+`/g

/** A space on each side of every Latin word, so that "no" is not found in "note". */
function spaced(text: string): string {
  return fold(text)
    .replaceAll('。', '.')
    .replace(/[a-z\d\u00e0-\u024f]+|\S/g, ' $& ')
    .replace(/\s+/g, ' ')
}

/** Whether the typed words hold one of a user's literal phrases. */
export function holdsPhrase(typed: string, phrases: readonly string[]): boolean {
  if (phrases.length === 0) return false
  const words = spaced(typed.replace(INLINE_CODE, '§'))
  return phrases.map(spaced).some(phrase => phrase.trim() !== '' && words.includes(phrase))
}
