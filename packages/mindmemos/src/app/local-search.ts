// Connects the local retriever to the file, the model and the background indexing, and keeps a turn's wait bounded.
import { setTimeout as sleep } from 'node:timers/promises'
import { EMPTY_QUESTIONS, subjectOf } from '../core/search/probe.ts'
import { say } from '../messages/recall.ts'
import { localRetriever } from '../retrievers/local.ts'
import { type Closest, createMeaning } from '../retrievers/meaning.ts'
import type { Request, Retriever } from '../retrievers/retriever.ts'
import type { Deps } from './deps.ts'
import { createIndexer } from './indexer.ts'
import { createModel, type Model } from './model.ts'

const RETRY_MS = 5000
/** A person who searches would rather wait for the model to load. */
const PERSON_WAIT_MS = 10_000
/** Indexing a large store by meaning takes hours. It stops at unload, and goes on at the next start. */
const INDEXING_LIMIT_MS = 7 * 86_400_000

export interface LocalIndex {
  model: Model
  /** Lets indexing run in the background, which a command of the bin has no use for. */
  start(): void
  /** Something new is in the file. */
  stored(): void
  /** Resolves when all that is stored is indexed. Rejects when the model is on and cannot be used. */
  indexed(): Promise<void>
  close(): Promise<void>
}

export function createLocalSearch(deps: Deps, isLocal: boolean): LocalIndex & { retrieve: Retriever } {
  const { options, file, health, projects, tasks, closing } = deps
  const model = createModel(deps, isLocal, stored)
  const indexer = createIndexer(deps, model)
  const meaningOf = createMeaning(file.store)
  let empty: { model: string; vectors: Int8Array[] } | undefined
  let isStarted = false
  let isIndexing = false
  let cancelRetry: (() => void) | undefined

  /** The model has reported its own fault, and the file's is reported by whoever uses it next. */
  function stored(): void {
    if (!isStarted || isIndexing) return
    isIndexing = true
    cancelRetry?.()
    tasks.run(say.indexing(), INDEXING_LIMIT_MS, async () => {
      await indexer.all().catch(() => (cancelRetry = tasks.later(say.indexing(), RETRY_MS, stored)))
      isIndexing = false
    })
  }

  async function closestTo(probe: string): Promise<Closest | undefined> {
    const embedder = model.current()
    if (!embedder) return undefined
    const texts = empty?.model === embedder.id ? [probe] : [probe, ...EMPTY_QUESTIONS]
    const embedding = Promise.all(texts.map(text => embedder.embed(text))).catch(model.failed)
    // Another process may have stored turns, or turned the model on.
    stored()
    const [vector, ...vectors] = (await embedding) ?? []
    if (vectors.length > 0) empty = { model: embedder.id, vectors }
    return vector && meaningOf(embedder.id, subjectOf(vector, empty?.vectors ?? []))
  }

  async function prepare(probe: string | undefined, { signal, query }: Request): Promise<Closest | undefined> {
    const done = new AbortController()
    const waitFor = (ms: number) => sleep(ms, undefined, { signal: AbortSignal.any([signal, done.signal]) })
    try {
      // The bin has no background, so its search first embeds the newest of what is waiting.
      if (query.literal && !isStarted) await Promise.race([indexer.all().catch(() => {}), waitFor(PERSON_WAIT_MS)])
      const ready = Promise.all([probe === undefined ? undefined : closestTo(probe), indexer.words()])
      const late = waitFor(Math.max(options.recallTimeoutMs, query.literal ? PERSON_WAIT_MS : 0))
      return (await Promise.race([ready.catch(() => undefined), late]))?.[0]
    } finally {
      done.abort()
    }
  }

  return {
    model,
    stored,
    indexed: indexer.all,
    close: model.close,
    start() {
      isStarted = true
      tasks.later(say.indexing(), 0, () => {
        if (file.exists() || options.embeddingModel) stored()
        // The first prompt should not have to wait for the model to load.
        if (!closing.aborted) model.current()?.embed('').catch(model.failed)
      })
    },
    retrieve: localRetriever({
      prepare,
      keepsAllTurns: isLocal,
      nameOf: id => projects.nameOf(id),
      read: work => health.withFile(() => file.store.read(connection => connection.db.transaction(work)(connection))),
    }),
  }
}
