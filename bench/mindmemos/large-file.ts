// Writes a large memory.db in format 1, as the first release would have left it.
import fs from 'node:fs'
import path from 'node:path'
import { createSqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import { projectIdOf, tagsOf } from '../../packages/mindmemos/src/store/labels.ts'
import { MIGRATIONS } from '../../packages/mindmemos/src/store/schema.ts'

export const NEEDLE = 'My home address is 14 Quince Street.'
const CALLS_A_TURN = 10
const TURNS_A_SESSION = 20
const INDEXED_TOOL_CHARS = 300

/** Made-up words with a long tail, the same in every run. The first message of the file is `NEEDLE`. */
export function writeLargeFile(file: string, project: string, megabytes: number): void {
  let state = 1
  const word = (): string =>
    `w${Math.floor(50_000 ** ((state = (state * 48_271) % 2_147_483_647) / 2 ** 31)).toString(36)}`
  const words = (count: number): string => Array.from({ length: count }, word).join(' ')
  const filler = words(400)
  const projectId = projectIdOf(project)
  const tags = tagsOf({ projectId }).join(' ')
  fs.mkdirSync(path.dirname(file), { recursive: true })
  const store = createSqliteStore({ file, migrations: MIGRATIONS.slice(0, 1), onSetAside: console.error })

  for (let turn = 1; !fs.existsSync(file) || fs.statSync(file).size < megabytes * 2 ** 20;) {
    store.write(({ sql }) => {
      const first = turn
      for (; turn < first + 200; turn++) {
        const [session, at] = [`session-${Math.floor(turn / TURNS_A_SESSION)}`, Date.UTC(2026, 0) + turn * 60_000]
        sql(`INSERT INTO turns VALUES (?, 'kept', ?, ?, ?, ?, NULL, 'app', ?, 0, 0, NULL)`).run(
          turn,
          at,
          session,
          session,
          turn,
          projectId,
        )
        const add = (position: number, role: string, isWork: boolean, text: string): void => {
          const terms = isWork ? text.slice(0, INDEXED_TOOL_CHARS) : text.toLowerCase()
          sql('INSERT INTO passages VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)').run(
            turn,
            position,
            position,
            role,
            at,
            Number(isWork),
            terms,
            tags,
            text,
          )
        }
        add(0, 'user', false, turn === 1 ? NEEDLE : words(30))
        add(2 * CALLS_A_TURN + 1, 'assistant', false, words(120))
        for (let call = 0; call < CALLS_A_TURN; call++) {
          add(2 * call + 1, 'assistant', true, `[tool_call] bash({"command":"${words(10)}"})`)
          add(2 * call + 2, 'tool', true, `${words(80)} ${filler}`)
        }
      }
      sql('INSERT INTO passage_index (rowid, terms, tags) SELECT id, terms, tags FROM passages WHERE id >= ?').run(
        (first - 1) * (2 * CALLS_A_TURN + 2) + 1,
      )
    })
    store.checkpoint()
  }
  store.close()
}
