// Brings in past session logs and our own exports: masked, never twice, and never sent to a server unasked.
import { findSessionLogs, type LogSource } from '@dsh-mind/shared/logs/find-logs'
import type { SessionLog } from '@dsh-mind/shared/logs/session-log'
import { PhraseError, phraseOf, type Text } from '@dsh-mind/shared/messages/phrase'
import { digest } from '@dsh-mind/shared/text/digest'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { Origin } from '@dsh-mind/shared/verbs/verb'
import { isBlank, maskAndClip } from '../core/clean.ts'
import { type ExportedTurn, fromJsonLine } from '../core/export-format.ts'
import { loggedTurns } from '../core/logged-turns.ts'
import { fitTurn } from '../core/turn.ts'
import type { ImportReport, MemoryMessage, PastTurn } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import { say } from '../messages/replies.ts'
import { isExportFile, linesOf } from '../store/export-file.ts'
import { createPace } from '../store/pace.ts'
import { workOf } from './capture.ts'
import type { Engine } from './engine.ts'

const MAX_MESSAGE_CHARS = 900_000
const MAX_LABEL_CHARS = 200

/** What is, or was, in the file. Each set holds keys that the functions below make. */
interface Known {
  /** Stored now, or delivered to a server. */
  held: Set<string>
  /** Forgotten or dropped. An export brings these back, since it is a backup; a log does not. */
  gone: Set<string>
}

interface Run {
  engine: Engine
  known: Known
  report: ImportReport
  pace: () => Promise<void>
}

type TurnKey = Omit<PastTurn, 'delivered'>

const startOf = (messages: MemoryMessage[]): number =>
  messages.reduce((earliest, { timestamp }) => Math.min(earliest, timestamp), Infinity)

/** A turn of a session is known by its number, and anything else by its time. */
const sessionKey = ({ sessionId, turnNumber, startedAt }: TurnKey): string =>
  turnNumber === null ? `at ${startedAt} ${sessionId}` : `turn ${turnNumber} ${sessionId}`

/** A fork's copy of its parent's turn has the same number and time. */
const forkKey = ({ turnNumber, startedAt }: TurnKey): string => `fork ${turnNumber} ${startedAt}`

/** Notes may share a time, so each stored message of theirs is known by its text too. */
const textKey = ({ content, timestamp }: MemoryMessage): string => `text ${timestamp} ${digest(content)}`

function remember({ held }: Known, key: TurnKey, messages: MemoryMessage[]): void {
  for (const each of key.turnNumber === null ? messages.map(textKey) : [sessionKey(key), forkKey(key)]) held.add(each)
}

async function readKnown({ file, closing }: Engine): Promise<Known> {
  const known: Known = { held: new Set(), gone: new Set() }
  for await (const past of file.browser.pastTurns())
    known[past.delivered ? 'held' : 'gone'].add(sessionKey(past)).add(forkKey(past))
  for await (const turn of file.browser.scan({}, closing))
    remember(known, { ...turn, startedAt: startOf(turn.messages) }, turn.messages)
  return known
}

async function importLog({ engine, known, report, pace }: Run, { session, events }: SessionLog): Promise<void> {
  const { options, writer, pauses } = engine
  for (const { number, draft, from, to = from, wasPaused } of loggedTurns(events, options)) {
    await pace()
    const messages = fitTurn(draft.messages, options)
    const key = { sessionId: session.id, turnNumber: number, startedAt: startOf(messages) }
    const keys = session.isFork ? [sessionKey(key), forkKey(key)] : [sessionKey(key)]
    if (wasPaused || pauses.wasPaused(session.id, from, to)) {
      report.paused++
      known.gone.add(forkKey(key))
    } else if (keys.some(each => known.held.has(each) || known.gone.has(each))) report.known++
    else {
      const labels = { ...writer.labels(session, 'turn'), turnNumber: number, work: workOf(draft, session.cwd) }
      await writer.import(labels, messages)
      remember(known, key, messages)
      report.imported++
    }
  }
}

async function importExported({ engine, known, report }: Run, turn: ExportedTurn): Promise<void> {
  const { options, writer, projects, file } = engine
  const clean = (text: string): string => excerpt(text, MAX_LABEL_CHARS)
  const given = turn.messages.map(({ role, content, timestamp, seq }) => ({
    role,
    content,
    timestamp: Math.round(timestamp),
    seq: seq ?? undefined,
  }))
  const key = { sessionId: turn.session, turnNumber: turn.turn ?? null, startedAt: startOf(given) }
  const messages = given
    .filter(message => !known.held.has(textKey(message)))
    .map(message => ({ ...message, content: maskAndClip(message.content, MAX_MESSAGE_CHARS) }))
    .filter(message => !isBlank(message.content) && !known.held.has(textKey(message)))
  if (messages.length === 0 || known.held.has(sessionKey(key))) {
    report.known++
    return
  }

  const { projectId, project, work } = turn
  if (project && !projects.pathOf(projectId)) await file.whenWritable(() => projects.assign([projectId], project))
  await writer.import(
    {
      kind: turn.kind,
      sessionId: turn.session,
      sessionLabel: options.sessionId ?? turn.session,
      turnNumber: turn.turn ?? undefined,
      userId: options.userId ?? turn.user ?? undefined,
      appId: options.appId,
      projectId,
      perProject: options.scope === 'project',
      work: work && {
        files: work.files.map(clean),
        branch: work.branch && clean(work.branch),
        todos: work.todos?.map(clean),
      },
    },
    messages,
  )
  remember(known, key, messages)
  report.imported++
}

/** Runs `read`, and turns what it throws into a line of the report. */
function orProblem<T>({ report }: Run, read: () => T, place = (cause: Text): Text => cause): T | undefined {
  try {
    return read()
  } catch (error) {
    report.problems.push(place(phraseOf(error)))
    return undefined
  }
}

async function importExport(run: Run, file: string, origin: Origin): Promise<void> {
  let total = 0
  try {
    // The first pass counts for the progress bar, and finds a wrong encoding before anything is stored.
    for await (const _ of linesOf(file)) total++
  } catch (error) {
    return void run.report.problems.push(phraseOf(error))
  }
  const bar = origin.progress(say.importing(), total)
  let number = 0
  try {
    for await (const line of linesOf(file)) {
      bar.update(++number)
      const turn =
        line.trim() &&
        orProblem(
          run,
          () => fromJsonLine(line),
          cause => faults.inLine({ file, line: number, cause }),
        )
      if (turn) await importExported(run, turn)
      await run.pace()
    }
  } finally {
    bar.stop()
  }
}

async function importLogs(run: Run, sources: LogSource[], origin: Origin): Promise<void> {
  const bar = origin.progress(say.importing(), sources.length)
  const queue = sources.map(source => ({ source, isDeferred: false }))
  let done = 0
  try {
    for (const { source, isDeferred } of queue) {
      await run.pace()
      if (await isExportFile(source.name)) await importExport(run, source.name, origin)
      else {
        const log = orProblem(run, () => source.read())
        // A fork waits for its parent, so that their shared turns are filed under the parent.
        if (log?.session.isFork && !isDeferred) {
          queue.push({ source, isDeferred: true })
          continue
        }
        run.report.problems.push(...(log?.problems ?? []).map(cause => faults.inFile({ file: source.name, cause })))
        if (log && !log.session.isSubagent) await importLog(run, log)
      }
      bar.update(++done)
    }
  } finally {
    bar.stop()
  }
}

export async function importPaths(engine: Engine, paths: string[], origin: Origin): Promise<ImportReport> {
  const release = engine.file.tryLock('import')
  if (!release) throw new PhraseError(faults.importRunning())
  try {
    await engine.file.whenWritable(() => engine.writer.saveUnsaved())
    const report = { imported: 0, known: 0, paused: 0, problems: [] }
    const pace = createPace(AbortSignal.any([origin.signal, engine.closing]))
    await importLogs({ engine, known: await readKnown(engine), report, pace }, findSessionLogs(paths), origin)
    return report
  } finally {
    release()
  }
}
