// Finds an embedding model's files on this machine, and downloads them from a Hugging Face hub.
import { createHash, randomUUID } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { pipeline } from 'node:stream/promises'
import { expandHome, makePrivateFolder } from '@dsh-mind/shared/storage/paths'
import { PhraseError, phraseOf } from '@dsh-mind/shared/messages/phrase'
import { say } from '../messages/recall.ts'

export const DEFAULT_MODEL = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2'

/** The first that a model has is used. The quantized ones are a quarter of the size. */
const WEIGHTS = ['onnx/model_quint8_avx2.onnx', 'onnx/model_quantized.onnx', 'onnx/model.onnx']
const TOKENIZER = 'tokenizer.json'
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/
const MAX_FILE_BYTES = 2 ** 30
const SILENCE_LIMIT_MS = 60_000
const ID_SAMPLE_BYTES = 65_536

export interface ModelFiles {
  weights: string
  tokenizer: string
  /** The same for the same weights, wherever they are kept. */
  id: string
}

export type OnProgress = (doneBytes: number, totalBytes: number) => void

export const isHubName = (model: string): boolean => HUB_NAME.test(model) && !fs.existsSync(model)

const hfHome = (): string | undefined => (process.env.HF_HOME ? expandHome(process.env.HF_HOME) : undefined)

/** Where a download goes: under `HF_HOME` when that is set, and else beside the store. */
export function downloadFolder(name: string, storageFolder: string): string {
  const home = hfHome()
  return path.join(
    home ? path.join(home, 'dsh-mindmemos') : path.join(storageFolder, 'models'),
    name.replace('/', '--'),
  )
}

/** Our own download, and the copies that Hugging Face's tools keep under `HF_HOME`. */
export function foldersFor(model: string, storageFolder: string): string[] {
  if (!isHubName(model)) return [expandHome(model)]
  const home = hfHome()
  const snapshots = home && path.join(home, 'hub', `models--${model.replace('/', '--')}`, 'snapshots')
  const cached =
    snapshots && fs.existsSync(snapshots) ? fs.readdirSync(snapshots).map(each => path.join(snapshots, each)) : []
  return [downloadFolder(model, storageFolder), ...cached]
}

function idOf(weights: string): string {
  const { size } = fs.statSync(weights)
  const sample = Buffer.alloc(ID_SAMPLE_BYTES)
  const descriptor = fs.openSync(weights, 'r')
  try {
    fs.readSync(descriptor, sample, { position: Math.floor(size / 2) })
  } finally {
    fs.closeSync(descriptor)
  }
  return createHash('sha256').update(`${size}`).update(sample).digest('hex').slice(0, 12)
}

export function filesIn(folder: string): ModelFiles | undefined {
  const tokenizer = path.join(folder, TOKENIZER)
  const weights = WEIGHTS.flatMap(name => [name, path.basename(name)])
    .map(name => path.join(folder, name))
    .find(file => fs.existsSync(file))
  return weights && fs.existsSync(tokenizer) ? { weights, tokenizer, id: idOf(weights) } : undefined
}

export const noModelIn = (folder: string): Error =>
  new PhraseError(say.noModelIn({ folder, weights: WEIGHTS.join(', ') }))

async function firstFound(base: string, names: string[], signal: AbortSignal) {
  for (const name of names) {
    const response = await fetch(`${base}/${name}`, { signal, headers: { 'accept-encoding': 'identity' } })
    const { ok, body, status, headers } = response
    // The response is kept, since collecting it would end its unread body as if that were empty.
    if (ok && body) return { name, response, body, size: Number(headers.get('content-length')) }
    await body?.cancel()
    if (status !== 404) throw new PhraseError(say.hubStatus({ status }))
  }
  throw new PhraseError(say.hubLacks({ files: names.join(', ') }))
}

/** A file gets its name only when it is whole, so a download that is cut off leaves nothing that looks like a model. */
export async function download(
  name: string,
  folder: string,
  onProgress: OnProgress,
  cancel: AbortSignal,
): Promise<void> {
  const endpoint = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '')
  const stop = new AbortController()
  const silence = setTimeout(
    () => stop.abort(new PhraseError(say.hubSilent({ seconds: SILENCE_LIMIT_MS / 1000 }))),
    SILENCE_LIMIT_MS,
  )
  const signal = AbortSignal.any([cancel, stop.signal])
  const partial = path.join(folder, `${randomUUID()}.partial`)
  try {
    const base = `${endpoint}/${name}/resolve/main`
    const files = await Promise.all([[TOKENIZER], WEIGHTS].map(names => firstFound(base, names, signal)))
    const total = files.reduce((sum, { size }) => sum + size, 0)
    let done = 0
    async function* counted(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      for await (const chunk of chunks) {
        done += chunk.length
        if (Math.max(done, total) > MAX_FILE_BYTES) throw new PhraseError(say.tooLarge())
        silence.refresh()
        onProgress(done, Math.max(done, total))
        yield chunk
      }
    }
    makePrivateFolder(path.join(folder, 'onnx'))
    for (const file of files) {
      await pipeline(file.body, counted, fs.createWriteStream(partial), { signal })
      const { size } = await fs.promises.stat(partial)
      if (size === 0 || size < file.size) throw new PhraseError(say.cutOff({ file: file.name }))
      await fs.promises.rename(partial, path.join(folder, file.name))
    }
  } catch (error) {
    cancel.throwIfAborted()
    const cause = error instanceof Error && error.cause ? error.cause : error
    const host = URL.parse(endpoint)?.host ?? endpoint
    throw new PhraseError(say.downloadFailed({ name, host, problem: phraseOf(cause) }), {
      cause: error,
    })
  } finally {
    clearTimeout(silence)
    stop.abort()
    await fs.promises.rm(partial, { force: true }).catch(() => {})
  }
}

const switchFile = (storageFolder: string): string => path.join(storageFolder, 'model-folder')

/** The folder of the model that `model install` turned on. */
export function installedFolder(storageFolder: string): string | undefined {
  const file = switchFile(storageFolder)
  return fs.existsSync(file) ? fs.readFileSync(file, 'utf8').trim() || undefined : undefined
}

export function setInstalledFolder(storageFolder: string, folder?: string): void {
  if (!folder) return fs.rmSync(switchFile(storageFolder), { force: true })
  makePrivateFolder(storageFolder)
  fs.writeFileSync(switchFile(storageFolder), `${folder}\n`, { mode: 0o600 })
}

export const deleteDownload = (folder: string): Promise<void> =>
  fs.promises.rm(folder, { recursive: true, force: true })
