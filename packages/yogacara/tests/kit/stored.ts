import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { createLog } from '@dsh-mind/shared/host/log'
import { createTasks } from '@dsh-mind/shared/host/tasks'
import { onTestFinished, vi } from 'vitest'
import { createActions } from '../../src/app/actions.ts'
import { DEFAULT_SETTINGS } from '../../src/core/settings.ts'
import { createEngine } from '../../src/app/engine.ts'
import { createAlaya } from '../../src/store/alaya.ts'
import { createLiveSessions } from '../../src/app/live-sessions.ts'

export const FIXTURES = path.join(import.meta.dirname, '../fixtures')

/** Every byte in a folder, side files included. */
export const bytesIn = (folder: string): string =>
  fs
    .readdirSync(folder)
    .map(file => fs.readFileSync(path.join(folder, file), 'latin1'))
    .join()

export function scratchFolder(): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'yogacara-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return folder
}

/** The plugin without a host, on the store in `folder`. Each call is like another process. */
export function openStore(folder: string, maxSeeds = 2000) {
  const notices: string[] = []
  const report = { ...createLog('yogacara'), info() {}, notice: (_, text) => void notices.push(String(text)) }
  vi.spyOn(console, 'error').mockImplementation((_, line) => void notices.push(line))
  const { seedHalfLifeMs } = DEFAULT_SETTINGS
  const [file, legacyFile] = ['alaya.sqlite', 'alaya.json'].map(name => path.join(folder, name))
  const alaya = createAlaya({ file, legacyFile, maxSeeds, seedHalfLifeMs, report })
  const host = { lastReply: () => '', isPaused: () => false }
  const timers = createTasks(report as never)
  const sessions = createLiveSessions({
    alaya,
    settings: DEFAULT_SETTINGS,
    flushIntervalMs: 15_000,
    timers,
    log: report,
    host,
  })
  const engine = createEngine(sessions, alaya, report)
  onTestFinished(async () => {
    await timers.close()
    alaya.close()
  })
  const info = (id: string, cwd = '/project') => ({ id, cwd, isSubagent: false, logVersion: 0 })
  function play(session: string | object, ...events: any[]) {
    const from = typeof session === 'string' ? info(session) : { ...info(''), ...session }
    for (const event of events.flat()) engine.receive(from, { seq: 0, time: Date.now(), ...event })
  }
  return {
    file,
    host,
    alaya,
    sessions,
    engine,
    citta: createActions(sessions, alaya, { ...DEFAULT_SETTINGS, maxSeeds }, report),
    notices,
    info,
    play,
  }
}
