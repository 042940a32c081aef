import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import { forDisplay } from '../core/banner.ts'
import { toBatches } from '../core/batches.ts'
import { explain } from '../core/advice.ts'
import { readId } from '../core/ids.ts'
import { cleanQuery } from '../core/query.ts'
import type { Checkup, QueueCounts, SearchResult, Status } from '../core/types.ts'
import type { Caller } from './deps.ts'
import type { Engine } from './engine.ts'
import { noteHeldTurns } from './notices.ts'

const MAX_NOTE_CHARS = 100_000
/** Longer than a turn would wait, since the CLI may take seconds to say what is wrong. */
const DOCTOR_WAIT_MS = 10_000

/** What a person can do. The slash command, the bin and the page all call these. */
export interface Actions {
  perProject: boolean
  status(sessionId?: string): Status
  search(text: string, caller: Caller, topK?: number): Promise<SearchResult>
  remember(text: string, caller: Caller): void
  forget(ids: string[]): Promise<void>
  setPaused(sessionId: string, paused: boolean): void
  /** These two return how many turns they put in the queue. */
  retry(): number
  push(): number
  doctor(): Promise<Checkup>
  /** Waits for the outbox, which stops at its first failure. */
  drain(limitMs: number): Promise<{ queue: QueueCounts; hasServer: boolean }>
}

export function createActions(engine: Engine): Actions {
  const { options, log, file, health, remote, recall } = engine

  function requireRemote(action: string): NonNullable<Engine['remote']> {
    if (remote) return remote
    throw new Error(
      `${action} needs the server, and \`backend: local\` sends nothing anywhere; set \`backend: cli\` first`,
    )
  }

  function status(sessionId?: string): Status {
    const fromFile = health.withFile(() => {
      noteHeldTurns(engine)
      const { turns, eraser, notes } = file
      const store = {
        messages: turns.messageCount(),
        bytes: eraser.usedBytes(),
        queue: turns.counts(Date.now()),
        parked: turns.parked(),
      }
      return { store, lastFault: notes.latest('fault') }
    })
    return {
      ...fromFile,
      backend: options.backend,
      scope: options.scope,
      userId: options.userId,
      paused: sessionId !== undefined && engine.records.get(sessionId).paused,
      file: file.path,
      limitBytes: options.maxStoreMb * 2 ** 20,
      fault: health.fault(),
      recall: recall.latest(sessionId),
      notices: log.notices().map(({ key, text }) => ({ key, text })),
    }
  }

  async function forgetOne(id: string): Promise<void> {
    const target = readId(id)
    const missing = `no memory has the id "${clip(oneLine(id), 80)}"`
    if (target.kind === 'server') {
      if (!remote) throw new Error(`${missing}; ids look like local-12, and \`search\` shows them`)
      const fault = await remote.server.delete(id, engine.closing)
      if (fault) throw new Error(`forgetting failed: ${fault.kind === 'unknown' ? fault.detail : explain(fault)}`)
    } else if (!file.eraser[target.kind === 'turn' ? 'removeTurn' : 'removeMessage'](target.row, options.userId)) {
      throw new Error(`${missing}; it was forgotten or sent to the server already`)
    }
    recall.forget([id])
  }

  /** One bad id does not spare the others. The file is scrubbed even then, so that trying again finishes the job. */
  async function forget(ids: string[]): Promise<void> {
    const problems: string[] = []
    for (const id of new Set(ids)) await forgetOne(id).catch((error: unknown) => problems.push(messageOf(error)))
    if (ids.some(id => readId(id).kind !== 'server')) {
      noteHeldTurns(engine)
      if (!file.eraser.scrub('thorough'))
        problems.push(`another program is reading ${file.path}, so a trace is left; forget again later`)
    }
    if (problems.length > 0) throw new Error(problems.join('. '))
  }

  function requeue(action: string, move: (now: number) => number): number {
    const { outbox, search } = requireRemote(action)
    const count = move(Date.now())
    noteHeldTurns(engine)
    search.probeSoon()
    outbox.hurry()
    return count
  }

  async function doctor(): Promise<Checkup> {
    const checkup: Checkup = {}
    try {
      file.checkWritable()
    } catch (error) {
      checkup.storeError = messageOf(error)
    }
    if (!remote) return checkup
    const start = performance.now()
    const { fault } = await remote.search.probe(Math.max(DOCTOR_WAIT_MS, options.recallTimeoutMs), engine.closing)
    const searchMs = Math.round(performance.now() - start)
    const detail = `a search took ${searchMs} ms, and a turn waits ${options.recallTimeoutMs} ms`
    const slow = searchMs > options.recallTimeoutMs ? ({ kind: 'timeout', detail } as const) : undefined
    return { ...checkup, searchMs, fault: fault ?? slow }
  }

  return {
    perProject: options.scope === 'project',
    status,
    forget,
    doctor,
    retry: () => requeue('retry', now => file.turns.requeueParked(now)),
    push: () => requeue('push', now => file.turns.releaseHeld(now)),
    async drain(limitMs) {
      await remote?.outbox.tasks.drain(limitMs)
      return { queue: file.turns.counts(Date.now()), hasServer: remote !== undefined }
    },
    setPaused(sessionId, paused) {
      engine.records.update(sessionId, record => ({ ...record, paused }))
      file.checkWritable()
    },
    async search(text, caller, topK) {
      const result = await recall.search({ text: cleanQuery(text), literal: true }, caller, { topK })
      return { ...result, hits: result.hits.map(forDisplay) }
    },
    remember(text, caller) {
      if (text.length > MAX_NOTE_CHARS)
        throw new Error(`a note can have ${MAX_NOTE_CHARS} characters at most, not ${text.length}`)
      const batches = toBatches([{ role: 'user', content: text, timestamp: Date.now() }], options)
      if (batches.length === 0) throw new Error('remember needs the text to keep')
      engine.writer.commit(engine.writer.labels(caller), batches)
    },
  }
}
