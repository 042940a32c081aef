// Turns text into vectors in a worker thread, which starts at first use and ends when it has been idle.
import { Worker } from 'node:worker_threads'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { say } from '../messages/recall.ts'
import { withoutMarkup } from '../core/search/chunks.ts'
import type { ModelFiles } from '../store/model-files.ts'

const IDLE_LIMIT_MS = 15 * 60_000
/** Loading takes a few seconds, so a worker that is silent for this long is stuck. */
const ANSWER_LIMIT_MS = 120_000
const WORKER = new URL(import.meta.url.endsWith('.ts') ? 'embed-worker.ts' : 'embed-worker.js', import.meta.url)

export interface Embedder {
  id: string
  embed(text: string): Promise<Int8Array>
  state(): 'idle' | 'loading' | 'ready'
  /** Ends the worker and frees its memory. The next `embed` starts another. */
  unload(): Promise<void>
}

export function createEmbedder(files: ModelFiles): Embedder {
  let worker: Worker | undefined
  let hasAnswered = false
  let timer: NodeJS.Timeout | undefined
  const waiting: PromiseWithResolvers<Int8Array>[] = []

  async function stop(reason: unknown = new DOMException('the model was unloaded', 'AbortError')): Promise<void> {
    const stopping = worker
    worker = undefined
    hasAnswered = false
    clearTimeout(timer)
    for (const { reject } of waiting.splice(0)) reject(reason)
    await stopping?.terminate()
  }

  /** Only a worker with work to do keeps the process alive. */
  function watch(): void {
    const isBusy = waiting.length > 0
    worker?.[isBusy ? 'ref' : 'unref']()
    clearTimeout(timer)
    const giveUp = (): void => void stop(new PhraseError(say.modelSilent({ seconds: ANSWER_LIMIT_MS / 1000 })))
    timer = setTimeout(giveUp, isBusy ? ANSWER_LIMIT_MS : IDLE_LIMIT_MS).unref()
  }

  function start(): Worker {
    // The host's loader flags and its stdout are not for the worker.
    const started = new Worker(WORKER, { workerData: files, execArgv: [], stdout: true, stderr: true })
    const fail = (reason: unknown): void => void (worker === started && stop(reason))
    started.on('error', fail)
    started.on('exit', () => fail(new PhraseError(say.modelStopped())))
    started.on('message', (vector: Int8Array) => {
      if (worker !== started) return
      hasAnswered = true
      waiting.shift()?.resolve(vector)
      watch()
    })
    return started
  }

  return {
    id: files.id,
    state: () => (!worker ? 'idle' : hasAnswered ? 'ready' : 'loading'),
    unload: () => stop(),
    embed(text) {
      const answer = Promise.withResolvers<Int8Array>()
      worker ??= start()
      worker.postMessage(withoutMarkup(text))
      if (waiting.push(answer) === 1) watch()
      return answer.promise
    },
  }
}
