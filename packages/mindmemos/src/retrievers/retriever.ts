import type { Query } from '../core/query.ts'
import type { IsHidden } from '../core/search/types.ts'
import type { Scope, SearchResult } from '../core/types.ts'

export interface Request {
  query: Query
  scope: Scope
  projectPath: string
  topK: number
  sessionId?: string
  signal: AbortSignal
  isHidden?: IsHidden
}

/** One way to find memories. */
export type Retriever = (request: Request) => Promise<SearchResult>
