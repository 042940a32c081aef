// The text of `/habit` and `dsh-habit`. The first line is a summary, since the web app shows only that until it is opened.
import { oneLine } from '@dsh-mind/shared/text/clip'
import { holdsIn, isWaiting } from './habits.ts'
import type { Delivery, Overview, Row } from './overview.ts'
import { counted } from './texts.ts'
import type { JudgeCall } from './types.ts'

const DELIVERY_NOTES: Record<Delivery, string> = {
  prompt: '',
  'agents-file': 'in AGENTS.md',
  'dsh-memory': 'sent by dsh-memory',
  'over-budget': 'NOT SENT: over promptBudgetBytes',
}

const formatTime = (at: number): string => `${new Date(at).toISOString().slice(0, 16).replace('T', ' ')} UTC`

const scopeLabel = (row: Row): string => (row.scope === 'global' ? 'all projects' : oneLine(row.project ?? ''))

function facts(row: Row, project?: string): string {
  return [
    holdsIn(row, project) ? row.scope : scopeLabel(row),
    isWaiting(row) && row.evidenceCount > 0 && `${row.confidence} confidence`,
    (row.status === 'active' || row.cameBack > 0) && `came back ${counted(row.cameBack, 'time')}`,
    row.delivery && DELIVERY_NOTES[row.delivery],
    row.isStaleExport && 'STILL IN AGENTS.md',
    isWaiting(row) && row.replacesText && `replaces "${row.replacesText}"`,
  ]
    .filter(Boolean)
    .join(', ')
}

function tally(rows: Row[]): string {
  const count = (status: Row['status']): number => rows.filter(row => row.status === status).length
  return `${count('pending')} pending, ${count('confirmed')} confirmed, ${count('active')} active, ${count('paused')} paused`
}

/** `command` is how the reader types one: `/habit` or `dsh-habit`. */
export function listReport({ rows }: Overview, command: string, project: string | undefined, all: boolean): string {
  const shown = rows.filter(row => all || isWaiting(row) || (row.status !== 'discarded' && holdsIn(row, project)))
  const hidden = rows.length - shown.length
  return [
    rows.length > 0
      ? `Habits: ${tally(shown)}`
      : `No habits yet. Correct the agent as you work, or: ${command} add <rule>`,
    ...[...shown.filter(isWaiting), ...shown.filter(row => !isWaiting(row))].map(
      row => `${row.shortId}  ${row.status.padEnd(9)}  ${row.habit}  (${facts(row, project)})`,
    ),
    shown.some(isWaiting) && `To put one in force: ${command} confirm <id>, then ${command} activate <id>`,
    hidden > 0 && `${hidden} more, discarded or of other projects: ${command} list all`,
  ]
    .filter(Boolean)
    .join('\n')
}

function nextStep(row: Row, { heading, budgetBytes }: Overview, command: string): string[] {
  if (row.status === 'pending') return [`First gate: ${command} confirm ${row.shortId}`]
  if (row.status === 'paused') return [`To put it back in force: ${command} activate ${row.shortId}`]
  if (row.delivery === 'over-budget') {
    return [
      `It is NOT sent: it does not fit in promptBudgetBytes (${budgetBytes}). Pause another habit, or raise the option.`,
    ]
  }
  if (row.status !== 'confirmed') return []
  if (row.memoryGate === 'handed-over') return ['Second gate: approve it in dsh-memory.']
  const gate = `Second gate: ${command} activate ${row.shortId}`
  if (row.memoryGate)
    return [
      'A running dsh hands it to dsh-memory; approve it there.',
      `If that fails: ${command} activate ${row.shortId}`,
    ]
  return [`In ${scopeLabel(row)}, the model will get:`, `  ${heading}`, `  ${row.line}`, gate]
}

/** A habit's state after a change, and what the person can do next. */
export function habitReport(row: Row, overview: Overview, command: string): string {
  const staleExports = overview.rows.filter(each => each.isStaleExport && [row.id, row.replaces].includes(each.id))
  return [
    `${row.shortId} is ${row.status} (${scopeLabel(row)}): ${row.habit}`,
    ...(row.replacesText && row.status !== 'discarded' ? [`It replaces: ${row.replacesText}`] : []),
    ...staleExports.map(
      each => `The model still reads ${each.shortId} in AGENTS.md, as it was exported. Run: dsh-habit export`,
    ),
    ...nextStep(row, overview, command),
  ].join('\n')
}

export function detailReport(row: Row, overview: Overview, command: string): string {
  return [
    habitReport(row, overview, command),
    `Created ${formatTime(row.createdAt)}, ${row.confidence} confidence. Came back ${counted(row.cameBack, 'time')} while in force.`,
    `Evidence: ${counted(row.evidenceCount, 'correction')}`,
    ...row.evidence.map(text => `  > ${text}`),
    ...(row.history.length > 0 ? ['History:'] : []),
    ...row.history.map(({ at, action, route }) => `  ${formatTime(at)}  ${action} (${route})`),
  ].join('\n')
}

function lastCall(last?: JudgeCall): string {
  if (!last) return 'none yet'
  const outcome = last.problem ? `failed: ${last.problem}` : `named ${counted(last.proposals, 'habit')}`
  return oneLine(`${formatTime(last.at)}, ${last.route.provider}/${last.route.model}, ${outcome}`)
}

export function statusReport(overview: Overview, file: string, notices: string[]): string {
  const { rows, signals, judge, budgetBytes } = overview
  const unsent = rows.filter(row => row.delivery === 'over-budget').map(row => row.shortId)
  const stale = rows.filter(row => row.isStaleExport).map(row => row.shortId)
  return [
    `Habits: ${tally(rows)}; ${counted(signals.waiting, 'signal')} waiting`,
    `Signals: ${signals.waiting - signals.scanned} from sessions (threshold ${signals.threshold}), ${signals.scanned} from a scan`,
    `Last judge call: ${lastCall(judge.last)}`,
    `Judge calls: ${judge.callsToday} of ${judge.maxCallsPerDay} in the last 24 hours, ${judge.calls} in all; ${judge.tokens} tokens spent`,
    unsent.length > 0 && `Not sent, over promptBudgetBytes (${budgetBytes}): ${unsent.join(' ')}`,
    stale.length > 0 && `Out of date in AGENTS.md, until dsh-habit export: ${stale.join(' ')}`,
    `Store: ${oneLine(file)}`,
    ...notices.map(text => `Notice: ${text}`),
  ]
    .filter(Boolean)
    .join('\n')
}
