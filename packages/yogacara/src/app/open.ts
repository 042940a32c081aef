// Puts the store, the sessions and the actions together, for dsh and for the bin.
import type { Log } from '@dsh-mind/shared/host/log'
import { createTasks } from '@dsh-mind/shared/host/tasks'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import { NAME, type Options } from '../config.ts'
import { createAlaya } from '../store/alaya.ts'
import { type Actions, createActions } from './actions.ts'
import { createEngine, type Engine } from './engine.ts'
import { createLiveSessions, type HostFacts } from './live-sessions.ts'
import { say } from '../messages/replies.ts'

export interface App {
  options: Options
  log: Log
  host: HostFacts
  engine: Engine
  actions: Actions
  close(): Promise<void>
}

const NO_HOST: HostFacts = { lastReply: () => undefined, isPaused: () => false }

/** Touches no file until something is read or saved. */
export function openApp(options: Options, log: Log, host = NO_HOST): App {
  const { domain, flushIntervalMs } = options
  const timers = createTasks(log)
  const files = { file: storagePath(NAME, `${domain}.sqlite`), legacyFile: storagePath(`${domain}.json`) }
  const alaya = createAlaya({ ...options, ...files, report: log })
  const sessions = createLiveSessions({ alaya, settings: options, flushIntervalMs, timers, log, host })
  return {
    options,
    log,
    host,
    engine: createEngine(sessions, alaya, log),
    actions: createActions(sessions, alaya, options, log),
    async close() {
      log.guard(say.saving(), () => sessions.save())
      log.guard(say.closing(), () => alaya.close())
      await timers.close()
    },
  }
}
