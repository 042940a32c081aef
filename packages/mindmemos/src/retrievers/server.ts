import { setImmediate as nextTick } from 'node:timers/promises'
import type { ServerSearch } from '../app/server-search.ts'
import { mergeHits } from '../core/context.ts'
import { wholeQuery } from '../core/query.ts'
import type { Retriever } from './retriever.ts'

/** The file, which holds what is not sent yet, is searched while the CLI runs. */
export function serverRetriever(server: ServerSearch, local: Retriever): Retriever {
  return async request => {
    const { query, topK, project, sessionId, signal } = request
    const [outcome, { hits }] = await Promise.all([
      server.unlessDown({ query: wholeQuery(query), topK, projectIds: project?.ids, sessionId }, signal),
      nextTick(request).then(local),
    ])
    return outcome.fault ? { hits, fault: outcome.fault } : { hits: mergeHits(hits, outcome.value, topK) }
  }
}
