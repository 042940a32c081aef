// What a person can do. The slash command, the bin and the page all call these.
import type { PauseSubject, PeerRecord } from '@dsh-mind/shared/host/peers'
import { joined, type Language, PhraseError, phraseOf } from '@dsh-mind/shared/messages/phrase'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { ProjectMove } from '@dsh-mind/shared/verbs/move-verb'
import type { Origin } from '@dsh-mind/shared/verbs/verb'
import { explainChange } from '../core/advice.ts'
import { forDisplay } from '../core/banner.ts'
import { isBlank, maskAndClip } from '../core/clean.ts'
import { holding } from '../core/copies.ts'
import { readId } from '../core/ids.ts'
import { cleanQuery } from '../core/query.ts'
import type {
  Checkup,
  Erasure,
  ImportReport,
  Listing,
  Places,
  QueueCounts,
  SearchResult,
  SettingFiles,
  Status,
} from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import { createPace } from '../store/pace.ts'
import type { Caller } from './deps.ts'
import type { Engine } from './engine.ts'
import { type ExportFormat, exportTurns } from './export.ts'
import { carryOut, planForget, type Selection } from './forget.ts'
import { listMessages, listPlaces, type Narrowing } from './listing.ts'
import type { Model } from './model.ts'
import { noteHeldTurns } from './notices.ts'

const MAX_NOTE_CHARS = 100_000
/** An edit on the server is an argument of the CLI. */
const MAX_SERVER_EDIT_CHARS = 8000
/** Longer than a turn would wait, since the CLI may take seconds to say what is wrong. */
const DOCTOR_WAIT_MS = 10_000
const PEER_SEARCH_HITS = 50
const PEER_TEXT_CHARS = 300

export interface Actions {
  perProject: boolean
  hasServer: boolean
  model: Model
  settingFiles(): SettingFiles
  status(session?: PauseSubject, language?: Language): Promise<Status>
  places(project?: string, currentFolder?: string): Promise<Places>
  /** Empty for a memory on the server. */
  placeOf(id: string): { project?: string; sessionId?: string }
  latestProject(): string | undefined
  isPaused(session: PauseSubject): boolean
  search(text: string, caller: Caller, topK?: number): Promise<SearchResult>
  /** What the user or the agent said that holds any of the words. */
  mentioning(words: string[], project: string | undefined, limit: number): Promise<PeerRecord[]>
  list(narrowing: Narrowing, limit: number, page?: number): Promise<Listing>
  /** Undefined for a memory on the server. */
  wholeText(id: string): string | undefined
  remember(text: string, caller: Caller): Promise<void>
  /** A local message goes as if forgotten, and the text becomes a note in its project. */
  edit(id: string, text: string): Promise<Erasure>
  /** What `forget` would take. */
  preview(selection: Selection): Promise<Erasure>
  forget(selection: Selection): Promise<Erasure>
  setPaused(session: PauseSubject, paused: boolean): void
  /** These two return how many turns they put in the queue. */
  retry(): Promise<number>
  push(all?: boolean): Promise<number>
  /** Waits for the outbox, which stops at its first failure. */
  drain(limitMs: number): Promise<QueueCounts>
  /** Returns how many local turns moved. */
  move(paths: ProjectMove): Promise<number>
  export(narrowing: Narrowing, format: ExportFormat): AsyncGenerator<string>
  import(paths: string[], origin: Origin): Promise<ImportReport>
  doctor(): Promise<Checkup>
}

function checkNote(verb: string, text: string, maxChars = MAX_NOTE_CHARS): void {
  if (text.length > maxChars) throw new PhraseError(faults.noteTooLong({ most: maxChars, n: text.length }))
  if (isBlank(text)) throw new PhraseError(faults.needsText({ verb }))
}

async function status(engine: Engine, session?: PauseSubject, language?: Language): Promise<Status> {
  const { options, log, file, health, recall } = engine
  const counted = await file.browser.count().catch((error: unknown) => health.fileFailed(error))
  const fromFile = health.withFile(() => {
    if (!counted) return undefined
    noteHeldTurns(engine)
    const { turns, notes } = file
    const store = {
      messages: counted.messages,
      bytes: file.size().used,
      queue: turns.counts(Date.now()),
      parked: turns.listed('parked', Date.now()),
      waiting: turns.listed('waiting', Date.now()),
      dropped: notes.latest('dropped'),
    }
    return { store, lastFault: notes.latest('fault') }
  })
  return {
    ...fromFile,
    backend: options.backend,
    isLocalByDefault: engine.isLocalByDefault,
    hasAnswered: health.hasAnswered(),
    model: recall.model.status(),
    scope: options.scope,
    userId: options.userId,
    paused: session !== undefined && engine.pauses.isPaused(session),
    file: file.path,
    limitBytes: options.maxStoreMb * 2 ** 20,
    fault: health.fault(),
    recall: recall.latest(session?.id),
    notices: log.notices(language).map(({ key, text }) => ({ key, text })),
  }
}

async function mentioning(
  engine: Engine,
  words: string[],
  project: string | undefined,
  limit: number,
): Promise<PeerRecord[]> {
  const query = { text: cleanQuery(words.join(' ')), literal: true }
  const { hits } = await engine.recall.search(query, { cwd: project }, { topK: PEER_SEARCH_HITS })
  const tests = words.filter(word => !isBlank(word)).map(holding)
  const projectIds = project === undefined ? undefined : engine.projects.of(project).ids
  const records = hits.flatMap(({ id, memory }): PeerRecord[] => {
    const { turn, message } = engine.file.browser.find(id) ?? {}
    const isElsewhere = turn && projectIds && !projectIds.includes(turn.projectId)
    if (isElsewhere || message?.toolWork || !tests.some(holds => holds(memory))) return []
    // Forgetting takes the whole message, so the reader must know that there is more.
    const { length } = message?.content ?? memory
    return [
      { id, text: excerpt(memory, PEER_TEXT_CHARS) + (length > PEER_TEXT_CHARS ? ` (of ${length} characters)` : '') },
    ]
  })
  return records.slice(0, limit)
}

async function edit(engine: Engine, id: string, text: string): Promise<Erasure> {
  const { file, writer, remote } = engine
  const target = readId(id)
  if (target.kind === 'turn') throw new PhraseError(faults.wholeTurn({ id }))
  if (target.kind === 'server' && remote) {
    checkNote('edit', text, MAX_SERVER_EDIT_CHARS)
    const fault = await remote.server.update(id, maskAndClip(text, MAX_SERVER_EDIT_CHARS), engine.closing)
    if (fault) throw new PhraseError(faults.editFailed({ cause: explainChange(fault, engine.settingFiles()) }))
    engine.recall.forget([id])
    return { count: 0, entries: [], problems: [] }
  }
  checkNote('edit', text)
  const plan = await planForget(engine, { ids: [id] })
  const turn = file.browser.find(id)?.turn
  if (!turn) throw new PhraseError(joined(plan.problems))
  // The note is stored before the old text goes, so a fault in between loses nothing.
  const labels = { ...writer.labels({ id: turn.sessionId }, 'note'), projectId: turn.projectId }
  await writer.add(labels, [{ role: 'user', content: text, timestamp: Date.now() }], turn.state === 'kept')
  return carryOut(engine, plan)
}

async function doctor({ file, remote, closing }: Engine): Promise<Checkup> {
  const checkup: Checkup = {}
  await file.whenWritable(() => file.checkWritable()).catch((error: unknown) => (checkup.storeError = phraseOf(error)))
  if (!remote) return checkup
  const start = performance.now()
  const { fault } = await remote.search.probe(DOCTOR_WAIT_MS, closing)
  const searchMs = Math.round(performance.now() - start)
  return { ...checkup, searchMs, fault }
}

export function createActions(engine: Engine): Actions {
  const { options, file, remote, recall, writer, projects } = engine

  async function requeue(action: string, move: (now: number) => number | Promise<number>): Promise<number> {
    if (!remote) throw new PhraseError(faults.needsServer({ verb: action }))
    const count = await file.whenWritable(() => move(Date.now()))
    noteHeldTurns(engine)
    remote.search.probeSoon()
    remote.outbox.hurry()
    return count
  }

  return {
    perProject: options.scope === 'project',
    hasServer: remote !== undefined,
    model: recall.model,
    settingFiles: () => engine.settingFiles(),
    status: (session, language) => status(engine, session, language),
    places: (project, currentFolder) => listPlaces(engine, project, currentFolder),
    latestProject: () => engine.health.withFile(() => projects.latest()),
    isPaused: session => engine.pauses.isPaused(session),
    placeOf(id) {
      const turn = engine.health.withFile(() => file.browser.find(id)?.turn)
      return turn ? { project: projects.nameOf(turn.projectId), sessionId: turn.sessionId } : {}
    },
    mentioning: (words, project, limit) => mentioning(engine, words, project, limit),
    list: (narrowing, limit, page) => listMessages(engine, narrowing, limit, page),
    wholeText: id => file.browser.find(id)?.message.content,
    edit: (id, text) => edit(engine, id, text),
    forget: async selection => carryOut(engine, await planForget(engine, selection)),
    setPaused: (session, paused) => engine.pauses.set(session, paused),
    retry: () => requeue('retry', now => file.turns.requeueParked(now)),
    push: (all = false) => requeue('push', now => file.turns.releaseHeld(now, all, createPace(engine.closing))),
    export: (narrowing, format) => exportTurns(engine, narrowing, format),
    // Loaded late, with its readers of zip and Zstandard.
    import: async (paths, origin) => (await import('./import.ts')).importPaths(engine, paths, origin),
    doctor: () => doctor(engine),
    async search(text, caller, topK) {
      const result = await recall.search({ text: cleanQuery(text), literal: true }, caller, { topK })
      return { ...result, hits: result.hits.map(forDisplay) }
    },
    async remember(text, caller) {
      checkNote('remember', text)
      await writer.add(writer.labels(caller, 'note'), [{ role: 'user', content: text, timestamp: Date.now() }])
    },
    async preview(selection) {
      const { count, entries, problems } = await planForget(engine, selection)
      return { count, entries, problems }
    },
    async drain(limitMs) {
      await remote?.outbox.tasks.drain(limitMs)
      return file.turns.counts(Date.now())
    },
    async move(paths) {
      const projectIds = projects.idsToMove(paths)
      const { turns } = await file.browser.count({ projectIds })
      // What a server holds under these ids cannot be counted.
      if (turns > 0 || remote) await file.whenWritable(() => projects.assign(projectIds, paths.to))
      return turns
    },
  }
}
