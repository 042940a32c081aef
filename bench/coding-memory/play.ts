// Stores a project's sessions in order, and asks each query when its time has come.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseOptions } from '@dsh-mind/shared/config/options'
import { createLog } from '@dsh-mind/shared/host/log'
import { createEngine } from '../../packages/mindmemos/src/app/engine.ts'
import { Config } from '../../packages/mindmemos/src/config.ts'
import { createService } from '../../packages/mindmemos/src/host/service.ts'
import type { Project, Query } from './data.ts'
import { createQuotationReader, type Quotation } from './quotations.ts'

export interface Outcome {
  query: Query
  /** What the model is sent after the prompt. */
  quotations: Quotation[]
}

const silent = { ...createLog('bench'), info() {} }

/** The engine is called as the host's hook calls it. A whole dsh would store each query's turn for the next to find. */
export async function play({ sessions, queries }: Project, embeddingModel?: string): Promise<Outcome[]> {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'coding-memory-'))
  const options = parseOptions(Config, { backend: 'local', embeddingModel, recallTimeoutMs: 120_000 })
  const engine = createEngine(options, silent, { folder })
  const service = createService(engine)
  const realNow = Date.now
  const outcomes: Outcome[] = []
  const stored = createQuotationReader()
  try {
    for (const { id, date, messages } of sessions) {
      const timestamp = Date.parse(date)
      await service.add(
        messages.map(({ role, text }) => ({ role, content: text, timestamp })),
        { sessionId: id },
      )
      stored.add(messages)
      for (const query of queries.filter(({ after }) => after === id)) {
        await engine.recall.indexed()
        Date.now = () => Date.parse(query.now)
        const session = { id: `asking-${query.id}`, isSubagent: false, logVersion: 0 }
        const banner = await engine.recall.beforeTurn(session, 1, query.text, new AbortController().signal)
        Date.now = realNow
        outcomes.push({ query, quotations: stored.read(banner ?? '') })
      }
    }
    return outcomes
  } finally {
    Date.now = realNow
    await engine.close()
    fs.rmSync(folder, { recursive: true, force: true })
  }
}
