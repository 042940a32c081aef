// @ts-expect-error OpenCC has no types for a single table. Its whole converter takes 30 ms to start.
import table from 'opencc-js/dict/TSCharacters'

let simplified: Map<string, string> | undefined

/** One character at a time, so a word folds the same way in any sentence. For matching, not for display. */
export function toSimplified(text: string): string {
  return text.replace(/[\u4e00-\u9fff]/g, character => {
    simplified ??= new Map((table as string).split('|').map(pair => pair.split(' ') as [string, string]))
    return simplified.get(character) ?? character
  })
}
