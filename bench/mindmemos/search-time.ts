import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseOptions } from '@dsh-mind/shared/config/options'
import { createLog } from '@dsh-mind/shared/host/log'
import { createEngine, type Engine } from '../../packages/mindmemos/src/app/engine.ts'
import { Config } from '../../packages/mindmemos/src/config.ts'
import { chunksOf } from '../../packages/mindmemos/src/core/search/chunks.ts'
import { createService } from '../../packages/mindmemos/src/host/service.ts'
import { DEFAULT_MODEL } from '../../packages/mindmemos/src/store/model-files.ts'
import { saveVectors } from '../../packages/mindmemos/src/store/vector-store.ts'
import { type Measure, median, quantile, times } from '../kit/report.ts'
import { readCodingPrompts, readConversations } from '../locomo/data.ts'

const MESSAGES = 100_000
const QUERIES_OF_A_KIND = 200
const DIMENSIONS = 384

const sample = <T>(all: T[]): T[] => all.filter((_, index) => index % Math.ceil(all.length / QUERIES_OF_A_KIND) === 0)

/** Embedding 100,000 messages takes hours, and a search takes as long whatever the vectors hold. So they are copies. */
function copyVectors({ file }: Engine): void {
  file.store.write(connection => {
    const real = connection.sql<{ model: string; data: Buffer }>('SELECT model, data FROM vectors').all()
    const vectors = real.map(({ data }) => new Int8Array(data.subarray(0, DIMENSIONS)))
    for (const { id, text } of connection.sql<{ id: number; text: string }>('SELECT id, text FROM passages').all()) {
      const chunks = chunksOf(text).flatMap((_, chunk) => vectors[(id + chunk) % vectors.length] ?? [])
      saveVectors(connection, id, real[0]?.model ?? '', chunks)
    }
  })
}

async function timeSearches(
  engine: Engine,
  name: string,
  queries: string[],
  cliStartMs: number,
  target: number,
): Promise<Measure> {
  const service = createService(engine)
  const timings: number[] = []
  for (const query of sample(queries)) {
    const start = performance.now()
    await service.search(query)
    timings.push(performance.now() - start)
  }
  const slow = quantile(timings, 0.95)
  return {
    name: `95th percentile over a CLI start: ${name}`,
    value: `${times(slow / cliStartMs)} (${slow.toFixed(0)} ms; median ${median(timings).toFixed(0)} ms)`,
    target: `${target}x`,
    met: slow <= target * cliStartMs,
  }
}

/** The store repeats the conversations and the prompts, so every word of every query is far commoner than in real use. */
export async function measureSearchTime(dataFolder: string, cliStartMs: number): Promise<Measure[]> {
  const conversations = readConversations(dataFolder)
  const prompts = readCodingPrompts(dataFolder).map(({ text }) => text)
  const sessions = [
    ...conversations.flatMap(each => each.sessions.map(({ messages }) => messages.map(({ content }) => content))),
    ...Map.groupBy(prompts, (_, index) => Math.floor(index / 20)).values(),
  ]
  const kinds = Object.entries({
    'LoCoMo questions': conversations.flatMap(({ questions }) => questions.map(({ text }) => text)),
    'coding prompts': prompts,
  })
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'search-time-'))
  const open = (embeddingModel?: string): Engine => {
    const options = parseOptions(Config, { backend: 'local', embeddingModel, recallTimeoutMs: 120_000 })
    return createEngine(options, { ...createLog('bench'), info() {} }, { folder })
  }
  const [words, model] = [open(), open(DEFAULT_MODEL)]
  try {
    const measures: Measure[] = []
    let modelMb = 0
    for (let added = 0, session = 0; added < MESSAGES; session++) {
      const texts = sessions[session % sessions.length] ?? []
      const messages = texts.map(text => ({ role: 'user', content: `${text} (${added++})`, timestamp: added * 60_000 }))
      await createService(words).add(messages, { sessionId: `session-${session}` })
      if (session !== 10) continue
      const before = process.memoryUsage.rss()
      await model.recall.indexed()
      modelMb = (process.memoryUsage.rss() - before) / 2 ** 20
    }
    for (const [kind, queries] of kinds) measures.push(await timeSearches(words, kind, queries, cliStartMs, 0.2))
    copyVectors(model)
    await createService(model).search('what loads the vectors?')
    for (const [kind, queries] of kinds)
      measures.push(await timeSearches(model, `${kind}, with the model`, queries, cliStartMs, 0.5))
    return [...measures, { name: 'Resident memory that the model adds', value: `${modelMb.toFixed(0)} MB` }]
  } finally {
    await Promise.all([words.close(), model.close()])
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
