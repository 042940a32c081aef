import { type ExportedTurn, toJsonLine, toMarkdown } from '../core/export-format.ts'
import { localTime } from '../core/reports.ts'
import type { TurnWork } from '../core/types.ts'
import type { Deps } from './deps.ts'
import { filterOf, type Narrowing, onDate } from './listing.ts'

export type ExportFormat = 'markdown' | 'jsonl'

/** Each stored turn as text, oldest first. Markdown leaves tool work out. */
export async function* exportTurns(deps: Deps, narrowing: Narrowing, format: ExportFormat): AsyncGenerator<string> {
  const { file, projects, closing } = deps
  const filter = { ...filterOf(deps, narrowing), withoutToolWork: format === 'markdown' }
  for await (const { kind, sessionId, turnNumber, userId, projectId, work, messages } of file.browser.scan(
    filter,
    closing,
  )) {
    const [first] = onDate(messages, narrowing)
    if (!first) continue
    const turn: ExportedTurn = {
      kind,
      session: sessionId,
      turn: turnNumber,
      user: userId,
      projectId,
      project: projects.pathOf(projectId),
      work: work === null ? undefined : (JSON.parse(work) as TurnWork),
      messages: messages.map(({ role, content, timestamp, seq }) => ({ role, content, timestamp, seq })),
    }
    yield format === 'jsonl' ? toJsonLine(turn) : toMarkdown(turn, localTime(first.timestamp))
  }
}
