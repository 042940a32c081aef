import { tokensOf } from '../banner.ts'
import { sliceText } from './passages.ts'

/** A sentence or two. Twice as much blurs each of them, and fewer reworded questions are found. */
const CHUNK_TOKENS = 35

/** The pieces of a text that get a vector each. They join back into it. */
export const chunksOf = (text: string): string[] =>
  sliceText(text, Math.ceil((CHUNK_TOKENS * text.length) / Math.max(1, tokensOf(text))))

/** Markdown's marks and emoji make unrelated replies look alike to the model. */
export const withoutMarkup = (text: string): string =>
  text.replace(/[*#`|>\p{Extended_Pictographic}\ufe0f\s]+|-{2,}/gu, ' ').trim()
