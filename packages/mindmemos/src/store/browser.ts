// Reads stored turns one by one, without the search index: for list, export, import and forget.
import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { readId } from '../core/ids.ts'
import type { PastTurn, StoredMessage, StoredTurn, TurnFilter } from '../core/types.ts'
import { createPace } from './pace.ts'

/** How many ids one query covers, whatever it finds among them. */
const WINDOW = 500

const TURNS = `SELECT id, session_id AS sessionId, turn_number AS turnNumber, user_id AS userId, project_id AS projectId,
    coalesce(kind, iif(turn_number IS NULL, 'added', 'turn')) AS kind, state,
    (SELECT work FROM turn_records WHERE turn_id = turns.id) AS work
  FROM turns LEFT JOIN turn_origins ON turn_id = id WHERE (@userId IS NULL OR user_id = @userId)`

type TurnRow = Omit<StoredTurn, 'messages'>

/** All of these see only the turns of the configured user. */
export interface Browser {
  turn(id: number): StoredTurn | undefined
  /** The message that an id such as `local-12` is a slice of, and its turn. */
  find(id: string): { turn: StoredTurn; message: StoredMessage } | undefined
  scan(filter: TurnFilter, signal?: AbortSignal): AsyncGenerator<StoredTurn>
  count(filter?: TurnFilter): Promise<{ turns: number; messages: number }>
  /** The latest sessions, each with its earliest words among the turns that were read to find them. */
  sessions(filter: TurnFilter, limit: number): Promise<{ id: string; opening: string }[]>
  pastTurns(): AsyncGenerator<PastTurn>
}

export const messagesOf = (file: Connection, turn: number, withToolWork = true): StoredMessage[] =>
  file
    .sql<StoredMessage>(
      `SELECT min(id) AS id, group_concat(id) AS slices, position, role, group_concat(text, '' ORDER BY id) AS content, timestamp, seq, tool_work AS toolWork
      FROM passages WHERE turn_id = ? AND tool_work <= ? GROUP BY position ORDER BY position`,
    )
    .all(turn, Number(withToolWork))

export function createBrowser(store: SqliteStore, owner?: string): Browser {
  const userId = owner ?? null
  const inWindow = `${TURNS} AND id BETWEEN @from AND @from + ${WINDOW - 1}
    AND (@sessionId IS NULL OR session_id = @sessionId)
    AND (@projectIds IS NULL OR project_id IN (SELECT value FROM json_each(@projectIds)))`

  /** The query values of each window of a table's ids, oldest first. */
  function windows(table: string, { sessionId, projectIds }: TurnFilter = {}): object[] {
    const bounds = `SELECT (SELECT min(rowid) FROM ${table}), (SELECT max(rowid) FROM ${table})`
    const [first, last] = store.read(file => file.sql<(number | null)[]>(bounds).raw().get()) ?? []
    if (!first || !last) return []
    const values = { userId, sessionId: sessionId ?? null, projectIds: projectIds ? JSON.stringify(projectIds) : null }
    return Array.from({ length: Math.floor((last - first) / WINDOW) + 1 }, (_, n) => ({
      ...values,
      from: first + n * WINDOW,
    }))
  }

  const turn: Browser['turn'] = id =>
    store.read(file => {
      const row = file.sql<TurnRow>(`${TURNS} AND id = @id`).get({ userId, id })
      return row && { ...row, messages: messagesOf(file, id) }
    })

  return {
    turn,
    find(id) {
      const target = readId(id)
      if (target.kind !== 'passage') return undefined
      const query = 'SELECT turn_id, position FROM passages WHERE id = ?'
      const [turnId = 0, position] = store.read(file => file.sql<number[]>(query).raw().get(target.row)) ?? []
      const found = turn(turnId)
      const message = found?.messages.find(each => each.position === position)
      return found && message && { turn: found, message }
    },
    async *scan(filter, signal) {
      const pace = createPace(signal)
      const inOrder = <T>(items: T[]): T[] => (filter.newestFirst ? items.reverse() : items)
      for (const values of inOrder(windows('turns', filter))) {
        await pace()
        for (const row of inOrder(store.read(file => file.sql<TurnRow>(`${inWindow} ORDER BY id`).all(values)))) {
          const messages = store.read(file => messagesOf(file, row.id, !filter.withoutToolWork))
          if (messages.length > 0) yield { ...row, messages }
          await pace()
        }
      }
    },
    async count(filter) {
      const pace = createPace()
      const total = { turns: 0, messages: 0 }
      const query = `SELECT count(*), total((SELECT count(DISTINCT position) FROM passages WHERE turn_id = t.id)) FROM (${inWindow}) t`
      for (const values of windows('turns', filter)) {
        const [turns = 0, messages = 0] = store.read(file => file.sql<number[]>(query).raw().get(values)) ?? []
        total.turns += turns
        total.messages += messages
        await pace()
      }
      return total
    },
    async sessions(filter, limit) {
      const pace = createPace()
      const firstTurns = new Map<string, number>()
      for (const values of windows('turns', filter).reverse()) {
        const rows = store.read(file => file.sql<TurnRow>(`${inWindow} ORDER BY id DESC`).all(values))
        for (const { sessionId, id } of rows) firstTurns.set(sessionId, id)
        if (firstTurns.size > limit) break
        await pace()
      }
      const query = 'SELECT text FROM passages WHERE turn_id = ? ORDER BY position, id LIMIT 1'
      const opening = (id: number): string => store.read(file => file.sql<string>(query).pluck().get(id)) ?? ''
      return [...firstTurns].slice(0, limit).map(([id, first]) => ({ id, opening: opening(first) }))
    },
    async *pastTurns() {
      const pace = createPace()
      const query = `SELECT session_id AS sessionId, turn_number AS turnNumber, started_at AS startedAt, delivered
        FROM past_turns WHERE rowid BETWEEN @from AND @from + ${WINDOW - 1} AND (@userId IS NULL OR user_id = @userId)`
      for (const values of windows('past_turns')) {
        yield* store.read(file => file.sql<PastTurn>(query).all(values))
        await pace()
      }
    },
  }
}
