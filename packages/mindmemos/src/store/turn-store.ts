import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { turnId } from '../core/ids.ts'
import { OVERDUE_MS } from '../core/retry.ts'
import type { MemoryMessage, ParkedTurn, QueueCounts, QueuedTurn, TurnLabels, TurnMessage } from '../core/types.ts'
import { insertPassages } from './passage-index.ts'

const MAX_LISTED = 50
const PREVIEW_CHARS = 160
const OWNED = '(@userId IS NULL OR user_id = @userId)'

interface TurnRow {
  id: number
  session_id: string
  session_label: string
  turn_number: number | null
  user_id: string | null
  app_id: string
  project_id: string
  per_project: number
  strikes: number
}

/** The turns in the file, as a queue. What a user sees or releases is narrowed to `userId`; the sender takes any turn. */
export interface TurnStore {
  add(labels: TurnLabels, turns: TurnMessage[][], state: 'queued' | 'kept', now: number): void
  hasWaiting(now: number): boolean
  waiting(which: 'oldest' | 'newest', now: number): QueuedTurn | undefined
  strike(id: number): void
  park(id: number, error: string): void
  /** These two return how many turns they put in the queue. */
  requeueParked(now: number): number
  releaseHeld(now: number): number
  counts(now: number): QueueCounts
  parked(): ParkedTurn[]
  messageCount(): number
}

function insertTurn(
  connection: Connection,
  labels: TurnLabels,
  messages: TurnMessage[],
  state: string,
  now: number,
): void {
  const { sessionId, sessionLabel, turnNumber, userId, appId, projectId, perProject } = labels
  const turn = connection
    .sql(
      `INSERT INTO turns (state, queued_at, session_id, session_label, turn_number, user_id, app_id, project_id, per_project)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    .run(state, now, sessionId, sessionLabel, turnNumber, userId, appId, projectId, Number(perProject))
  insertPassages(connection, Number(turn.lastInsertRowid), labels, messages)
}

function readTurn(connection: Connection, row: TurnRow): QueuedTurn {
  const messages = connection
    .sql<MemoryMessage>(
      `SELECT role, group_concat(text, '' ORDER BY id) AS content, timestamp
      FROM passages WHERE turn_id = ? GROUP BY position ORDER BY position`,
    )
    .all(row.id)
  return {
    id: row.id,
    sessionId: row.session_id,
    sessionLabel: row.session_label,
    turnNumber: row.turn_number ?? undefined,
    userId: row.user_id ?? undefined,
    appId: row.app_id,
    projectId: row.project_id,
    perProject: row.per_project === 1,
    strikes: row.strikes,
    messages,
  }
}

export function createTurnStore(store: SqliteStore, owner?: string): TurnStore {
  const userId = owner ?? null
  const change = (text: string, values: object): number => store.write(file => file.sql(text).run(values).changes)

  function waitingRow(file: Connection, which: 'oldest' | 'newest', now: number): TurnRow | undefined {
    const order = which === 'oldest' ? 'ASC' : 'DESC'
    return file
      .sql<TurnRow>(`SELECT * FROM turns WHERE state = 'queued' AND queued_at >= ? ORDER BY id ${order} LIMIT 1`)
      .get(now - OVERDUE_MS)
  }

  return {
    add: (labels, turns, state, now) =>
      store.write(file => turns.forEach(messages => insertTurn(file, labels, messages, state, now))),
    hasWaiting: now => store.read(file => waitingRow(file, 'oldest', now) !== undefined),
    waiting: (which, now) =>
      store.write(file => {
        const row = waitingRow(file, which, now)
        return row && readTurn(file, row)
      }),
    strike: id => void change('UPDATE turns SET strikes = strikes + 1 WHERE id = @id', { id }),
    park: (id, error) => void change(`UPDATE turns SET state = 'parked', error = @error WHERE id = @id`, { id, error }),
    requeueParked: now =>
      change(`UPDATE turns SET state = 'queued', queued_at = @now, error = NULL WHERE state = 'parked' AND ${OWNED}`, {
        now,
        userId,
      }),
    releaseHeld: now =>
      change(
        `UPDATE turns SET state = 'queued', queued_at = @now
        WHERE (state = 'kept' OR (state = 'queued' AND queued_at < @now - ${OVERDUE_MS})) AND ${OWNED}`,
        { now, userId },
      ),
    counts: now =>
      store.read(file => {
        const count = (condition: string): string => `(SELECT count(*) FROM turns WHERE ${condition} AND ${OWNED})`
        return file
          .sql(
            `SELECT ${count(`state = 'queued' AND queued_at >= @since`)} AS waiting, ${count(`state = 'parked'`)} AS parked,
            ${count(`state = 'queued' AND queued_at < @since`)} AS overdue, ${count(`state = 'kept'`)} AS kept`,
          )
          .get({ since: now - OVERDUE_MS, userId }) as QueueCounts
      }),
    parked: () =>
      store
        .read(file =>
          file
            .sql<{ id: number; at: number; error: string; text: string }>(
              `SELECT id, queued_at AS at, error,
                (SELECT text FROM passages WHERE turn_id = turns.id ORDER BY position, id LIMIT 1) AS text
              FROM turns WHERE state = 'parked' AND ${OWNED} ORDER BY id LIMIT ${MAX_LISTED}`,
            )
            .all({ userId }),
        )
        .map(({ id, at, error, text }) => ({ id: turnId(id), at, error, preview: clip(oneLine(text), PREVIEW_CHARS) })),
    messageCount: () =>
      store.read(
        file =>
          file
            .sql<number>(
              `SELECT count(*) FROM (SELECT DISTINCT turn_id, position FROM passages WHERE @userId IS NULL OR turn_id IN (SELECT id FROM turns WHERE user_id = @userId))`,
            )
            .pluck()
            .get({ userId }) ?? 0,
      ),
  }
}
