import { head } from '@dsh-mind/shared/text/clip'
import { isToolWork } from '../turn.ts'
import type { TurnMessage } from '../types.ts'
import { indexTerms } from './terms.ts'

const MAX_PASSAGE_CHARS = 1000
/** Tool work is most of a turn's bytes and little of what is worth recalling, so only its start is searched. */
const INDEXED_TOOL_CHARS = 300

const BREAKS = [/\n\s*\n/g, /\n|[.!?]\s|[。！？]/g, /[\s，、；]/g]

/** A message, or a slice of a long one. */
export interface NewPassage {
  /** The message's place in its turn. */
  position: number
  message: TurnMessage
  text: string
  toolWork: boolean
  terms: string[]
}

function sliceEnd(window: string): number {
  for (const pattern of BREAKS) {
    const last = [...window.matchAll(pattern)].at(-1)
    if (last && last.index >= window.length / 2) return last.index + last[0].length
  }
  return window.length
}

/** Slices that join back into `text`, each ending at the best break in its second half. */
export function sliceText(text: string, length: number): string[] {
  const slices: string[] = []
  let start = 0
  while (text.length - start > length) {
    const window = head(text.slice(start, start + length + 1), length)
    const slice = window.slice(0, sliceEnd(window))
    slices.push(slice)
    start += slice.length
  }
  return [...slices, text.slice(start)]
}

/** What was said comes first, so that a prompt and its answer get neighbouring ids however much work lay between. */
export function toPassages(messages: TurnMessage[]): NewPassage[] {
  const passages = messages.flatMap((message, position): NewPassage[] => {
    const { content } = message
    const toolWork = isToolWork(message)
    return (toolWork ? [content] : sliceText(content, MAX_PASSAGE_CHARS)).map(text => {
      const terms = indexTerms(toolWork ? head(text, INDEXED_TOOL_CHARS) : text)
      return { position, message, text, toolWork, terms }
    })
  })
  return passages.sort((a, b) => Number(a.toolWork) - Number(b.toolWork))
}
