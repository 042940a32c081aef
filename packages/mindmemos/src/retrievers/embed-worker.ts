// The worker thread that holds the model. It answers each text with its vector, in order.
import fs from 'node:fs'
import { parentPort, workerData } from 'node:worker_threads'
import { Tokenizer } from '@huggingface/tokenizers'
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm'
import { quantize } from '../core/search/vectors.ts'
import type { ModelFiles } from '../store/model-files.ts'

const MAX_TOKENS = 128
const RUNTIME = 'ort-wasm-simd-threaded.wasm'

const files = workerData as ModelFiles
// The build puts the runtime beside this file.
const runtime = import.meta.url.endsWith('.ts') ? import.meta.resolve(`onnxruntime-web/${RUNTIME}`) : RUNTIME
env.wasm.wasmBinary = fs.readFileSync(new URL(runtime, import.meta.url))
env.wasm.numThreads = 1
env.logLevel = 'fatal'

const session = await InferenceSession.create(fs.readFileSync(files.weights), { logSeverityLevel: 4 })
const tokenizer = new Tokenizer(JSON.parse(fs.readFileSync(files.tokenizer, 'utf8')) as object, {})

async function embed(text: string): Promise<Int8Array> {
  const all: number[] = tokenizer.encode(text).ids
  // The last token marks the end of the text.
  const ids = all.length > MAX_TOKENS ? [...all.slice(0, MAX_TOKENS - 1), ...all.slice(-1)] : all
  const valuesOf = (input: string): number[] =>
    input === 'input_ids' ? ids : ids.map(() => Number(input === 'attention_mask'))
  const inputs = session.inputNames.map(name => [
    name,
    new Tensor('int64', BigInt64Array.from(valuesOf(name), BigInt), [1, ids.length]),
  ])
  const [output] = Object.values(await session.run(Object.fromEntries(inputs) as InferenceSession.FeedsType))
  const tokens = output?.data as Float32Array
  // A sentence's vector is the mean of its tokens' vectors.
  const sum = new Float32Array(output?.dims.at(-1) ?? 0)
  for (const [index, value] of tokens.entries()) sum[index % sum.length] = (sum[index % sum.length] as number) + value
  return quantize(sum)
}

let last: Promise<unknown> = Promise.resolve()
parentPort?.on('message', (text: string) => {
  // A rejection ends the worker, and its parent hears why.
  last = last.then(async () => parentPort?.postMessage(await embed(text)))
})
