import { remember } from '../calls/memory.ts'
import { isSameFile } from '../calls/paths.ts'
import type { Act } from '../calls/types.ts'

const MAX_FILES = 8
const MAX_SPANS = 12

type Span = [number, number]

/** The lines of each file that were read since it last changed. */
export type Pages = { id: string; spans: Span[]; last: Span }[]

/** Notes an act, and says whether it turned to a next page that was already read. A closer look at a part is not that. */
export function rereadsPage(pages: Pages, act: Act): boolean {
  const { edits, reads } = act
  const lines = act.kind === 'read' && act.lines
  for (const file of pages) if (edits.some(({ path }) => isSameFile(path, file.id))) file.spans = []
  const [id] = reads
  if (!id || !lines) return false

  const { spans = [], last: previous } = pages.find(file => file.id === id) ?? {}
  const [first, last] = lines
  const turnsPage = previous !== undefined && first > previous[0] && first <= previous[1] + 1 && last > previous[1]
  const touching = spans.filter(([from, to]) => from <= last + 1 && first <= to + 1)
  const ends = [...touching.flat(), first, last]
  const apart = spans.filter(span => !touching.includes(span)).slice(1 - MAX_SPANS)
  remember(pages, { id, spans: [...apart, [Math.min(...ends), Math.max(...ends)]], last: lines }, MAX_FILES)
  return turnsPage && touching.some(([from, to]) => from <= first && last <= to)
}
