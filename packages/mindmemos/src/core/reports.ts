// The text of the slash command and the bin. Each starts with its summary, since the web app folds the rest away.
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { explain } from './advice.ts'
import type {
  Checkup,
  Dropped,
  Entry,
  Erasure,
  Hit,
  ImportReport,
  Listing,
  ModelStatus,
  QueueCounts,
  SearchResult,
  Status,
} from './types.ts'

const MAX_HIT_CHARS = 400
const MAX_PROBLEMS = 20
const NO_SET_UP =
  'No MindMemOS CLI was found, so memory stays on this machine. To use a server, run `pip install mindmemos-sdk` and `mindmemos auth`, or set `cli` to the path of a CLI.'
export const HAS_LEFT =
  'The text has left, or may have: a send to the server had begun. Find it there with `search`, and forget it by that id'

const formatTime = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`
const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`
const lines = (all: (string | false | undefined)[]): string => all.filter(Boolean).join('\n')

const hitLine = ({ id, date = 'undated', memory, project }: Hit): string =>
  `  ${clip(oneLine(id), 80)}  ${date}  ${project ? `(${oneLine(project)}) ` : ''}${clip(oneLine(memory), MAX_HIT_CHARS) || '(its text is on the server)'}`

export function queueText({ waiting, parked, overdue, kept, elsewhere }: QueueCounts): string {
  const held = [overdue > 0 && `${overdue} over a week old`, kept > 0 && `${kept} kept locally`].filter(Boolean)
  const others = elsewhere > 0 ? `; ${elsewhere} stored for another \`cli\`, sent here only by push --all` : ''
  return `${waiting} waiting, ${parked} parked${held.length > 0 ? `; ${held.join(' and ')}, sent only by push` : ''}${others}`
}

/** Empty when nothing was dropped. */
export function droppedText({ toolMessages = 0, turns = 0, storedUpTo = 0 }: Partial<Dropped> = {}): string {
  return [
    toolMessages > 0 && `${toolMessages} message(s) of tool output`,
    turns > 0 && `the ${turns} oldest turn(s), stored up to ${formatTime(storedUpTo)}`,
  ]
    .filter(Boolean)
    .join(' and ')
}

function summary({ backend, paused, store, fault }: Status): string {
  const state = !store
    ? 'local file unavailable'
    : backend === 'local'
      ? `${store.messages} message(s)`
      : `${store.queue.waiting} turn(s) waiting`
  return [`Backend ${backend}`, state, fault && 'server failing', paused && 'paused in this session']
    .filter(Boolean)
    .join(', ')
}

export function modelText({ state, name = '', problem = '', pending, done = 0, total = 0 }: ModelStatus): string {
  if (state === 'off') return 'Search by meaning: off; `model install` turns it on'
  if (state === 'failed')
    return `Search by meaning: unavailable, so words alone are searched: ${oneLine(String(problem))}`
  if (state === 'downloading') return `Search by meaning: downloading, ${megabytes(done)} of ${megabytes(total)}`
  return `Search by meaning: on, with ${oneLine(name)}${pending ? `; ${pending} passage(s) still to index, which dsh does while it runs` : ''}`
}

export function statusText(status: Status): string {
  const { store, recall } = status
  const fault = status.fault ?? status.lastFault
  return lines([
    summary(status),
    status.isLocalByDefault && NO_SET_UP,
    `Scope: ${status.scope}; user: ${oneLine(status.userId ?? 'not set')}`,
    `File: ${oneLine(status.file)}${store ? ` (${megabytes(store.bytes)} of ${megabytes(status.limitBytes)})` : ''}`,
    droppedText(store?.dropped) && `Dropped for the size limit: ${droppedText(store?.dropped)}`,
    status.backend === 'local' && modelText(status.model),
    store && `Queue: ${queueText(store.queue)}`,
    ...(store?.parked ?? []).map(({ id, preview, error }) => `  ${id} parked: "${preview}" (${error})`),
    `Last error: ${fault ? `${formatTime(fault.at)}, memory ${fault.operation} failed: ${explain(fault)}` : 'none'}`,
    recall
      ? `Recalled in turn ${recall.turn} (${formatTime(recall.at)}): ${recall.hits.length || 'nothing'}`
      : 'Recalled: no turn yet',
    ...(recall?.hits ?? []).map(hitLine),
    ...status.notices.filter(({ key }) => key !== 'server').map(({ text }) => `Notice: ${text}`),
  ])
}

export function searchText({ hits, fault }: SearchResult): string {
  return lines([
    `${hits.length > 0 ? `${hits.length} found` : 'Nothing found'}${fault ? ' in the local file; the server could not be searched' : ''}`,
    ...hits.map(hitLine),
    fault && explain(fault),
  ])
}

function entryLine({ id, time, role, text, chars }: Entry): string {
  return `  ${id}  ${time}  ${oneLine(role)}: ${text}${text.endsWith('…') ? ` (${chars} characters)` : ''}`
}

/** Entries under a line for each run of one project and session. */
function entryLines(entries: Entry[], count = entries.length): (string | false)[] {
  const place = (entry?: Entry): string => oneLine(`${entry?.project ?? 'Unnamed project'}, session ${entry?.session}`)
  return [
    ...entries.flatMap((entry, index) => [
      place(entry) !== place(entries[index - 1]) && place(entry),
      entryLine(entry),
    ]),
    count > entries.length && `  and ${count - entries.length} more`,
  ]
}

export function listingText({ entries, hasMore }: Listing, page: number): string {
  if (entries.length === 0) return 'Nothing is stored there'
  return lines([
    `${entries.length} message(s)${hasMore ? `; more with --page ${page + 1}` : ''}`,
    ...entryLines(entries),
  ])
}

export function previewText({ count, entries }: Erasure): string {
  if (count === 0) return 'No stored message matches'
  return lines([`${count} message(s) would go; add --yes to erase them`, ...entryLines(entries, count)])
}

export function erasureText(done: string, { count, entries, hasLeft }: Erasure): string {
  const erased = count > 0 ? `${done}: ${count} message(s) erased from the local file` : done
  return lines([hasLeft && HAS_LEFT, erased, ...entryLines(entries, count)])
}

export function importText({ imported, known, paused, problems }: ImportReport, hasServer: boolean): string {
  const skipped = [known > 0 && `${known} seen before`, paused > 0 && `${paused} paused`].filter(Boolean)
  return lines([
    `Imported ${imported} turn(s)${skipped.length > 0 ? `; skipped ${skipped.join(' and ')}` : ''}`,
    hasServer && imported > 0 && 'They stay in the local file until you `push` them to the server.',
    ...problems.slice(0, MAX_PROBLEMS).map(problem => `Problem: ${clip(oneLine(problem), MAX_HIT_CHARS)}`),
    problems.length > MAX_PROBLEMS && `and ${problems.length - MAX_PROBLEMS} more problem(s)`,
  ])
}

export const isHealthy = ({ storeError, fault }: Checkup): boolean => !storeError && !fault

export function checkupText(checkup: Checkup): string {
  const { storeError, fault, searchMs } = checkup
  const server = searchMs === undefined ? 'not used (backend: local)' : `a real search took ${searchMs} ms`
  return lines([
    isHealthy(checkup) ? 'Memory works' : 'Memory has a fault',
    `Server: ${fault ? explain(fault) : server}`,
    `Local file: ${storeError ? oneLine(storeError) : 'can be read and written'}`,
  ])
}
