// The text of the slash command and the bin. Each starts with its summary, since the web app folds the rest away.
import { joined, type Phrase, type Text } from '@dsh-mind/shared/messages/phrase'
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { faults } from '../messages/faults.ts'
import { say } from '../messages/replies.ts'
import { adviceOnCli, explain } from './advice.ts'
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
  SettingFiles,
  Status,
} from './types.ts'

const MAX_HIT_CHARS = 400
const MAX_PROBLEMS = 20
const ROLES = ['user', 'assistant', 'tool', 'note', 'agent note', 'record'] as const

/** `YYYY-MM-DD HH:MM` in the user's time zone. */
export const localTime = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ')

const megabytes = (bytes: number): string => `${Number((bytes / 2 ** 20).toFixed(1))} MB`

const either = (first: Phrase | false, second: Phrase | false): Phrase | false =>
  first && second ? say.both({ first, second }) : first || second

const hitLine = ({ id, date, memory, project }: Hit): Phrase =>
  say.row({
    id: clip(oneLine(id), 80),
    time: date ?? say.undated(),
    label: project ? `(${oneLine(project)}) ` : '',
    text: clip(oneLine(memory), MAX_HIT_CHARS) || say.onServer(),
  })

export function queueText({ waiting, parked, overdue, kept, elsewhere }: QueueCounts): Phrase {
  const held = either(overdue > 0 && say.overdue({ n: overdue }), kept > 0 && say.kept({ n: kept }))
  const parts = [
    say.counts({ waiting, parked }),
    held && say.onlyByPush({ what: held }),
    elsewhere > 0 && say.elsewhere({ n: elsewhere }),
  ]
  return say.queue({ counts: joined(parts, 'clauses') })
}

/** False when nothing was dropped. */
export const droppedText = ({ toolMessages = 0, turns = 0, storedUpTo = 0 }: Partial<Dropped> = {}): Phrase | false =>
  either(
    toolMessages > 0 && say.droppedTools({ n: toolMessages }),
    turns > 0 && say.droppedTurns({ n: turns, time: localTime(storedUpTo) }),
  )

function summary({ backend, paused, store, fault }: Status): Phrase {
  const stored =
    store && (backend === 'local' ? say.messages({ n: store.messages }) : say.turnsWaiting({ n: store.queue.waiting }))
  const parts = [stored ?? say.noFile(), fault && say.serverFailing(), paused && say.pausedHere()]
  return parts.reduce<Phrase>(
    (first, second) => (second ? say.also({ first, second }) : first),
    say.backend({ backend }),
  )
}

export function modelText({ state, name = '', problem = '', pending = 0, done = 0, total = 0 }: ModelStatus): Phrase {
  if (state === 'off') return say.modelOff()
  if (state === 'failed') return say.modelFailed({ problem })
  if (state === 'downloading') return say.modelDownloading({ done: megabytes(done), total: megabytes(total) })
  return joined([say.modelOn({ name: oneLine(name) }), pending > 0 && say.modelPending({ n: pending })], 'clauses')
}

export function statusText(status: Status, files: SettingFiles): Phrase {
  const { store, recall } = status
  const fault = status.fault ?? status.lastFault
  const dropped = droppedText(store?.dropped)
  const file = oneLine(status.file)
  return joined([
    summary(status),
    status.isLocalByDefault && joined([say.noSetUp(), adviceOnCli(files)], 'sentences'),
    say.scope({ scope: status.scope, user: status.userId ? oneLine(status.userId) : say.notSet() }),
    store
      ? say.fileWithSize({ file, used: megabytes(store.bytes), limit: megabytes(status.limitBytes) })
      : say.file({ file }),
    dropped && say.dropped({ what: dropped }),
    status.backend === 'local' && modelText(status.model),
    store && queueText(store.queue),
    ...(store?.parked ?? []).map(({ id, preview, error }) => say.parkedTurn({ id, preview, error })),
    fault
      ? say.lastError({ time: localTime(fault.at), fault: faults[fault.operation]({ cause: explain(fault, files) }) })
      : say.noError(),
    recall
      ? say.recalled({
          turn: recall.turn,
          time: localTime(recall.at),
          count: (recall.count ?? recall.hits.length) || say.nothing(),
        })
      : say.noRecall(),
    ...(recall?.hits ?? []).map(hitLine),
    ...status.notices.filter(({ key }) => key !== 'server').map(({ text }) => say.notice({ text })),
  ])
}

export function searchText({ hits, fault }: SearchResult, files: SettingFiles): Phrase {
  const found = hits.length > 0 ? say.found({ n: hits.length }) : say.nothingFound()
  return joined([fault ? say.localOnly({ found }) : found, ...hits.map(hitLine), fault && explain(fault, files)])
}

function entryLine({ id, time, role, text, chars }: Entry): Phrase {
  const known = ROLES.find(each => each === role)
  const label = say.speaker({ role: known ? say[known]() : oneLine(role) })
  return say.row({ id, time, label, text: text.endsWith('…') ? say.ofLength({ text, n: chars }) : text })
}

/** Entries under a line for each run of one project and session. */
function entryLines(entries: Entry[], count = entries.length): (Text | false)[] {
  const lines = entries.flatMap((entry, index) => {
    const { project, session } = entry
    const isNewPlace = project !== entries[index - 1]?.project || session !== entries[index - 1]?.session
    const place = say.place({ project: project ? oneLine(project) : say.unnamedProject(), session: oneLine(session) })
    return [isNewPlace && place, entryLine(entry)]
  })
  return [...lines, count > entries.length && say.more({ n: count - entries.length })]
}

export function listingText({ entries, hasMore }: Listing, page: number): Phrase {
  if (entries.length === 0) return say.nothingListed()
  const heading = joined([say.messages({ n: entries.length }), hasMore && say.nextPage({ page: page + 1 })], 'clauses')
  return joined([heading, ...entryLines(entries)])
}

export const previewText = ({ count, entries }: Erasure): Phrase =>
  count === 0 ? say.noMatch() : joined([say.wouldGo({ n: count }), ...entryLines(entries, count)])

export const erasureText = (done: Text, { count, entries, hasLeft }: Erasure): Phrase =>
  joined([hasLeft && say.hasLeft(), count > 0 ? say.erased({ done, n: count }) : done, ...entryLines(entries, count)])

export function importText({ imported, known, paused, problems }: ImportReport, hasServer: boolean): Phrase {
  const skipped = either(known > 0 && say.seenBefore({ n: known }), paused > 0 && say.whilePaused({ n: paused }))
  return joined([
    joined([say.imported({ n: imported }), skipped && say.skipped({ what: skipped })], 'clauses'),
    hasServer && imported > 0 && say.untilPush(),
    ...problems.slice(0, MAX_PROBLEMS).map(text => say.problem({ text })),
    problems.length > MAX_PROBLEMS && say.more({ n: problems.length - MAX_PROBLEMS }),
  ])
}

export const isHealthy = ({ storeError, fault }: Checkup): boolean => !storeError && !fault

export function checkupText(checkup: Checkup, files: SettingFiles): Phrase {
  const { storeError, fault, searchMs } = checkup
  const server = searchMs === undefined ? say.serverUnused() : say.searchTook({ ms: searchMs })
  return joined([
    isHealthy(checkup) ? say.works() : say.hasFault(),
    say.server({ state: fault ? explain(fault, files) : server }),
    say.localFile({ state: storeError ?? say.fileWorks() }),
  ])
}
