import { remember } from '../act/memory.ts'
import { isSameFile } from '../act/paths.ts'
import type { Act } from '../act/types.ts'

const MAX_FILES = 8
const MAX_SPANS = 12

type Span = [number, number]

/** The lines of each file that were read since it last changed. */
export type Pages = { id: string; spans: Span[] }[]

/** Notes an act, and says whether it read only lines that were already read. */
export function readsAgain(pages: Pages, { edits, reads, lines }: Act): boolean {
  for (const file of pages) if (edits.some(({ path }) => isSameFile(path, file.id))) file.spans = []
  const [id] = reads
  if (!id || !lines) return false

  const spans = pages.find(file => file.id === id)?.spans ?? []
  const [first, last] = lines
  if (spans.some(([from, to]) => from <= first && last <= to)) return true
  const touching = spans.filter(([from, to]) => from <= last + 1 && first <= to + 1)
  const ends = [...touching.flat(), first, last]
  const apart = spans.filter(span => !touching.includes(span)).slice(1 - MAX_SPANS)
  remember(pages, { id, spans: [...apart, [Math.min(...ends), Math.max(...ends)]] }, MAX_FILES)
  return false
}
