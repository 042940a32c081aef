// Searches the file by what a query is about: this project first, then the others, and on request the tool output too.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { conclusionHit, workHit } from '../core/search/hits.ts'
import { coverageOf, mergeProjects, searchOthers } from '../core/search/other-projects.ts'
import type { Reading } from '../core/search/reading.ts'
import { latestFirst, searchIndex } from '../core/search/search.ts'
import { searchWork } from '../core/search/work.ts'
import type { Hit } from '../core/types.ts'
import type { Indexes } from '../store/conclusion-index.ts'
import { openWorkIndex } from '../store/work-index.ts'
import type { Closest } from './meaning.ts'
import type { Request } from './retriever.ts'

export interface Sources extends Indexes {
  file: Connection
  closest?: Closest
  nameOf(projectId: string): string | undefined
}

function workHits(sources: Sources, { scope, topK, isHidden }: Request, reading: Reading): Hit[] {
  const terms = reading.terms.filter(term => term.specific)
  const find = (perProject: boolean) =>
    searchWork(
      openWorkIndex(sources.file, { ...scope, perProject }),
      terms.map(({ term }) => term),
      topK,
      isHidden,
    )
  const own = find(true)
  if (own.length > 0 || scope.perProject || (reading.aboutHere && !reading.literal))
    return own.map(each => workHit(each, terms))
  return find(false).map(each => ({
    ...workHit(each, terms),
    project: sources.nameOf(each.projectId ?? '') ?? '',
  }))
}

export function bySubject(sources: Sources, request: Request, reading: Reading): Hit[] {
  const { file, home, others, closest } = sources
  const { topK, isHidden, query } = request
  const search = { reading, topK, isHidden }
  const own = searchIndex(home, { ...search, alike: closest?.(file, home.partitions) })
  const elsewhere = others.flatMap(({ partitions }) => partitions)
  const alike = reading.aboutUser && others.length > 0 ? closest?.(file, elsewhere) : undefined
  const projects = others.map(index => ({ index, name: sources.nameOf(index.projectId ?? '') }))
  const found = mergeProjects(own, searchOthers(projects, { ...search, alike }, own), reading).slice(0, topK)
  const ordered = query.unasked ? [...Map.groupBy(found, ({ from }) => from).values()].flatMap(latestFirst) : found
  const hits = ordered.map(match => ({
    ...conclusionHit(match),
    ...(match.from && { project: match.from.name ?? '' }),
  }))
  if (query.unasked) return hits

  const work = workHits(sources, request, reading)
  const workFirst = reading.literal && !found.some(match => coverageOf(match, reading) === 1)
  // Conclusions keep more than half of the list, and the first place unless a person looks for words that they lack.
  const kept = hits.slice(0, topK - Math.min(work.length, Math[workFirst ? 'ceil' : 'floor'](topK / 2)))
  const rest = work.slice(0, topK - kept.length)
  return workFirst ? [...rest, ...kept] : [...kept, ...rest]
}
