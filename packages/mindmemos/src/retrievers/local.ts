import type { Deps } from '../app/deps.ts'
import { searchIndex } from '../core/search/search.ts'
import type { Retriever } from './retriever.ts'

export function localRetriever({ options, health, file }: Deps): Retriever {
  return async ({ query, topK, project, isHidden }) => {
    const scope = { userId: options.userId, projectId: project?.id }
    const hits = health.withFile(() => file.withIndex(scope, index => searchIndex(index, query, topK, isHidden)))
    return { hits: hits ?? [] }
  }
}
