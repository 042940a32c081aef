import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import type { Moment } from '../core/moment.ts'

export const MAX_SESSIONS = 500
export const MAX_MOMENTS = 500

export interface SavedSession {
  id: string
  project: string
  mind: string
}

export interface SessionUpdate extends SavedSession {
  /** Those since the last save. */
  moments: Moment[]
}

export const findSession = ({ sql }: Connection, id: string): SavedSession | undefined =>
  sql<SavedSession>('SELECT id, project, mind FROM sessions WHERE id = ?').get(id)

export const listMoments = ({ sql }: Connection, id: string): Moment[] =>
  sql<{ moment: string }>('SELECT moment FROM moments WHERE session = ? AND json_valid(moment) ORDER BY step')
    .all(id)
    .map(({ moment }) => JSON.parse(moment) as Moment)

function pruneSessions({ sql }: Connection): void {
  const oldest = sql<{ id: string }>(`SELECT id FROM sessions ORDER BY rowid DESC LIMIT -1 OFFSET ${MAX_SESSIONS}`)
  for (const { id } of oldest.all()) {
    sql('DELETE FROM sessions WHERE id = ?').run(id)
    sql('DELETE FROM moments WHERE session = ?').run(id)
  }
}

export function putSession(connection: Connection, { id, project, mind, moments }: SessionUpdate): void {
  const { sql } = connection
  const isNew = sql('DELETE FROM sessions WHERE id = ?').run(id).changes === 0
  sql('INSERT INTO sessions VALUES (?, ?, ?)').run(id, project, mind)
  if (isNew) pruneSessions(connection)

  const latest = moments.at(-1)?.step
  if (latest === undefined) return
  const put = sql('INSERT OR REPLACE INTO moments VALUES (?, ?, ?)')
  for (const moment of moments) put.run(id, moment.step, JSON.stringify(moment))
  sql('DELETE FROM moments WHERE session = ? AND step <= ?').run(id, latest - MAX_MOMENTS)
  // Later steps are left from a mind that could not be restored and began again.
  sql('DELETE FROM moments WHERE session = ? AND step > ?').run(id, latest)
}
