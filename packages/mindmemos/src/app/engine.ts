// Connects the parts of the app. The host's hooks, the service and the actions all work through this.
import type { Log } from '@dsh-mind/shared/host/log'
import { createTasks } from '@dsh-mind/shared/host/tasks'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import type { Options } from '../config.ts'
import { createServer, type Server } from '../server/server.ts'
import { createMemoryFile } from '../store/memory-file.ts'
import { createProjects } from '../store/projects.ts'
import { type Capture, createCapture } from './capture.ts'
import type { Deps } from './deps.ts'
import { createHealth } from './health.ts'
import { noteHeldTurns } from './notices.ts'
import { createOutbox, type Outbox } from './outbox.ts'
import { createRecall, type Recaller } from './recall.ts'
import { createServerSearch, type ServerSearch } from './server-search.ts'
import { createSessionRecords, type SessionRecords } from './session-records.ts'
import { createTurnWriter, type TurnWriter } from './turn-writer.ts'

/** An add that is cut off may still have arrived, and would be sent again. So it gets a moment to finish. */
const UNLOAD_GRACE_MS = 1500

export interface Engine extends Deps {
  writer: TurnWriter
  records: SessionRecords
  capture: Capture
  recall: Recaller
  /** Absent under `backend: local`. */
  remote?: { server: Server; outbox: Outbox; search: ServerSearch }
  /** Takes up what earlier runs left: the queue, and an outage. */
  start(): void
  close(): Promise<void>
}

function connectRemote(deps: Deps): Engine['remote'] {
  const server = createServer(deps.options, deps.file.receipt)
  const outbox = createOutbox(deps, server, () => search.noteDelivery())
  const search: ServerSearch = createServerSearch(deps, server, () => outbox.hurry())
  return { server, outbox, search }
}

export function createEngine(options: Options, log: Log, folder: string = storagePath('mindmemos')): Engine {
  const file = createMemoryFile(folder, options.userId, message => log.notice('damaged', message))
  const health = createHealth(log, file)
  const tasks = createTasks(log)
  const unload = new AbortController()
  const deps: Deps = { options, log, file, health, tasks, projects: createProjects(), closing: unload.signal }
  const remote = options.backend === 'cli' ? connectRemote(deps) : undefined
  const writer = createTurnWriter(deps, () => remote?.outbox.wake())
  const records = createSessionRecords(deps)

  return {
    ...deps,
    remote,
    writer,
    records,
    capture: createCapture(deps, writer, id => records.get(id).paused),
    recall: createRecall(deps, records, remote?.search),
    start() {
      if (!remote || !file.exists()) return
      health.withFile(() => noteHeldTurns(deps))
      remote.search.resume()
      remote.outbox.hurry()
    },
    async close() {
      unload.abort()
      writer.saveUnsaved()
      await Promise.all([tasks.close(), remote?.outbox.tasks.drain(health.fault() ? 0 : UNLOAD_GRACE_MS)])
      await remote?.outbox.tasks.close()
      file.close()
    },
  }
}
