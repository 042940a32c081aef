// Connects the parts of the app. The host's hooks, the service and the actions all work through this.
import type { Log } from '@dsh-mind/shared/host/log'
import { createTasks } from '@dsh-mind/shared/host/tasks'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import { hasNoSetUp, type Options } from '../config.ts'
import { faults } from '../messages/faults.ts'
import { destinationOf, wasCliEverFound } from '../server/destination.ts'
import { createServer, type Server } from '../server/server.ts'
import { createMemoryFile } from '../store/memory-file.ts'
import { type Capture, createCapture } from './capture.ts'
import type { Deps } from './deps.ts'
import { createHealth } from './health.ts'
import { holdUnreached, noteHeldTurns } from './notices.ts'
import { createOutbox, type Outbox } from './outbox.ts'
import { createPauses, type FirstMessageOf, type Pauses } from './pauses.ts'
import { createRecall, type Recaller } from './recall.ts'
import { createServerSearch, type ServerSearch } from './server-search.ts'
import { createSessionRecords, type SessionRecords } from './session-records.ts'
import { settingFilesOf } from './setting-files.ts'
import { createTurnWriter, type TurnWriter } from './turn-writer.ts'

/** An add that is cut off may still have arrived, and would be sent again. So it gets a moment to finish. */
const UNLOAD_GRACE_MS = 1500
const SCRUB_DEADLINE_MS = 600_000

export interface Engine extends Deps {
  isLocalByDefault: boolean
  writer: TurnWriter
  pauses: Pauses
  records: SessionRecords
  capture: Capture
  recall: Recaller
  /** Absent under `backend: local`. */
  remote?: { server: Server; outbox: Outbox; search: ServerSearch }
  /** Takes up what earlier runs left: the queue, an outage, unsaved turns and an unfinished forget. */
  start(): void
  close(): Promise<void>
}

export interface Surroundings {
  profile?: string
  firstMessageOf?: FirstMessageOf
  folder?: string
}

function connectRemote(deps: Deps, folder: string): Engine['remote'] {
  const server = createServer(deps.options, folder)
  const outbox = createOutbox(deps, server, () => search.noteDelivery())
  const search: ServerSearch = createServerSearch(deps, server, () => outbox.hurry())
  return { server, outbox, search }
}

export function createEngine(given: Options, log: Log, surroundings: Surroundings = {}): Engine {
  const { profile = '', firstMessageOf = () => undefined, folder = storagePath('mindmemos') } = surroundings
  const destination = destinationOf(given.cli, profile)
  const isLocalByDefault = given.backend === 'cli' && !wasCliEverFound(destination, folder) && hasNoSetUp(given)
  const options: Options = isLocalByDefault ? { ...given, backend: 'local' } : given
  const file = createMemoryFile(folder, options.userId, destination, {
    onSetAside: message => log.notice('damaged', message),
    onReplaced: message => log.warn(message),
  })
  const settingFiles: Deps['settingFiles'] = () => settingFilesOf(destination)
  const health = createHealth(log, file, settingFiles)
  const tasks = createTasks(log)
  const unload = new AbortController()
  const deps: Deps = {
    options,
    log,
    file,
    health,
    tasks,
    destination,
    settingFiles,
    projects: file.projects,
    closing: unload.signal,
  }
  const remote = options.backend === 'cli' ? connectRemote(deps, folder) : undefined
  const writer = createTurnWriter(deps, () => (remote ? remote.outbox.wake() : recall.stored()))
  const pauses = createPauses(deps, firstMessageOf)
  const records = createSessionRecords(deps)
  const recall = createRecall(deps, records, remote?.search)

  return {
    ...deps,
    isLocalByDefault,
    remote,
    pauses,
    writer,
    records,
    capture: createCapture(deps, writer, pauses),
    recall,
    start() {
      recall.start()
      if (!file.exists()) return
      writer.saveUnsaved()
      tasks.run(faults.scrubbing(), SCRUB_DEADLINE_MS, async () => {
        const isOwed = health.withFile(() => file.notes.latest('scrubOwed') === 'now' && !file.rewriter.isBusy())
        if (isOwed) await file.rewriter.scrub().catch(error => health.fileFailed(error))
      })
      health.withFile(() => (remote ? noteHeldTurns(deps) : holdUnreached(deps)))
      remote?.search.resume()
      remote?.outbox.hurry()
    },
    async close() {
      unload.abort()
      writer.saveUnsaved()
      await Promise.all([
        tasks.close(),
        recall.close(),
        remote?.outbox.tasks.drain(health.fault() ? 0 : UNLOAD_GRACE_MS),
      ])
      await remote?.outbox.tasks.close()
      file.close()
    },
  }
}
