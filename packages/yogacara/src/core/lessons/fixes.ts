import { clip } from '@dsh-mind/shared/text/clip'
import type { Act } from '../calls/types.ts'
import { isRunning, isSetback } from '../senses/acts.ts'
import { pushBounded } from '../text.ts'
import { MAX_LESSON_CHARS } from './seed.ts'

const LONG_FAILURE = 3
const MAX_STRUGGLES = 8
const MAX_CHANGES = 3
const QUOTE_CHARS = 100
const DURATION = / \([\d.]+ ?m?s\)/

/** A check or command that keeps failing, and what has been done since it last did. */
export interface Struggle {
  situation: string
  label: string
  /** The command line and the call that last failed. */
  line?: string
  call?: number
  error: string
  failures: number
  edited: string[]
  ran: string[]
  /** What else happened that may have changed things out of sight. */
  meanwhile?: string
  /** The scratch file that the command runs, once it has been edited. */
  ownScript?: string
}

const wordsOf = (label: string): string[] => label.split(' ').filter(word => !word.startsWith('-'))

const includesAll = (words: string[], others: string[]): boolean => others.every(word => words.includes(word))

/** `pytest a.py` and `pytest -q` may be the same attempt; `pytest a.py` and `pytest b.py` are not. */
function isSameAttempt(struggle: Struggle, act: Act): boolean {
  if (struggle.situation !== act.situation || !isRunning(act)) return false
  if (struggle.label === act.label) return true
  const [before, now] = [wordsOf(struggle.label), wordsOf(act.label)]
  return includesAll(before, now) || includesAll(now, before)
}

export const struggleOf = (struggles: Struggle[], act: Act): Struggle | undefined =>
  struggles.find(struggle => isSameAttempt(struggle, act))

function noteChange(changes: string[], change: string): void {
  if (!changes.includes(change)) pushBounded(changes, change, MAX_CHANGES)
}

function noteChanges(struggle: Struggle, act: Act): void {
  for (const { path, role } of act.edits) {
    noteChange(struggle.edited, clip(path, QUOTE_CHARS))
    if (role === 'scratch' && struggle.label.includes(path)) struggle.ownScript = path
  }
  const changesSomething = (act.kind === 'run' || act.runsFirst) && act.edits.length === 0
  if (changesSomething && !isSameAttempt(struggle, act)) noteChange(struggle.ran, `\`${act.label}\``)
  if (act.kind === 'other' || act.kind === 'delegate' || act.kind === 'ask') struggle.meanwhile = `\`${act.label}\``
}

export function noteUserTurn(struggles: Struggle[]): void {
  for (const struggle of struggles) struggle.meanwhile = 'a message from the user'
}

/** How the call that passed differs from the one that failed. An edit in its line is told as an edit. */
function describeCall({ label, line, call }: Struggle, act: Act): string {
  const hasNewLine = act.line !== line && act.edits.length === 0
  if (hasNewLine) return ` as \`${act.line ?? act.label}\`${act.line || !line ? '' : ` instead of \`${line}\``}`
  if (act.label !== label) return ` as \`${act.label}\``
  return act.edits.length === 0 && call !== undefined && call !== act.marks?.call ? ' with other arguments' : ''
}

function describeFix(struggle: Struggle, act: Act): string | undefined {
  const { label, error, edited, ran, meanwhile, ownScript } = struggle
  const changes = [edited.length > 0 && `editing ${edited.join(', ')}`, ran.length > 0 && `running ${ran.join(', ')}`]
    .filter(Boolean)
    .join(' and ')
  // A throwaway script that was edited until it ran teaches nothing about the project.
  if (ran.length === 0 && edited.length > 0 && edited.every(path => path === ownScript)) return undefined
  // With nothing changed, a narrower run that passes may only have left the failure out.
  if (!changes && !includesAll(wordsOf(label), wordsOf(act.label))) return undefined
  const how = describeCall(struggle, act)
  const cause = changes || meanwhile
  const after = cause ? ` after ${cause}` : how ? '' : ' with nothing changed, so it may be flaky'
  return clip(
    `\`${label}\` kept failing${error && ` (${clip(error.replace(DURATION, ''), QUOTE_CHARS)})`}; it passed${how}${after}`,
    MAX_LESSON_CHARS,
  )
}

/** Follows failures from act to act. Returns what changed, when this act ends a long one. */
export function trackStruggles(struggles: Struggle[], act: Act): string | undefined {
  if (act.outcome === 'ok' || act.outcome === 'pending') for (const struggle of struggles) noteChanges(struggle, act)
  if (!isRunning(act) || (act.outcome !== 'ok' && !isSetback(act))) return undefined

  const index = struggles.findIndex(struggle => isSameAttempt(struggle, act))
  const [earlier] = index < 0 ? [] : struggles.splice(index, 1)
  if (act.outcome === 'ok') return earlier && earlier.failures >= LONG_FAILURE ? describeFix(earlier, act) : undefined

  const { situation, label, line, marks, error = '' } = act
  const failures = (earlier?.failures ?? 0) + 1
  pushBounded(
    struggles,
    { situation, label, line, call: marks?.call, error, failures, edited: [], ran: [] },
    MAX_STRUGGLES,
  )
  return undefined
}
