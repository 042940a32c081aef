import type { SessionInfo } from '@dsh-mind/shared/events/types'
import type { Log } from '@dsh-mind/shared/host/log'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import type { Text } from '@dsh-mind/shared/messages/phrase'
import { createMind, type Mind, type Deps } from '../core/mind.ts'
import type { Sent } from '../core/sent.ts'
import { nextPoint, type TimelinePoint } from '../core/timeline-point.ts'
import { restoreMind, saveMind } from '../core/saved/mind.ts'
import { mindWithoutText, pointWithoutText } from '../core/saved/without-text.ts'
import { noteReply } from '../core/senses/ear.ts'
import { forgetFailures } from '../core/lessons/update.ts'
import type { Storehouse } from '../core/lessons/seed.ts'
import type { Settings } from '../core/settings.ts'
import { pushBounded } from '../core/text.ts'
import type { Alaya } from '../store/alaya.ts'
import { findSession, listPoints, MAX_POINTS, replaceMind, type SavedSession } from '../store/session-table.ts'
import { say } from '../messages/replies.ts'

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
  /** As of its latest event. Nothing is imprinted meanwhile. */
  isPaused?: boolean
  /** The mind may hold text from a pause, so it is saved without any. */
  wasPaused?: boolean
}

interface Live extends Session {
  /** The working folder at its latest event. */
  folder?: string
  unsaved: TimelinePoint[]
  /** Also when it has been saved. */
  latest?: TimelinePoint
  isChanged: boolean
  isIdle: boolean
}

/** What only the host knows of a session. */
export interface HostFacts {
  /** The agent's last message in the history, if it has one. */
  lastReply(info: SessionInfo): string | undefined
  isPaused(info: SessionInfo): boolean
}

export interface LiveSessionsSpec {
  alaya: Alaya
  settings: Settings
  flushIntervalMs: number
  log: Pick<Log, 'guard'>
  host: HostFacts
  timers: { later(what: Text, delayMs: number, start: () => void): () => void }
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
  /** Adds a text that goes to the model to the timeline, at the step that it follows. */
  noteSent(session: Session, sent: Sent): void
  save(): void
  /** For a change that a person made, also to a session that is not in memory. */
  saveNow(session: Session): void
  release(id: string): void
}

export function createLiveSessions(spec: LiveSessionsSpec): LiveSessions {
  const { alaya, settings, flushIntervalMs, timers, log, host } = spec
  const live = new Map<string, Live>()
  let cancelSave: (() => void) | undefined
  let cancelSweep: (() => void) | undefined

  function depsOf(id: string, project: string): Deps {
    alaya.adopt(project)
    const stored = alaya.storehouse(project)
    const imprint: Storehouse['imprint'] = each => (live.get(id)?.isPaused ? undefined : stored.imprint(each))
    return { settings, storehouse: { ...stored, imprint }, utcOffsetMs: -new Date().getTimezoneOffset() * 60_000 }
  }

  function restore(saved: SavedSession | undefined): Session | undefined {
    if (!saved) return undefined
    const { id, project } = saved
    const mind = log.guard(say.restoring({ id }), () => restoreMind(saved.mind, settings))
    return mind && { id, project, mind, deps: depsOf(id, project) }
  }

  function save(): void {
    cancelSave?.()
    cancelSave = undefined
    const changed = [...live.values()].filter(session => session.isChanged)
    const updates = changed.map(({ id, project, mind, wasPaused, delegatorId, unsaved }) => ({
      id,
      project,
      isSubagent: delegatorId !== undefined,
      mind: saveMind(wasPaused ? mindWithoutText(mind, settings) : mind),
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
    cancelSweep ??= timers.later(say.freeing(), SWEEP_MS, sweep)
  }

  function load(info: SessionInfo): Live {
    const { id, isSubagent, parentId = '' } = info
    const project = projectOf(info.cwd)
    const mind = restore(alaya.peek(connection => findSession(connection, id)))?.mind ?? createMind(settings)
    noteReply(mind.dialogue, host.lastReply(info) ?? '')
    const session: Live = {
      id,
      project,
      mind,
      deps: depsOf(id, project),
      delegatorId: isSubagent ? parentId : undefined,
      unsaved: [],
      isChanged: false,
      isIdle: false,
    }
    live.set(id, session)
    sweepLater()
    return session
  }

  /** The project stays when the folder moves. Paths are kept from the top of whichever of its worktrees that is in. */
  function enter(session: Live, { cwd }: SessionInfo, folder: string): void {
    session.folder = folder
    const root = checkoutOf(projectOf(folder) === session.project ? folder : cwd)
    Object.assign(session.mind.acts, { cwd: folder, root })
  }

  function notePause(session: Live, isPaused: boolean): void {
    // A failure from the pause must not be quoted in a lesson after it.
    if (session.isPaused && !isPaused) forgetFailures(session.mind)
    session.isPaused = isPaused
    session.wasPaused ||= isPaused
  }

  return {
    save,
    open(info) {
      const folder = info.folder ?? info.cwd ?? process.cwd()
      const session = live.get(info.id) ?? load(info)
      if (session.folder !== folder) enter(session, info, folder)
      notePause(session, host.isPaused(info) || live.get(session.delegatorId ?? '')?.isPaused === true)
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
      const { unsaved, wasPaused, isPaused = false } = session
      if (point)
        pushBounded(unsaved, (session.latest = wasPaused ? pointWithoutText(point, isPaused) : point), MAX_POINTS)
      if (point && point.step % SAVE_EVERY_STEPS === 0) save()
      else cancelSave ??= timers.later(say.saving(), flushIntervalMs, save)
    },
    noteSent({ id, mind }, sent) {
      const session = live.get(id)
      if (!session) return
      const point =
        session.latest ?? nextPoint(mind, { at: sent.at, gate: 'mind', note: 'request', turnings: [] }, settings)
      if (session.unsaved.at(-1)?.step === point.step) session.unsaved.pop()
      this.changed(session, {
        ...point,
        sent: [...(point.sent ?? []), session.wasPaused ? { ...sent, text: '' } : sent],
      })
    },
    saveNow({ id, mind }) {
      const session = live.get(id)
      if (!session) return alaya.change(connection => replaceMind(connection, id, saveMind(mind)))
      session.isChanged = true
      save()
    },
    release(id) {
      if (live.get(id)?.isChanged) save()
      live.delete(id)
    },
  }
}
