// The text of `/habit` and `dsh-habit`. The first line is a summary, since the web app shows only that until it is opened.
import { oneLine } from '@dsh-mind/shared/text/clip'
import { guardLabel, holdsIn, isWaiting } from './habits.ts'
import { ELSEWHERE, type Mention, type Overview, type Row } from './overview.ts'
import { counted } from './texts.ts'
import type { JudgeCall } from './types.ts'

/** Who reads a report. `command` is how they type one: `/habit` or `dsh-habit`. */
export interface Reader {
  command: string
  project: string
}

type Line = string | false | undefined

export const joinLines = (lines: Line[]): string => lines.filter(Boolean).join('\n')

const formatTime = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`

const scopeLabel = (row: Row): string => (row.scope === 'global' ? 'all projects' : oneLine(row.project ?? ''))

const placeLabel = (project: string | undefined): string => (project ? oneLine(project) : 'all projects')

const quote = ({ shortId, habit }: Mention): string => `${shortId} "${habit}"`

/** The projects where a habit does not fit, with the reader's own named among those that have no habits. */
function unsentIn({ notSentIn }: Row, { projects }: Overview, { project }: Reader): string {
  const others = projects.length > 0 ? 'projects without habits of their own' : 'other projects'
  const rest = projects.includes(project) ? [others] : [oneLine(project), others]
  return notSentIn.flatMap(each => (each === ELSEWHERE ? rest : oneLine(each))).join(', ')
}

const guardCounts = ({ guardStops = 0, guardOverrides = 0 }: Row): string =>
  `stopped ${counted(guardStops, 'call')}, the agent went on ${counted(guardOverrides, 'time')}`

function facts(row: Row, overview: Overview, reader: Reader): string {
  const { status, delivery } = row
  const isAtGate = status === 'pending' || status === 'confirmed'
  return [
    holdsIn(row, reader.project) ? row.scope : scopeLabel(row),
    isAtGate && row.evidenceCount > 0 && `${row.confidence} confidence`,
    (status === 'active' || row.cameBack > 0) && `came back ${counted(row.cameBack, 'time')}`,
    row.guard && `guard: ${guardLabel(row.guard)}${isAtGate ? '' : `, ${guardCounts(row)}`}`,
    delivery === 'agents-file' && 'in AGENTS.md',
    delivery === 'dsh-memory' && 'sent by dsh-memory',
    delivery === 'over-budget' && `NOT SENT in ${unsentIn(row, overview, reader)}: over promptBudgetBytes`,
    row.isStaleExport && 'STILL IN AGENTS.md',
    row.retireProposed && 'RETIRE PROPOSED: discard or keep it',
    ...row.overriddenBy.map(other => `OVERRIDDEN in ${placeLabel(other.project)} by ${other.shortId}`),
    ...(status === 'active' ? [] : [...row.displaces, ...row.overrides].map(other => `replaces "${other.habit}"`)),
  ]
    .filter(Boolean)
    .join(', ')
}

function tally(rows: Row[]): string {
  const count = (status: Row['status']): number => rows.filter(row => row.status === status).length
  const retiring = rows.filter(row => row.retireProposed).length
  const statuses = `${count('pending')} pending, ${count('confirmed')} confirmed, ${count('active')} active, ${count('paused')} paused`
  return retiring > 0 ? `${statuses}; ${retiring} waiting to be retired or kept` : statuses
}

export function listReport(overview: Overview, reader: Reader, all: boolean): string {
  const { rows } = overview
  const { command, project } = reader
  const shown = rows.filter(row => all || isWaiting(row) || (row.status !== 'discarded' && holdsIn(row, project)))
  const hidden = rows.length - shown.length
  return joinLines([
    rows.length > 0
      ? `Habits: ${tally(shown)}`
      : `No habits yet. Correct the agent as you work, or: ${command} add <rule>`,
    ...[...shown.filter(isWaiting), ...shown.filter(row => !isWaiting(row))].map(
      row => `${row.shortId}  ${row.status.padEnd(9)}  ${row.habit}  (${facts(row, overview, reader)})`,
    ),
    shown.some(row => isWaiting(row) && !row.retireProposed) &&
      `To put one in force: ${command} confirm <id>, then ${command} activate <id>`,
    hidden > 0 && `${hidden} more, discarded or of other projects: ${command} list all`,
  ])
}

function guardLines(row: Row): Line[] {
  const { guard } = row
  if (!guard || row.status === 'discarded') return []
  const effect = guard.strict
    ? 'Every matching call is denied'
    : 'A matching call is denied once, and runs if it is made again'
  return [
    `Guard: ${guardLabel(guard)}. ${effect}. It is a reminder, not a sandbox.`,
    /[|*^$?&;]/.test(guard.command ?? '') &&
      'The command is matched word for word: it is no pattern and no shell line.',
  ]
}

function relationLines(row: Row, overview: Overview, { command }: Reader): Line[] {
  const isStale = (each: Row): boolean => each.isStaleExport && [row.id, row.replaces].includes(each.id)
  const isSentAnyway = (id: string): boolean =>
    overview.rows.some(each => each.shortId === id && each.delivery === 'dsh-memory')
  return [
    ...row.displaces.map(other => `It replaces: ${other.habit} (activating it discards ${other.shortId})`),
    ...row.overrides.map(
      other =>
        `It replaces: ${other.habit} (in ${scopeLabel(row)} only; ${other.shortId} stays in force elsewhere${isSentAnyway(other.shortId) ? ', and dsh-memory sends it here too' : ''})`,
    ),
    ...row.overriddenBy.map(other => `It is overridden in ${placeLabel(other.project)} by ${quote(other)}.`),
    ...row.related.map(
      other =>
        `It does not replace ${quote(other)}, and both can be in force. If they conflict: ${command} discard ${other.shortId}`,
    ),
    ...overview.rows
      .filter(isStale)
      .map(each => `The model still reads ${each.shortId} in AGENTS.md, as it was exported. Run: dsh-habit export`),
  ]
}

function nextStep(row: Row, overview: Overview, reader: Reader): Line[] {
  const typed = (verb: string): string => `${reader.command} ${verb} ${row.shortId}`
  if (row.status === 'pending') return [`First gate: ${typed('confirm')}`]
  if (row.status === 'paused') return [`To put it back in force: ${typed('activate')}`]
  if (row.status === 'discarded') return [`To undo that: ${typed('restore')}`]
  if (row.status === 'active') {
    return [
      row.delivery === 'over-budget' &&
        `It is NOT sent in ${unsentIn(row, overview, reader)}: it does not fit in promptBudgetBytes (${overview.budgetBytes}). Pause another habit, or raise the option.`,
      row.retireProposed && `You may have dropped it: "${row.retireEvidence}"`,
      row.retireProposed && `It stays in force until you choose: ${typed('discard')}, or ${typed('keep')}`,
    ]
  }
  if (row.memoryGate === 'handed-over') return ['Second gate: approve it in dsh-memory, and switch its injection on.']
  if (row.memoryGate)
    return ['A running dsh hands it to dsh-memory; approve it there.', `If that fails: ${typed('activate')}`]
  return [
    `In ${scopeLabel(row)}, the model will get:`,
    `  ${overview.heading}`,
    `  ${row.line}`,
    `Second gate: ${typed('activate')}`,
  ]
}

/** A habit's state, and what the person can do next. `notes` say what the last change did besides. */
export const habitReport = (row: Row, overview: Overview, reader: Reader, notes: Line[] = []): string =>
  joinLines([
    `${row.shortId} is ${row.status} (${scopeLabel(row)}): ${row.habit}`,
    ...notes,
    ...guardLines(row),
    ...relationLines(row, overview, reader),
    ...nextStep(row, overview, reader),
  ])

/** What a change to one habit did to the others. */
export function sideEffects(id: string, before: Overview, after: Overview, reader: Reader): string[] {
  const earlier = new Map(before.rows.map(row => [row.id, row]))
  return after.rows.flatMap(row => {
    const was = earlier.get(row.id)
    if (row.id === id || !was) return []
    if (row.status === 'discarded' && was.status !== 'discarded')
      return `It replaced ${quote(row)}, which is now discarded. To undo that: ${reader.command} restore ${row.shortId}`
    const isPushedOut = row.notSentIn.length > 0 && was.notSentIn.length === 0
    return isPushedOut ? `${quote(row)} no longer fits, and is not sent in ${unsentIn(row, after, reader)}.` : []
  })
}

export const detailLines = (row: Row): Line[] => [
  `Created ${formatTime(row.createdAt)}, ${row.confidence} confidence. Came back ${counted(row.cameBack, 'time')} while in force.`,
  row.guard && `Its guard ${guardCounts(row)}.`,
  row.status === 'active' && row.overrides.length === 0 && row.replacesText && `It replaces: ${row.replacesText}`,
  `Evidence: ${counted(row.evidenceCount, 'correction')}`,
  ...row.evidence.map(text => `  > ${text}`),
  row.history.length > 0 && 'History:',
  ...row.history.map(({ at, action, route }) => `  ${formatTime(at)}  ${action} (${route})`),
]

function lastCall(last?: JudgeCall): string {
  if (!last) return 'none yet'
  const outcome = last.problem ? `failed: ${last.problem}` : `named ${counted(last.proposals, 'habit')}`
  return oneLine(`${formatTime(last.at)}, ${last.route.provider}/${last.route.model}, ${outcome}`)
}

function nextTry({ next, maxCallsPerDay }: Overview['judge'], command: string): Line {
  if (!next) return undefined
  if (next.cause === 'full') return 'Next try: when the store has room for another habit'
  if (next.cause === 'cap')
    return `Next try: ${next.at ? formatTime(next.at) : 'none'}, because of maxCallsPerDay (${maxCallsPerDay})`
  const when = next.at ? `${formatTime(next.at)}, or ${next.afterTurns} turns after the failure` : 'when a turn ends'
  return `Next try: ${when}. To try now: ${command} retry`
}

export const judgeLines = ({ judge }: Overview, { command }: Reader): Line[] => [
  `Last judge call: ${lastCall(judge.last)}`,
  nextTry(judge, command),
]

export function statusReport(overview: Overview, reader: Reader, file: string, notices: string[]): string {
  const { rows, signals, judge, budgetBytes } = overview
  const unsent = Map.groupBy(
    rows.filter(row => row.notSentIn.length > 0),
    row => unsentIn(row, overview, reader),
  )
  const ids = (some: Row[]): string => some.map(row => row.shortId).join(' ')
  const stale = rows.filter(row => row.isStaleExport)
  const here = signals.byProject
    .filter(({ project }) => project === reader.project)
    .reduce((sum, { count }) => sum + count, 0)
  return joinLines([
    `Habits: ${tally(rows)}; ${counted(here, 'signal')} waiting in this project`,
    `Signals (threshold ${signals.threshold}):${signals.waiting === 0 ? ' none' : ''}`,
    ...signals.byProject.map(
      ({ project, sessionId, count }) =>
        `  ${count} of ${signals.threshold} in ${oneLine(sessionId ? `${project}, session ${sessionId}` : project)}`,
    ),
    signals.scanned > 0 && `  ${signals.scanned} from a scan`,
    ...judgeLines(overview, reader),
    `Judge calls: ${judge.callsToday} of ${judge.maxCallsPerDay} in the last 24 hours, ${judge.calls} in all; ${judge.tokens} tokens spent`,
    ...Array.from(
      unsent,
      ([where, some]) => `Not sent in ${where}, over promptBudgetBytes (${budgetBytes}): ${ids(some)}`,
    ),
    stale.length > 0 && `Out of date in AGENTS.md, until dsh-habit export: ${ids(stale)}`,
    `Store: ${oneLine(file)}`,
    ...notices.map(text => `Notice: ${text}`),
  ])
}
