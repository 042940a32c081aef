// Decides whether search by meaning is on, gets the model's files, and turns it off for a while when it fails.
import path from 'node:path'
import { setImmediate as nextTick } from 'node:timers/promises'
import { PhraseError, phraseOf, type Text } from '@dsh-mind/shared/messages/phrase'
import { say } from '../messages/recall.ts'
import type { ModelStatus } from '../core/types.ts'
import { createEmbedder, type Embedder } from '../retrievers/embedder.ts'
import * as modelFiles from '../store/model-files.ts'
import { countToEmbed, dropVectors } from '../store/vector-store.ts'
import type { Deps } from './deps.ts'

const RETRY_MS = 10 * 60_000
const VECTORS_PER_SLICE = 500

export interface Model {
  /** Downloads the model unless it is here, checks that it works, and turns it on for every profile of this home. */
  install(onProgress: modelFiles.OnProgress, signal: AbortSignal): Promise<void>
  /** Turns it off, and deletes its vectors and what we downloaded. */
  remove(): Promise<void>
  status(): ModelStatus
}

export interface ModelRunner extends Model {
  /** Undefined while the model is off, not here yet, or failing. */
  current(): Embedder | undefined
  /** Like `current`, after the download that `embeddingModel` asks for. Throws when the model is on and unusable. */
  fetch(): Promise<Embedder | undefined>
  failed: (error: unknown) => void
  close: () => Promise<void>
}

export function createModel(
  { options, log, file, health, closing }: Deps,
  isLocal: boolean,
  onInstalled: () => void,
): ModelRunner {
  const storage = path.dirname(file.path)
  const name = options.embeddingModel ?? modelFiles.DEFAULT_MODEL
  let loaded: { folder: string; embedder: Embedder } | undefined
  let fault: { problem: Text; at: number } | undefined
  let download:
    | { finished: Promise<void>; done: number; total: number; listeners: Set<modelFiles.OnProgress> }
    | undefined

  const localFolder = (): string | undefined => modelFiles.foldersFor(name, storage).find(modelFiles.filesIn)
  const isOn = (): boolean => isLocal && (options.embeddingModel ?? modelFiles.installedFolder(storage)) !== undefined
  const isFailing = (): boolean => fault !== undefined && Date.now() - fault.at < RETRY_MS

  async function close(): Promise<void> {
    const embedder = loaded?.embedder
    loaded = undefined
    await embedder?.unload()
  }

  function failed(error: unknown): void {
    if (closing.aborted || (error instanceof Error && error.name === 'AbortError')) return
    fault = { problem: phraseOf(error), at: Date.now() }
    void close()
    log.notice('model', say.wordsOnly({ problem: fault.problem }))
  }

  function embedderIn(folder: string): Embedder {
    if (loaded?.folder === folder) return loaded.embedder
    const files = modelFiles.filesIn(folder)
    if (!files) throw modelFiles.noModelIn(folder)
    void close()
    return (loaded = { folder, embedder: createEmbedder(files) }).embedder
  }

  function current(): Embedder | undefined {
    try {
      // Another process may have turned it off.
      if (!isOn()) return void close()
      if (isFailing() || download || closing.aborted) return undefined
      const wanted = options.embeddingModel ? (loaded?.folder ?? localFolder()) : modelFiles.installedFolder(storage)
      if (!wanted && modelFiles.isHubName(name)) return undefined
      return embedderIn(wanted ?? modelFiles.foldersFor(name, storage)[0] ?? name)
    } catch (error) {
      failed(error)
      return undefined
    }
  }

  /** Callers share one download. */
  function fetchFiles(signal: AbortSignal, onProgress?: modelFiles.OnProgress): Promise<void> {
    function report(done: number, total: number): void {
      for (const listener of Object.assign(download ?? { listeners: [] }, { done, total }).listeners)
        listener(done, total)
    }
    const folder = modelFiles.downloadFolder(name, storage)
    download ??= {
      done: 0,
      total: 0,
      listeners: new Set(),
      finished: modelFiles
        .download(name, folder, report, AbortSignal.any([signal, closing]))
        .finally(() => (download = undefined)),
    }
    if (onProgress) download.listeners.add(onProgress)
    return download.finished
  }

  async function fetch(): Promise<Embedder | undefined> {
    if (!isOn()) return undefined
    if (options.embeddingModel && !loaded && !isFailing() && modelFiles.isHubName(name) && !localFolder()) {
      log.info(say.downloading({ name }))
      await fetchFiles(closing).catch(failed)
    }
    const embedder = current()
    if (!embedder && fault) throw new PhraseError(say.unavailable({ problem: fault.problem }))
    return embedder
  }

  async function install(onProgress: modelFiles.OnProgress, signal: AbortSignal): Promise<void> {
    if (!isLocal) throw new PhraseError(say.needsLocal())
    const problemIn = async (folder: string): Promise<Text | undefined> => {
      try {
        await embedderIn(folder).embed('check')
        return undefined
      } catch (error) {
        await close()
        return phraseOf(error)
      }
    }
    let folder = localFolder() ?? modelFiles.foldersFor(name, storage)[0] ?? name
    let problem = await problemIn(folder)
    if (problem && modelFiles.isHubName(name)) {
      await fetchFiles(signal, onProgress)
      problem = await problemIn((folder = modelFiles.downloadFolder(name, storage)))
      if (problem) await modelFiles.deleteDownload(folder)
    }
    if (problem) throw new PhraseError(say.notAModel({ name, problem }))
    if (!options.embeddingModel) modelFiles.setInstalledFolder(storage, folder)
    fault = undefined
    log.resolve('model')
    onInstalled()
  }

  async function remove(): Promise<void> {
    if (options.embeddingModel) throw new PhraseError(say.keptOn())
    modelFiles.setInstalledFolder(storage)
    fault = undefined
    log.resolve('model')
    await close()
    await modelFiles.deleteDownload(modelFiles.downloadFolder(name, storage))
    while (file.store.write(connection => dropVectors(connection, VECTORS_PER_SLICE))) await nextTick()
  }

  function status(): ModelStatus {
    if (download) return { state: 'downloading', name, done: download.done, total: download.total }
    if (!isOn()) return { state: 'off' }
    const embedder = current()
    if (!embedder) return fault ? { state: 'failed', name, problem: fault.problem } : { state: 'idle', name }
    const pending = health.withFile(() => file.store.read(connection => countToEmbed(connection, embedder.id)))
    if (embedder.state() === 'ready') log.resolve('model')
    return { state: embedder.state(), name, pending }
  }

  return { current, fetch, failed, install, remove, status, close }
}
