// Shows the user what is stored.
import path from 'node:path'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { passageId } from '../core/ids.ts'
import { localTime } from '../core/reports.ts'
import type { Entry, Listing, Places, StoredMessage, StoredTurn, TurnFilter } from '../core/types.ts'
import type { Projects } from '../store/projects.ts'
import type { Deps } from './deps.ts'

const PREVIEW_CHARS = 300
const MAX_SESSIONS = 100
const OPENING_CHARS = 40

/** What a user may narrow a list, an export or a forget to. */
export interface Narrowing {
  /** A folder of the project. */
  project?: string
  session?: string
  /** A year, month or day in the user's time zone, such as `2026-08` or `2026-08-01`. */
  date?: string
}

export const filterOf = ({ projects }: Deps, { project, session }: Narrowing): TurnFilter => ({
  projectIds: project === undefined ? undefined : projects.idsNamedBy(project),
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

/** The known projects, and the latest sessions of one of them or of all. */
export async function listPlaces(deps: Deps, project?: string, currentFolder?: string): Promise<Places> {
  const current = currentFolder === undefined ? undefined : deps.projects.of(currentFolder).path
  const paths = deps.projects.paths()
  const folderName = (place: string): string => path.win32.basename(place)
  const isAmbiguous = (place: string): boolean =>
    paths.some(other => other !== place && folderName(other) === folderName(place))
  const sessions = await deps.file.browser.sessions(filterOf(deps, { project }), MAX_SESSIONS)
  return {
    current,
    projects: paths.map(place => ({ path: place, name: isAmbiguous(place) ? place : folderName(place) })),
    sessions: sessions.map(({ id, opening }) => ({ id, opening: clip(oneLine(opening), OPENING_CHARS) })),
  }
}
