// Cuts a turn into passages, and says which of them are conclusions and what each is indexed by.
import { clipMiddle, head } from '@dsh-mind/shared/text/clip'
import { tokensOf } from '../banner.ts'
import { isToolWork } from '../turn.ts'
import type { TurnMessage } from '../types.ts'
import { statesAnything } from './questions.ts'
import { marksRevision } from './revisions.ts'
import { indexTerms, MARKS } from './terms.ts'

const MAX_PASSAGE_CHARS = 1000
/** Tool work is most of a turn's bytes and little of what is searched for, so only its start and end are indexed. */
const INDEXED_WORK_CHARS = 600
const SHORT_FACT_TOKENS = 20
const COLOUR_CODE = /[^\P{Cc}\s]\[[\d;?]{0,20}[a-z]/giu

const BREAKS = [/\n\s*\n/g, /\n|[.!?]\s|[。！？]/g, /[\s，、；]/g]

interface Said {
  /** The message's place in its turn. */
  position: number
  role: string
  text: string
  toolWork: boolean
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

export function toPassages(messages: TurnMessage[]): (Said & Omit<TurnMessage, 'content'>)[] {
  return messages.flatMap((message, position) => {
    const { content, role, timestamp, seq } = message
    const toolWork = isToolWork(message)
    const slices = toolWork ? [content] : sliceText(content, MAX_PASSAGE_CHARS)
    return slices.map(text => ({ position, role, timestamp, seq, text, toolWork }))
  })
}

/**
 * The user's words, and the agent's last answer. What it said earlier in the turn may have been withdrawn.
 * A program adds many turns at once, so there the last answer before each user message counts.
 */
export function conclusionsAmong<P extends Said>(passages: P[], isOneTurn: boolean): P[] {
  const isAgents = ({ role, toolWork }: Said): boolean => role === 'assistant' || toolWork
  // With no request and no tool work, the messages are a list of statements.
  if (!isOneTurn && passages.every(({ role, toolWork }) => role === 'assistant' && !toolWork)) return passages
  let answerAt: number | undefined
  const kept = passages.toReversed().filter(passage => {
    if (isAgents(passage)) return passage.position === (answerAt ??= passage.position) && !passage.toolWork
    if (!isOneTurn) answerAt = undefined
    return true
  })
  return kept.reverse()
}

export const withoutColours = (text: string): string => text.replace(COLOUR_CODE, '')

export const workTerms = (text: string): string[] => [
  ...new Set(indexTerms(withoutColours(clipMiddle(text, INDEXED_WORK_CHARS)))),
]

export function conclusionTerms({ role, text }: Pick<Said, 'role' | 'text'>): string[] {
  const terms = indexTerms(withoutColours(text))
  const isStatement = role !== 'assistant' && statesAnything(text)
  if (isStatement) terms.push(MARKS.userStatement)
  if (isStatement && tokensOf(text) <= SHORT_FACT_TOKENS) terms.push(MARKS.shortFact)
  if (marksRevision(role, text)) terms.push(MARKS.revision)
  return terms
}
