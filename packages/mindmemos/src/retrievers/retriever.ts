import type { Query } from '../core/query.ts'
import type { IsHidden } from '../core/search/types.ts'
import type { SearchResult } from '../core/types.ts'
import type { Project } from '../store/projects.ts'

export interface Request {
  query: Query
  topK: number
  sessionId?: string
  /** Set under `scope: project`. */
  project?: Project
  signal: AbortSignal
  isHidden?: IsHidden
}

/** One way to find memories. */
export type Retriever = (request: Request) => Promise<SearchResult>
