// Adds turns to the file, and treats them as the queue to the server.
import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { turnId } from '../core/ids.ts'
import { OVERDUE_MS } from '../core/retry.ts'
import type { Destination, ListedTurn, QueueCounts, QueuedTurn, TurnLabels, TurnMessage } from '../core/types.ts'
import { messagesOf } from './browser.ts'
import type { NoteStore } from './note-store.ts'
import { insertPassages } from './passage-index.ts'

const MAX_LISTED = 50
const PREVIEW_CHARS = 160

const OWNED = '(@userId IS NULL OR user_id = @userId)'
/** A turn whose CLI was never found goes to whichever its own profile is given next. Format 1 noted no destination. */
const FOR_HERE = `NOT EXISTS (SELECT 1 FROM turn_origins WHERE turn_id = turns.id AND cli IS NOT NULL AND NOT (settings = @settings
  AND (cli = @cli OR iif(cli_path IS NULL, profile = @profile, cli_path IS @cliPath))))`
const WAITING = `state = 'queued' AND queued_at >= @now - ${OVERDUE_MS} AND ${FOR_HERE}`
const OVERDUE = `state = 'queued' AND queued_at < @now - ${OVERDUE_MS} AND ${FOR_HERE}`
const PARKED = `state = 'parked' AND ${FOR_HERE}`
const ELSEWHERE = `state IN ('queued', 'parked') AND NOT ${FOR_HERE}`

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
  kind: TurnLabels['kind'] | null
  may_have_left: number | null
}

/** What a user sees or releases is narrowed to `userId`. The outbox takes any turn for its destination. */
export interface TurnStore {
  /** With no destination the turns are kept, and not queued. */
  add(labels: TurnLabels, turns: TurnMessage[][], now: number, destination?: Destination): void
  hasWaiting(now: number): boolean
  /** Takes a turn to send, and notes in the same transaction that it may have left. */
  take(which: 'oldest' | 'newest', now: number): QueuedTurn | undefined
  /** Undoes that note, after a failure that shows that nothing was sent. */
  putBack(turn: QueuedTurn): void
  strike(id: number): void
  park(id: number, error: string): void
  noteReached(): void
  /** These three return how many turns they moved. */
  holdUnreached(): number
  requeueParked(now: number): number
  /** Queues kept and overdue turns for this destination, and with `all` those of other destinations too. */
  releaseHeld(now: number, all: boolean, pace: () => Promise<void>): Promise<number>
  counts(now: number): QueueCounts
  listed(which: 'parked' | 'waiting', now: number): ListedTurn[]
}

const valuesOf = ({ cli, cliPath, settings, profile }: Destination): object => ({
  cli,
  cliPath: cliPath ?? null,
  settings,
  profile,
})

function setDestination(file: Connection, turn: number, destination: Destination): void {
  file
    .sql(
      `INSERT INTO turn_origins (turn_id, cli, cli_path, settings, profile) VALUES (@turn, @cli, @cliPath, @settings, @profile)
      ON CONFLICT DO UPDATE SET cli = @cli, cli_path = @cliPath, settings = @settings, profile = @profile`,
    )
    .run({ turn, ...valuesOf(destination) })
}

function insertTurn(file: Connection, labels: TurnLabels, messages: TurnMessage[], state: string, now: number): number {
  const { sessionId, sessionLabel, turnNumber, userId, appId, projectId, perProject, kind } = labels
  const inserted = file
    .sql(
      `INSERT INTO turns (state, queued_at, session_id, session_label, turn_number, user_id, app_id, project_id, per_project)
      VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    )
    .run(state, now, sessionId, sessionLabel, turnNumber, userId, appId, projectId, Number(perProject))
  const turn = Number(inserted.lastInsertRowid)
  file.sql('INSERT INTO turn_origins (turn_id, kind) VALUES (?, ?)').run(turn, kind)
  insertPassages(file, turn, labels, messages)
  return turn
}

const queuedTurnOf = (file: Connection, row: TurnRow): QueuedTurn => ({
  id: row.id,
  kind: row.kind ?? 'turn',
  sessionId: row.session_id,
  sessionLabel: row.session_label,
  turnNumber: row.turn_number ?? undefined,
  userId: row.user_id ?? undefined,
  appId: row.app_id,
  projectId: row.project_id,
  perProject: row.per_project === 1,
  strikes: row.strikes,
  mayHaveLeft: row.may_have_left === 1,
  messages: messagesOf(file, row.id).map(({ role, content, timestamp }) => ({ role, content, timestamp })),
})

export function createTurnStore(store: SqliteStore, notes: NoteStore, here: Destination, owner?: string): TurnStore {
  const bound = (values: object = {}): object => ({ ...valuesOf(here), userId: owner ?? null, ...values })
  const change = (text: string, values?: object): number =>
    store.write(file => file.sql(text).run(bound(values)).changes)

  const waitingRow = (file: Connection, which: 'oldest' | 'newest', now: number): TurnRow | undefined =>
    file
      .sql<TurnRow>(
        `SELECT * FROM turns LEFT JOIN turn_origins ON turn_id = id WHERE ${WAITING}
        ORDER BY id ${which === 'oldest' ? 'ASC' : 'DESC'} LIMIT 1`,
      )
      .get(bound({ now }))

  /** Format 1 did not note it. A turn that has gone, or that the server refused, shows that it was reached. */
  const reachedInFormat1 = `(SELECT count(*) FROM turns WHERE id <= @last AND state != 'parked') < @last`

  return {
    add: (labels, turns, now, destination) =>
      store.write(file => {
        for (const messages of turns) {
          const turn = insertTurn(file, labels, messages, destination ? 'queued' : 'kept', now)
          if (destination) setDestination(file, turn, destination)
        }
      }),
    hasWaiting: now => store.read(file => waitingRow(file, 'oldest', now) !== undefined),
    take: (which, now) =>
      store.write(file => {
        const row = waitingRow(file, which, now)
        if (!row) return undefined
        file
          .sql(
            'INSERT INTO turn_origins (turn_id, may_have_left) VALUES (?, 1) ON CONFLICT DO UPDATE SET may_have_left = 1',
          )
          .run(row.id)
        return queuedTurnOf(file, row)
      }),
    putBack: ({ id, mayHaveLeft }) =>
      void change('UPDATE turn_origins SET may_have_left = @was WHERE turn_id = @id', { id, was: Number(mayHaveLeft) }),
    strike: id => void change('UPDATE turns SET strikes = strikes + 1 WHERE id = @id', { id }),
    park: (id, error) => void change(`UPDATE turns SET state = 'parked', error = @error WHERE id = @id`, { id, error }),
    noteReached() {
      const [reached, key] = [notes.latest('reached') ?? [], `${here.cli} ${here.settings}`]
      if (!reached.includes(key)) notes.saveLatest('reached', [...reached, key])
    },
    holdUnreached() {
      if (!store.read(file => file.sql(`SELECT 1 FROM turns WHERE state = 'queued'`).get())) return 0
      return change(
        `UPDATE turns SET state = 'kept' WHERE state = 'queued' AND ${OWNED} AND NOT coalesce(
          (SELECT cli || ' ' || settings IN (SELECT value FROM json_each(@reached)) FROM turn_origins WHERE turn_id = turns.id AND cli IS NOT NULL),
          ${reachedInFormat1})`,
        { reached: JSON.stringify(notes.latest('reached') ?? []), last: notes.latest('lastFormat1Turn') ?? 0 },
      )
    },
    requeueParked: now =>
      change(`UPDATE turns SET state = 'queued', queued_at = @now, error = NULL WHERE ${PARKED} AND ${OWNED}`, { now }),
    async releaseHeld(now, all, pace) {
      const held = `SELECT id FROM turns WHERE (state = 'kept' OR ${OVERDUE} OR (@all AND ${ELSEWHERE})) AND ${OWNED} ORDER BY id`
      const ids = store.read(file =>
        file
          .sql<number>(held)
          .pluck()
          .all(bound({ now, all: Number(all) })),
      )
      for (const id of ids) {
        store.write(file => {
          const queue = file.sql(`UPDATE turns SET state = 'queued', queued_at = ?, error = NULL WHERE id = ?`)
          if (queue.run(now, id).changes > 0) setDestination(file, id, here)
        })
        await pace()
      }
      return ids.length
    },
    counts: now =>
      store.read(file => {
        const states = {
          waiting: WAITING,
          parked: PARKED,
          overdue: OVERDUE,
          kept: `state = 'kept'`,
          elsewhere: ELSEWHERE,
        }
        const columns = Object.entries(states).map(
          ([name, condition]) => `(SELECT count(*) FROM turns WHERE ${condition} AND ${owner ? OWNED : 1}) AS ${name}`,
        )
        return file.sql(`SELECT ${columns.join()}`).get(bound({ now })) as QueueCounts
      }),
    listed: (which, now) =>
      store
        .read(file =>
          file
            .sql<{ id: number; at: number; error: string; text: string }>(
              `SELECT id, queued_at AS at, coalesce(error, '') AS error,
                (SELECT text FROM passages WHERE turn_id = turns.id ORDER BY position, id LIMIT 1) AS text
              FROM turns WHERE ${which === 'parked' ? PARKED : WAITING} AND ${OWNED} ORDER BY id LIMIT ${MAX_LISTED}`,
            )
            .all(bound({ now })),
        )
        .map(({ id, at, error, text }) => ({ id: turnId(id), at, error, preview: clip(oneLine(text), PREVIEW_CHARS) })),
  }
}
