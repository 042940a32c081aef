import { passageId } from '../ids.ts'
import { type Query, wholeQuery } from '../query.ts'
import type { Hit } from '../types.ts'
import { queryTerms } from './terms.ts'
import type { Passage, PassageIndex } from './types.ts'

export function searchIndex(
  index: PassageIndex,
  query: Query,
  topK: number,
  isHidden: (passage: Passage) => boolean,
): Hit[] {
  const terms = queryTerms(wholeQuery(query))
    .filter(term => term.specific)
    .slice(0, 32)
  const counts = new Map<number, number>()
  for (const { term } of terms) for (const id of index.postings(term).ids) counts.set(id, (counts.get(id) ?? 0) + 1)
  const best = [...counts]
    .filter(([, count]) => count >= Math.min(2, terms.length))
    .sort((a, b) => b[1] - a[1] || b[0] - a[0])
    .slice(0, 100)
  const passages = new Map(index.load(best.map(([id]) => id)).map(passage => [passage.id, passage]))
  return best
    .flatMap(([id]) => passages.get(id) ?? [])
    .filter(passage => !isHidden(passage) && !passage.text.endsWith('?'))
    .slice(0, topK)
    .map(({ id, text, role, timestamp }) => ({
      id: passageId(id),
      memory: text,
      role,
      date: new Date(timestamp).toISOString().slice(0, 10),
    }))
}
