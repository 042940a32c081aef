import type { SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { createMind, type Mind, type Deps } from '../core/mind.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { restoreMind, saveMind } from '../core/saved/mind.ts'
import { noteReply } from '../core/senses/ear.ts'
import type { Settings } from '../core/settings.ts'
import { pushBounded } from '../core/text.ts'
import type { Alaya } from '../store/alaya.ts'
import { findSession, listPoints, MAX_POINTS, type SavedSession } from '../store/session-table.ts'

/** A session is dropped from memory at the second sweep that finds it unused, so after 15 to 30 minutes. */
const SWEEP_MS = 15 * 60_000
/** A turn this long is saved before it ends, so that what waits in memory stays small. */
const SAVE_EVERY_STEPS = 250

export interface Session {
  id: string
  project: string
  /** The session that delegated to this one. */
  delegatorId?: string
  mind: Mind
  deps: Deps
}

interface Live extends Session {
  unsaved: TimelinePoint[]
  isChanged: boolean
  isIdle: boolean
}

export interface LiveSessionsSpec {
  alaya: Alaya
  settings: Settings
  flushIntervalMs: number
  log: Pick<Log, 'guard'>
  /** The agent's last message in the host's history. */
  lastReply: (info: SessionInfo) => string
  timers: { later(what: string, delayMs: number, start: () => void): () => void }
}

/** The minds in use, loaded at first need and saved in batches. */
export interface LiveSessions {
  open(info: SessionInfo): Session
  /** Only if it is in memory. */
  loaded(id: string | undefined): Session | undefined
  /** For looking at: a stored session is read, and not kept. */
  find(id: string): Session | undefined
  points(id: string): TimelinePoint[]
  /** Notes that a session's mind has changed, so that it is saved soon. */
  changed(session: Session, point?: TimelinePoint): void
  save(): void
  release(id: string): void
}

export function createLiveSessions(spec: LiveSessionsSpec): LiveSessions {
  const { alaya, settings, flushIntervalMs, timers, log, lastReply } = spec
  const live = new Map<string, Live>()
  let cancelSave: (() => void) | undefined
  let cancelSweep: (() => void) | undefined

  function sessionOf(id: string, project: string, mind: Mind): Session {
    const utcOffsetMs = -new Date().getTimezoneOffset() * 60_000
    return { id, project, mind, deps: { settings, storehouse: alaya.storehouse(project), utcOffsetMs } }
  }

  function restore(saved: SavedSession | undefined): Session | undefined {
    if (!saved) return undefined
    const read = (): Session => sessionOf(saved.id, saved.project, restoreMind(saved.mind, settings))
    return log.guard(`session ${saved.id} starts afresh: reading its saved state`, read)
  }

  function save(): void {
    cancelSave?.()
    cancelSave = undefined
    const changed = [...live.values()].filter(session => session.isChanged)
    const updates = changed.map(({ id, project, mind, unsaved }) => ({
      id,
      project,
      mind: saveMind(mind),
      points: unsaved,
    }))
    if (!alaya.save(updates)) return
    for (const session of changed) Object.assign(session, { unsaved: [], isChanged: false })
  }

  function sweep(): void {
    cancelSweep = undefined
    save()
    for (const session of live.values()) {
      if (session.isIdle) live.delete(session.id)
      session.isIdle = true
    }
    if (live.size > 0) sweepLater()
  }

  function sweepLater(): void {
    cancelSweep ??= timers.later('freeing idle sessions', SWEEP_MS, sweep)
  }

  function load(info: SessionInfo): Live {
    const { id, cwd, isSubagent, parentId } = info
    const session = restore(alaya.peek(connection => findSession(connection, id)))
    const loaded: Live = {
      ...(session ?? sessionOf(id, projectOf(cwd), createMind(settings, cwd))),
      delegatorId: isSubagent ? parentId : undefined,
      unsaved: [],
      isChanged: false,
      isIdle: false,
    }
    noteReply(loaded.mind.dialogue, lastReply(info))
    live.set(id, loaded)
    sweepLater()
    return loaded
  }

  return {
    save,
    open(info) {
      const session = live.get(info.id) ?? load(info)
      session.isIdle = false
      return session
    },
    loaded: id => live.get(id ?? ''),
    find: id => live.get(id) ?? restore(alaya.read(connection => findSession(connection, id))),
    points(id) {
      const unsaved = live.get(id)?.unsaved ?? []
      const stored = alaya.peek(connection => listPoints(connection, id)) ?? []
      const earlier = stored.filter(({ step }) => step < (unsaved[0]?.step ?? Infinity))
      return [...earlier, ...unsaved].slice(-MAX_POINTS)
    },
    changed({ id }, point) {
      const session = live.get(id)
      if (!session) return
      session.isChanged = true
      session.isIdle = false
      if (point) pushBounded(session.unsaved, point, MAX_POINTS)
      if (point && point.step % SAVE_EVERY_STEPS === 0) save()
      else cancelSave ??= timers.later('saving', flushIntervalMs, save)
    },
    release(id) {
      if (live.get(id)?.isChanged) save()
      live.delete(id)
    },
  }
}
