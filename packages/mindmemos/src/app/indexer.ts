// Brings the indexes up to date in the background: the conclusions that format 1 left, and the vectors.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { chunksOf } from '../core/search/chunks.ts'
import type { Embedder } from '../retrievers/embedder.ts'
import { hasBacklog, indexOldTurn } from '../store/conclusion-writer.ts'
import { newestConclusionId, nextToEmbed, saveVectors } from '../store/vector-store.ts'
import type { Deps } from './deps.ts'
import type { ModelRunner } from './model.ts'

/** The longest that one piece of work holds the main thread, and the pause that lets other writers in. */
const SLICE_MS = 10
const PAUSE_MS = 3
/** Passage ids that are looked through at a time for one with no vector. */
const IDS_PER_SLICE = 5000

export interface Indexer {
  /** Each of these resolves when its work is done, and rejects when the file or the model fails. */
  words(): Promise<void>
  all: () => Promise<void>
}

/** Callers share a run. One that asks during a run may have stored more, so the work is then done once again. */
function shared(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined
  let isWanted = false
  async function run(): Promise<void> {
    try {
      while (isWanted) {
        isWanted = false
        await work()
      }
    } finally {
      running = undefined
    }
  }
  return () => {
    isWanted = true
    return (running ??= run())
  }
}

function indexSlice(file: Connection): void {
  const end = performance.now() + SLICE_MS
  while (indexOldTurn(file) && performance.now() < end);
}

export function createIndexer({ file: memory, closing }: Deps, model: ModelRunner): Indexer {
  const { store } = memory
  const write = (work: (file: Connection) => void): Promise<void> => memory.whenWritable(() => store.write(work))
  const pause = (): Promise<void> => sleep(PAUSE_MS, undefined, { signal: closing })
  /** Passage ids up to `top` have vectors, but for those in `gaps`. */
  let progress: { embedder: Embedder; file: Connection; top: number; gaps: { from: number; to: number }[] } | undefined

  const words = shared(async () => {
    while (store.read(hasBacklog)) {
      await write(indexSlice)
      await pause()
    }
  })

  /** Embeds the newest passage that has no vector, so that today's turns do not wait for last year's. */
  async function embedNext(embedder: Embedder): Promise<boolean> {
    const [file, newest] = store.read(connection => [connection, newestConclusionId(connection)] as const)
    if (progress?.embedder !== embedder || progress.file !== file) progress = { embedder, file, top: 0, gaps: [] }
    const { gaps, top } = progress
    if (newest > top) gaps.push({ from: top, to: (progress.top = newest) })
    const gap = gaps.at(-1)
    if (!gap) return false
    const from = Math.max(gap.from, gap.to - IDS_PER_SLICE)
    const passage = store.read(connection => nextToEmbed(connection, embedder.id, from, gap.to))
    if (passage) {
      const vectors: Int8Array[] = []
      try {
        // One at a time, so that a query waits for one chunk at most.
        for (const chunk of chunksOf(passage.text)) vectors.push(await embedder.embed(chunk))
      } catch (error) {
        model.failed(error)
        return true
      }
      await write(connection => saveVectors(connection, passage.id, embedder.id, vectors))
    } else await pause()
    gap.to = passage ? passage.id - 1 : from
    if (gap.to <= gap.from) gaps.pop()
    return true
  }

  const all = shared(async () => {
    await words()
    for (let embedder; (embedder = await model.fetch()) && (await embedNext(embedder)););
  })

  return { words, all }
}
