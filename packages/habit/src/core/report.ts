// The text of `/habit` and `dsh-habit`. The first line is a summary, since the web app shows only that until it is opened.
import { joined, Phrase, render, type Text } from '@dsh-mind/shared/messages/phrase'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { say, word } from '../messages/replies.ts'
import { fewIds, holdsIn, isWaiting } from './habits.ts'
import { ELSEWHERE, type Mention, type Overview, type Row } from './overview.ts'
import type { Guard, JudgeCall } from './types.ts'

/** Who reads a report. `command` is how they type one: `/habit` or `dsh-habit`. */
export interface Reader {
  command: string
  project: string
}

export type Line = Text | false | undefined

const formatTime = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`

const placeLabel = (project?: string): Text => (project ? oneLine(project) : say.allProjects())

const scopeLabel = (row: Row): Text => placeLabel(row.scope === 'project' ? row.project : undefined)

const quote = ({ shortId, habit }: Mention): Text => say.quoted({ id: shortId, text: habit })

const guardText = ({ command, path = '', strict }: Guard): Text =>
  joined(
    [say.guardOf({ kind: command ? word.command() : word.path(), text: command ?? path }), strict && word.strict()],
    'list',
  )

const guardCounts = (row: Row): Text =>
  say.guardCounts({ stops: row.guardStops ?? 0, overrides: row.guardOverrides ?? 0 })

/** The projects where a habit does not fit, with the reader's own named among those that have no habits. */
function unsentIn({ notSentIn }: Row, { projects }: Overview, { project }: Reader): Text {
  const others = projects.length > 0 ? say.bareProjects() : say.otherProjects()
  const rest = projects.includes(project) ? [others] : [oneLine(project), others]
  return joined(
    notSentIn.flatMap(each => (each === ELSEWHERE ? rest : oneLine(each))),
    'list',
  )
}

function rowLine(row: Row, overview: Overview, reader: Reader): Text {
  const { status, delivery, guard } = row
  const isAtGate = status === 'pending' || status === 'confirmed'
  const facts = [
    holdsIn(row, reader.project) ? word[row.scope]() : scopeLabel(row),
    isAtGate && row.evidenceCount > 0 && word[row.confidence](),
    (status === 'active' || row.cameBack > 0) && say.cameBack({ n: row.cameBack }),
    guard && say.guarded({ guard: guardText(guard) }),
    guard && !isAtGate && guardCounts(row),
    delivery === 'agents-file' && say.inAgentsFile(),
    delivery === 'dsh-memory' && say.sentByMemory(),
    delivery === 'over-budget' && say.notSent({ places: unsentIn(row, overview, reader) }),
    row.isStaleExport && say.stillExported(),
    row.retireProposed && say.retireProposed(),
    ...row.overriddenBy.map(other => say.overridden({ place: placeLabel(other.project), id: other.shortId })),
    ...(status === 'active'
      ? []
      : [...row.displaces, ...row.overrides].map(other => say.replaces({ text: other.habit }))),
  ]
  const gap = ' '.repeat('confirmed'.length - status.length)
  return say.row({ id: row.shortId, status: word[status](), gap, text: row.habit, facts: joined(facts, 'list') })
}

function tally(rows: Row[], more?: Text): Text {
  const count = (status: Row['status']): number => rows.filter(row => row.status === status).length
  const n = rows.filter(row => row.retireProposed).length
  const counts = {
    pending: count('pending'),
    confirmed: count('confirmed'),
    active: count('active'),
    paused: count('paused'),
  }
  return joined([say.tally(counts), n > 0 && say.retiring({ n }), more], 'clauses')
}

export function listReport(overview: Overview, reader: Reader, all: boolean): Text {
  const { rows } = overview
  const { command, project } = reader
  const shown = rows.filter(row => all || isWaiting(row) || (row.status !== 'discarded' && holdsIn(row, project)))
  return joined([
    rows.length > 0 ? tally(shown) : say.noHabits({ command }),
    ...[...shown.filter(isWaiting), ...shown.filter(row => !isWaiting(row))].map(row => rowLine(row, overview, reader)),
    shown.some(row => isWaiting(row) && !row.retireProposed) && say.bothGates({ command }),
    rows.length > shown.length && say.more({ n: rows.length - shown.length, command }),
  ])
}

function guardLines({ guard, status }: Row): Line[] {
  if (!guard || status === 'discarded') return []
  const effect = guard.strict ? say.guardAlways : say.guardOnce
  return [effect({ guard: guardText(guard) }), /[|*^$?&;]/.test(guard.command ?? '') && say.guardLiteral()]
}

function relationLines(row: Row, { rows }: Overview, { command }: Reader): Line[] {
  const isSentAnyway = (id: string): boolean => rows.some(each => each.shortId === id && each.delivery === 'dsh-memory')
  return [
    ...row.displaces.map(other => say.displaces({ text: other.habit, id: other.shortId })),
    ...row.overrides.flatMap(({ habit: text, shortId: id }) => [
      say.overrides({ text, id, place: scopeLabel(row) }),
      isSentAnyway(id) && say.sentAnyway({ id }),
    ]),
    ...row.overriddenBy.map(other => say.overriddenBy({ place: placeLabel(other.project), other: quote(other) })),
    ...row.related.map(other => say.related({ other: quote(other), line: `${command} discard ${other.shortId}` })),
    ...rows.map(
      each => each.isStaleExport && [row.id, row.replaces].includes(each.id) && say.staleExport({ id: each.shortId }),
    ),
  ]
}

function nextStep(row: Row, overview: Overview, reader: Reader): Line[] {
  const typed = (verb: string): string => `${reader.command} ${verb} ${row.shortId}`
  const line = typed('activate')
  if (row.status === 'pending') return [say.firstGate({ line: typed('confirm') })]
  if (row.status === 'paused') return [say.resume({ line })]
  if (row.status === 'discarded') return [say.undo({ line: typed('restore') })]
  if (row.status === 'active') {
    return [
      row.delivery === 'over-budget' &&
        say.overBudget({ places: unsentIn(row, overview, reader), n: overview.budgetBytes }),
      row.retireProposed &&
        say.retire({ text: row.retireEvidence ?? '', discard: typed('discard'), keep: typed('keep') }),
    ]
  }
  if (row.memoryGate) return [row.memoryGate === 'handed-over' ? say.inMemory() : say.toMemory({ line })]
  return [say.willGet({ place: scopeLabel(row) }), `  ${overview.heading}`, `  ${row.line}`, say.secondGate({ line })]
}

/** A habit's state, and what the person can do next. `notes` say what the last change did besides. */
export const habitReport = (row: Row, overview: Overview, reader: Reader, notes: Line[] = []): Text =>
  joined([
    say.state({ id: row.shortId, status: word[row.status](), place: scopeLabel(row), text: row.habit }),
    ...notes,
    ...guardLines(row),
    ...relationLines(row, overview, reader),
    ...nextStep(row, overview, reader),
  ])

/** What a change to one habit did to the others. */
export function sideEffects(id: string, before: Overview, after: Overview, reader: Reader): Line[] {
  const earlier = new Map(before.rows.map(row => [row.id, row]))
  return after.rows.map(row => {
    const was = earlier.get(row.id)
    if (row.id === id || !was) return undefined
    if (row.status === 'discarded' && was.status !== 'discarded')
      return say.replaced({ other: quote(row), line: `${reader.command} restore ${row.shortId}` })
    const isPushedOut = row.notSentIn.length > 0 && was.notSentIn.length === 0
    return isPushedOut && say.pushedOut({ other: quote(row), places: unsentIn(row, after, reader) })
  })
}

export const detailLines = (row: Row): Line[] => [
  say.created({ time: formatTime(row.createdAt), confidence: word[row.confidence](), n: row.cameBack }),
  row.guard && say.itsGuard({ counts: guardCounts(row) }),
  row.status === 'active' &&
    row.overrides.length === 0 &&
    row.replacesText &&
    say.itReplaces({ text: row.replacesText }),
  say.evidence({ n: row.evidenceCount }),
  ...row.evidence.map(text => `  > ${text}`),
  row.history.length > 0 && say.history(),
  ...row.history.map(({ at, action, route }) =>
    say.entry({ time: formatTime(at), action: word[action](), route: word[route]() }),
  ),
]

function lastCall(last?: JudgeCall): Text {
  if (!last) return say.noCall()
  const { problem, problemZh = problem } = last
  const call = { time: formatTime(last.at), model: oneLine(`${last.route.provider}/${last.route.model}`) }
  if (!problem) return say.lastCall({ ...call, n: last.proposals })
  return say.lastFailed({
    ...call,
    cause: new Phrase('problem', {}, language => (language === 'zh' && problemZh) || problem),
  })
}

function nextTry({ next, maxCallsPerDay }: Overview['judge'], command: string): Line {
  if (!next) return undefined
  if (next.cause === 'full') return say.nextFull()
  if (!next.at) return next.cause === 'cap' ? say.nextOff() : say.nextTurn({ command })
  const time = formatTime(next.at)
  return next.cause === 'cap'
    ? say.nextCap({ time, n: maxCallsPerDay })
    : say.nextAt({ time, n: next.afterTurns ?? 0, command })
}

export const judgeLines = ({ judge }: Overview, { command }: Reader): Line[] => [
  lastCall(judge.last),
  nextTry(judge, command),
]

export function statusReport(overview: Overview, reader: Reader, file: string, notices: string[]): Text {
  const { rows, signals, judge, budgetBytes: bytes } = overview
  const places = (row: Row): Text => unsentIn(row, overview, reader)
  const unsent = Map.groupBy(
    rows.filter(row => row.notSentIn.length > 0),
    row => render(places(row)),
  )
  const stale = rows.filter(row => row.isStaleExport)
  const here = signals.byProject.filter(({ project }) => project === reader.project)
  return joined([
    tally(rows, say.waitingHere({ n: here.reduce((sum, { count }) => sum + count, 0) })),
    (signals.waiting > 0 ? say.signals : say.noSignals)({ n: signals.threshold }),
    ...signals.byProject.map(({ project, sessionId = '', count: n }) =>
      (sessionId ? say.inSession : say.inProject)({
        n,
        of: signals.threshold,
        project: oneLine(project),
        id: oneLine(sessionId),
      }),
    ),
    signals.scanned > 0 && say.scanned({ n: signals.scanned }),
    ...judgeLines(overview, reader),
    say.calls({ today: judge.callsToday, cap: judge.maxCallsPerDay, all: judge.calls, tokens: judge.tokens }),
    ...unsent
      .values()
      .map(some => some[0] && say.unsent({ places: places(some[0]), bytes, n: some.length, ids: fewIds(some) })),
    stale.length > 0 && say.stale({ n: stale.length, ids: fewIds(stale) }),
    say.store({ file: oneLine(file) }),
    ...notices.map(text => say.notice({ text })),
  ])
}
