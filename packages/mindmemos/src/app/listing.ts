// Shows the user what is stored.
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { passageId } from '../core/ids.ts'
import type { Entry, Listing, StoredMessage, StoredTurn, TurnFilter } from '../core/types.ts'
import type { Projects } from '../store/projects.ts'
import type { Deps } from './deps.ts'

const PREVIEW_CHARS = 300

/** What a user may narrow a list, an export or a forget to. */
export interface Narrowing {
  /** A folder of the project. */
  project?: string
  session?: string
  /** A year, month or day in the user's time zone, such as `2026-08` or `2026-08-01`. */
  date?: string
}

/** `YYYY-MM-DD HH:MM` in the user's time zone. */
export const localTime = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')

export const filterOf = ({ projects }: Deps, { project, session }: Narrowing): TurnFilter => ({
  projectIds: project === undefined ? undefined : projects.of(project).ids,
  sessionId: session,
})

export const onDate = (messages: StoredMessage[], { date }: Narrowing): StoredMessage[] =>
  date ? messages.filter(({ timestamp }) => localTime(timestamp).startsWith(date)) : messages

export function entryOf(turn: StoredTurn, { id, role, content, timestamp }: StoredMessage, projects: Projects): Entry {
  return {
    id: passageId(id),
    time: localTime(timestamp),
    role: turn.kind !== 'note' ? role : role === 'user' ? 'note' : 'agent note',
    project: projects.nameOf(turn.projectId),
    session: turn.sessionId,
    text: clip(oneLine(content.slice(0, 4 * PREVIEW_CHARS)), PREVIEW_CHARS),
    chars: content.length,
  }
}

/** What was said, without tool work, the last stored first. */
export async function listMessages(deps: Deps, narrowing: Narrowing, limit: number, page = 1): Promise<Listing> {
  const filter = { ...filterOf(deps, narrowing), newestFirst: true, withoutToolWork: true }
  const entries: Entry[] = []
  let toSkip = (page - 1) * limit
  for await (const turn of deps.file.browser.scan(filter, deps.closing)) {
    for (const message of onDate(turn.messages, narrowing).toReversed()) {
      if (entries.length === limit) return { entries, hasMore: true }
      if (toSkip-- <= 0) entries.push(entryOf(turn, message, deps.projects))
    }
  }
  return { entries, hasMore: false }
}
