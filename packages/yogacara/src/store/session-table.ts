import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { savedPoint } from '../core/saved/mind.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'

/** For people's sessions, and again for subagents, so that many subagents push out no person's session. */
export const MAX_SESSIONS = 500
export const MAX_POINTS = 500

export interface SavedSession {
  id: string
  project: string
  mind: string
}

export interface SessionUpdate extends SavedSession {
  isSubagent: boolean
  /** Those since the last save. */
  points: TimelinePoint[]
}

export const findSession = (store: Connection, id: string): SavedSession | undefined =>
  store.sql<SavedSession>('SELECT id, project, mind FROM sessions WHERE id = ?').get(id)

export const listPoints = (store: Connection, id: string): TimelinePoint[] =>
  store
    .sql<{ moment: string }>('SELECT moment FROM moments WHERE session = ? AND json_valid(moment) ORDER BY step')
    .all(id)
    .flatMap(({ moment }) => savedPoint.safeParse(JSON.parse(moment)).data ?? [])

export function replaceMind(store: Connection, id: string, mind: string): void {
  store.sql('UPDATE sessions SET mind = ? WHERE id = ?').run(mind, id)
}

function pruneSessions(store: Connection, isSubagent: number): void {
  const oldest = store.sql<{ id: string }>(
    `SELECT id FROM sessions WHERE isSubagent = ? ORDER BY rowid DESC LIMIT -1 OFFSET ${MAX_SESSIONS}`,
  )
  for (const { id } of oldest.all(isSubagent)) {
    store.sql('DELETE FROM sessions WHERE id = ?').run(id)
    store.sql('DELETE FROM moments WHERE session = ?').run(id)
  }
}

export function putSession(store: Connection, { id, project, mind, isSubagent, points }: SessionUpdate): void {
  const isNew = store.sql('DELETE FROM sessions WHERE id = ?').run(id).changes === 0
  store.sql('INSERT INTO sessions VALUES (?, ?, ?, ?)').run(id, project, mind, Number(isSubagent))
  if (isNew) pruneSessions(store, Number(isSubagent))

  const latest = points.at(-1)?.step
  if (latest === undefined) return
  const put = store.sql('INSERT OR REPLACE INTO moments VALUES (?, ?, ?)')
  for (const point of points) put.run(id, point.step, JSON.stringify(point))
  store.sql('DELETE FROM moments WHERE session = ? AND step <= ?').run(id, latest - MAX_POINTS)
  // Later steps are left from a mind that could not be restored and began again.
  store.sql('DELETE FROM moments WHERE session = ? AND step > ?').run(id, latest)
}
