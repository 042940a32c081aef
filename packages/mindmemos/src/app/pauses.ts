// Says whether a session is paused. When that cannot be read, the answer is yes.
import type { SessionInfo } from '@dsh-mind/shared/events/types'
import type { PauseSubject } from '@dsh-mind/shared/host/peers'
import { phraseOf } from '@dsh-mind/shared/messages/phrase'
import QuickLRU from 'quick-lru'
import { faults } from '../messages/faults.ts'
import type { PauseData, PauseEntry } from '../store/pause-file.ts'
import type { Deps } from './deps.ts'

const MAX_SESSIONS = 1000
const MAX_DEPTH = 20

/** Gives the id of an open session's first message. */
export type FirstMessageOf = (sessionId: string) => string | undefined

export interface Pauses {
  isPaused(session: PauseSubject): boolean
  /** Also true when its open or last turn was paused at any moment. A subagent follows its parent. */
  coversTurn(session: PauseSubject): boolean
  /** For a past turn. Throws when the pauses cannot be read. */
  wasPaused(sessionId: string, from: number, to: number): boolean
  set(session: PauseSubject, paused: boolean): void
  startTurn(session: SessionInfo): void
  endTurn(session: SessionInfo): void
  /** The open turn goes on with the words of the one before, so it shares that turn's pause. */
  retryTurn(session: SessionInfo): void
}

interface TurnState {
  /** Counted at its start, so that a pause and a resume in another process show too. Absent once it has ended. */
  switches?: number
  wasPaused: boolean
  followsPause: boolean
  delegator?: string
}

const isOn = (entry?: PauseEntry): boolean => (entry?.switchedAt.length ?? 0) % 2 === 1
const entryIn = ({ sessions }: PauseData, id?: string): PauseEntry | undefined => sessions.find(each => each.id === id)

export function createPauses({ file, log, health }: Deps, firstMessageOf: FirstMessageOf): Pauses {
  const turns = new QuickLRU<string, TurnState>({ maxSize: MAX_SESSIONS })
  /** Pauses that the disk did not take. They hold until dsh exits. */
  const unsaved = new Set<string>()

  function read(): PauseData {
    const data = file.pauses.read()
    if (data.hasFormat1) return data
    const paused = file.exists() ? file.notes.pausedInFormat1() : []
    const adopt = (into: PauseData): PauseData => {
      for (const id of paused) if (!entryIn(into, id)) into.sessions.push({ id, switchedAt: [0] })
      return Object.assign(into, { hasFormat1: true })
    }
    try {
      return file.pauses.update(adopt)
    } catch {
      // A disk that takes no write can still be read.
      return adopt(structuredClone(data))
    }
  }

  function save(id: string, paused: boolean): PauseEntry {
    return file.pauses.update(data => {
      const entry = entryIn(data, id) ?? { id, switchedAt: [] }
      if (!data.sessions.includes(entry)) data.sessions.push(entry)
      if (isOn(entry) !== paused) entry.switchedAt.push(Date.now())
      entry.firstMessage = firstMessageOf(id) ?? entry.firstMessage
      return entry
    })
  }

  /** With no parent named, any paused session that starts with the same message may be the parent. */
  function isForkOfPaused(data: PauseData, { id, parentId }: PauseSubject): boolean {
    if (parentId) return isOn(entryIn(data, parentId)) || unsaved.has(parentId)
    const first = firstMessageOf(id)
    return data.sessions
      .filter(isOn)
      .some(entry => !first || first === entry.firstMessage || first === firstMessageOf(entry.id))
  }

  /** Undefined when it cannot be read. A fork's pause is settled when it is first seen. */
  function switchesOf(session: PauseSubject): number | undefined {
    try {
      const data = read()
      let entry = entryIn(data, session.id)
      if (!entry && session.isFork) entry = save(session.id, isForkOfPaused(data, session))
      if (isOn(entry) && !entry?.firstMessage && firstMessageOf(session.id)) save(session.id, true)
      log.resolve('pause')
      return unsaved.has(session.id) ? undefined : (entry?.switchedAt.length ?? 0)
    } catch (error) {
      // When memory.db fails too, its notice names the one cause.
      if (health.withFile(() => file.size())) log.notice('pause', faults.pausesUnreadable({ cause: phraseOf(error) }))
      return undefined
    }
  }

  const isOff = (switches?: number): boolean => switches !== undefined && switches % 2 === 0

  function coversTurn(session: PauseSubject, depth = 0): boolean {
    const turn = turns.get(session.id)
    const switches = switchesOf(session)
    if (!isOff(switches) || turn?.wasPaused || switches !== (turn?.switches ?? switches)) return true
    const delegator = session.isSubagent ? session.parentId : turn?.delegator
    return delegator !== undefined && depth < MAX_DEPTH && coversTurn({ id: delegator }, depth + 1)
  }

  return {
    isPaused: session => !isOff(switchesOf(session)),
    coversTurn: session => coversTurn(session),
    wasPaused(sessionId, from, to) {
      const times = entryIn(read(), sessionId)?.switchedAt ?? []
      return times.some((at, index) => index % 2 === 0 && at <= to && (times[index + 1] ?? Infinity) > from)
    },
    set({ id }, paused) {
      if (paused) unsaved.add(id)
      save(id, paused)
      unsaved.delete(id)
    },
    startTurn(session) {
      const switches = switchesOf(session)
      turns.set(session.id, {
        switches,
        wasPaused: !isOff(switches),
        followsPause: turns.get(session.id)?.wasPaused ?? switches !== 0,
        delegator: session.isSubagent ? session.parentId : undefined,
      })
    },
    endTurn(session) {
      const turn = turns.get(session.id)
      if (turn) Object.assign(turn, { wasPaused: coversTurn(session), switches: undefined })
    },
    retryTurn({ id }) {
      const turn = turns.get(id)
      if (turn?.followsPause) turn.wasPaused = true
    },
  }
}
