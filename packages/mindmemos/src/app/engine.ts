import { setImmediate as nextTick } from 'node:timers/promises'
import type { Log } from '@dsh-mind/shared/host/log'
import { createTasks, type Tasks } from '@dsh-mind/shared/host/tasks'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import type { Options } from '../config.ts'
import { mergeHits } from '../core/context.ts'
import { type Query, wholeQuery } from '../core/query.ts'
import { searchIndex } from '../core/search/search.ts'
import type { Passage } from '../core/search/types.ts'
import type { Scope, SearchResult, TurnLabels } from '../core/types.ts'
import { createHealth } from './health.ts'
import { createKeeper, type Keeper } from './turn-writer.ts'
import { noteHeldTurns } from './notices.ts'
import type { Parts } from './deps.ts'
import { createSender, type Sender } from './outbox.ts'
import { createServerSearch, type ServerSearch } from './server-search.ts'
import { createSessionRecords, type SessionRecords } from './session-records.ts'
import { projectIdOf } from '../store/labels.ts'
import { createMemoryFile } from '../store/memory-file.ts'
import { createServer, type Server } from '../server/server.ts'

/** An add that is cut off may have arrived all the same, and would be sent again. So it gets a moment to finish. */
const UNLOAD_GRACE_MS = 1500

/** Where a call comes from. With no folder, the project is that of this process. */
export interface Caller {
  id?: string
  cwd?: string
}

interface SearchSettings {
  topK?: number
  signal?: AbortSignal
  isHidden?: (passage: Passage) => boolean
}

/** The parts, connected. The host's hooks, the service, the commands and the page all work through this. */
export interface Engine extends Parts {
  keeper: Keeper
  records: SessionRecords
  /** Absent under `backend: local`, where nothing can send. */
  remote?: { server: Server; sender: Sender; search: ServerSearch }
  labels(caller: Caller, turnNumber?: number): TurnLabels
  search(query: Query, caller: Caller, settings?: SearchSettings): Promise<SearchResult>
  /** Fires on unload. */
  closing: AbortSignal
  /** Takes up what earlier runs left: the queue, and an outage. */
  resume(): void
  close(): Promise<void>
}

function connectRemote(parts: Parts, tasks: Tasks): Engine['remote'] {
  const server = createServer(parts.options.cli, parts.options.addMode, parts.file.receipt)
  const sender = createSender(parts, server, () => search.noteDelivery())
  const search: ServerSearch = createServerSearch(parts, server, tasks, () => sender.hurry())
  return { server, sender, search }
}

export function createEngine(options: Options, log: Log, folder: string = storagePath('mindmemos')): Engine {
  const { userId, appId } = options
  const perProject = options.scope === 'project'
  const file = createMemoryFile(folder, userId, message => log.notice('damaged', message))
  const health = createHealth(log, file)
  const parts = { options, log, file, health }
  const tasks = createTasks(log)
  const remote = options.backend === 'cli' ? connectRemote(parts, tasks) : undefined
  const keeper = createKeeper(parts, tasks, () => remote?.sender.wake())
  const unload = new AbortController()

  async function search(query: Query, caller: Caller, settings: SearchSettings = {}): Promise<SearchResult> {
    const { topK = options.topK, isHidden = () => false } = settings
    if (!query.text) return { hits: [] }
    const scope: Scope = { userId, projectId: perProject ? projectIdOf(caller.cwd) : undefined }
    const searchFile = () =>
      health.withFile(() => file.withIndex(scope, index => searchIndex(index, query, topK, isHidden))) ?? []
    if (!remote) return { hits: searchFile() }

    const request = { ...scope, query: wholeQuery(query), topK, appId, sessionLabel: options.sessionId ?? caller.id }
    const signal = settings.signal ? AbortSignal.any([settings.signal, unload.signal]) : unload.signal
    // The file is searched once the CLI has started, so that the two overlap.
    const [outcome, local] = await Promise.all([remote.search.unlessDown(request, signal), nextTick().then(searchFile)])
    return outcome.fault ? { hits: local, fault: outcome.fault } : { hits: mergeHits(local, outcome.value, topK) }
  }

  return {
    ...parts,
    keeper,
    remote,
    search,
    records: createSessionRecords(parts),
    closing: unload.signal,
    labels({ id: sessionId = 'manual', cwd }, turnNumber) {
      const sessionLabel = options.sessionId ?? sessionId
      return { sessionId, sessionLabel, turnNumber, userId, appId, projectId: projectIdOf(cwd), perProject }
    },
    resume() {
      if (!remote || !file.exists()) return
      health.withFile(() => noteHeldTurns(parts))
      remote.search.resume()
      remote.sender.hurry()
    },
    async close() {
      unload.abort()
      keeper.saveUnsaved()
      await Promise.all([tasks.close(), remote?.sender.tasks.drain(health.fault() ? 0 : UNLOAD_GRACE_MS)])
      await remote?.sender.tasks.close()
      file.close()
    },
  }
}
