// Turns what a search found into hits.
import { say } from '../../messages/recall.ts'
import { passageId } from '../ids.ts'
import { localDate } from '../resume/dates.ts'
import type { Hit } from '../types.ts'
import { chunksOf } from './chunks.ts'
import { marked, matchingPart } from './excerpts.ts'
import { termsHeld } from './floor.ts'
import { withoutColours } from './passages.ts'
import { revisingSentences } from './revisions.ts'
import type { Found } from './search.ts'
import { indexTerms, type QueryTerm } from './terms.ts'
import type { Passage } from './types.ts'

const EXCERPT_TOKENS = 140
const EXCERPT_CHUNKS = 4
const WORK_TOKENS = 200
const MAX_ABOUT_WORDS = 8

function hitOf({ id, text, role, isNote, timestamp, sessionId }: Passage): Hit {
  const hit = { id: passageId(id), memory: withoutColours(text), role, date: localDate(timestamp), sessionId }
  return isNote && role === 'assistant' ? { ...hit, kind: 'agentNote' } : hit
}

function excerptOf(match: Found, text: string): string {
  const { own, likeness, revises } = match
  const weights = revises ? indexTerms(revisingSentences(text).join(' ')).map(term => ({ term, weight: 1 })) : own
  if (revises || !likeness || own.filter(term => term.specific).length > 1)
    return matchingPart(text, weights, EXCERPT_TOKENS)
  const chunks = chunksOf(match.passage.text)
  const from = Math.max(0, Math.min(likeness.chunk - 1, chunks.length - EXCERPT_CHUNKS))
  return marked(chunks.slice(from, from + EXCERPT_CHUNKS).join(''), from > 0, from + EXCERPT_CHUNKS < chunks.length)
}

export function conclusionHit(match: Found): Hit {
  const hit = hitOf(match.passage)
  const excerpt = excerptOf(match, hit.memory)
  // "Frankfurt." and "Correction: 6543" mean nothing alone, so they get the query's words that led to them.
  const standsAlone = match.own.some(({ term, specific }) => specific && match.passage.terms.includes(term))
  const held = termsHeld(match)
  const words = [...new Set(held.map(({ word }) => word))].slice(0, MAX_ABOUT_WORDS).join(' ')
  const isByMeaning = match.likeness && held.filter(term => term.specific).length < 2
  const why = match.revises ? say.revises() : isByMeaning ? say.meaning() : say.words({ words })
  return { ...hit, why, ...(excerpt !== hit.memory && { excerpt }), ...(!standsAlone && words && { about: words }) }
}

export function workHit(passage: Passage, terms: QueryTerm[]): Hit {
  const words = [...new Set(terms.filter(({ term }) => passage.terms.includes(term)).map(({ word }) => word))].join(' ')
  const hit = hitOf(passage)
  const weights = terms.map(({ term }) => ({ term, weight: 1 }))
  const kind = passage.role === 'assistant' ? 'midTurn' : hit.kind
  return { ...hit, kind, why: say.words({ words }), excerpt: matchingPart(hit.memory, weights, WORK_TOKENS) }
}
