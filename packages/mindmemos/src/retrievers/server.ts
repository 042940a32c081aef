import { setImmediate as nextTick } from 'node:timers/promises'
import { mergeHits } from '../core/context.ts'
import type { Hit, Outcome } from '../core/types.ts'
import type { Request, Retriever } from './retriever.ts'

/** The file, which holds what is not sent yet, is searched while the CLI runs. */
export function serverRetriever(ask: (request: Request) => Promise<Outcome<Hit[]>>, local: Retriever): Retriever {
  return async request => {
    const [outcome, { hits }] = await Promise.all([ask(request), nextTick(request).then(local)])
    return outcome.fault ? { hits, fault: outcome.fault } : { hits: mergeHits(hits, outcome.value, request.topK) }
  }
}
