// Corrections on their way to the judge.
import { isFull } from './habits.ts'
import { inForceIn } from './in-force.ts'
import { countLiteralReturn } from './recurrence.ts'
import { MAX_EVIDENCE } from './texts.ts'
import type { Correction, Habit, Signal, State } from './types.ts'

export const DAY_MS = 86_400_000
const MAX_SIGNALS = 1000
/** Leaves room in the queue for live corrections. */
export const MAX_SCANNED = 500
const MAX_SEEN = 10_000
const SCANNED_SHARE_OF_CALLS = 0.75

export interface QueueRules {
  signalThreshold: number
  acrossSessions: boolean
  signalMaxAgeDays: number
  maxCallsPerDay: number
  judgeTimeoutMs: number
}

export interface Clock {
  now: number
  isAlive(pid: number): boolean
  isPaused(sessionId: string): boolean
}

/** The longest that a call takes: two deadlines for its routes, and time for the store's writes. */
export const leaseMsOf = (rules: QueueRules): number => 2 * rules.judgeTimeoutMs + 10_000

export const groupOf = (signal: Signal, rules: QueueRules): string =>
  signal.scanned ? `scanned ${signal.project}` : `live ${rules.acrossSessions ? signal.project : signal.sessionId}`

/** Judged without reaching the threshold, and kept however old it is. */
const isUrgent = (signal: Signal): boolean => signal.kind !== 'correction' || signal.scanned || signal.attempts > 0

export function liveSignals(state: State, rules: QueueRules, now: number): Signal[] {
  return state.signals.filter(signal => isUrgent(signal) || now - signal.at < rules.signalMaxAgeDays * DAY_MS)
}

/** Queues those that were never queued before, newest first while there is room, and says how many each outcome had. */
export function enqueue(state: State, corrections: Correction[], scanned: boolean): { queued: number; noRoom: number } {
  const seen = new Set(state.seen)
  const fresh = [...new Map(corrections.map(each => [each.id, each])).values()].filter(each => !seen.has(each.id))
  const room = scanned ? Math.max(0, MAX_SCANNED - state.signals.filter(signal => signal.scanned).length) : fresh.length
  const taken = fresh.sort((a, b) => a.at - b.at).slice(Math.max(0, fresh.length - room))
  const inForce = new Map<string, Habit[]>()
  for (const correction of taken) {
    const signal: Signal = { ...correction, scanned, attempts: 0 }
    const habits = inForce.get(signal.project) ?? inForceIn(state.habits, signal.project)
    inForce.set(signal.project, habits)
    countLiteralReturn(habits, signal)
    state.signals.push(signal)
  }
  state.signals = state.signals.slice(-MAX_SIGNALS)
  state.seen = [...state.seen, ...taken.map(each => each.id)].slice(-MAX_SEEN)
  return { queued: taken.length, noRoom: fresh.length - taken.length }
}

/** Has a message judged now, whether it is new, waits, or was judged before. */
export function request(state: State, correction: Correction): void {
  if (enqueue(state, [correction], false).queued > 0) return
  const waiting = state.signals.find(signal => signal.id === correction.id)
  if (waiting) Object.assign(waiting, { kind: correction.kind, scanned: false, attempts: 0 })
  else state.signals.push({ ...correction, scanned: false, attempts: 0, wasJudged: true })
}

/** Distances are absolute, so that a clock set back cannot freeze the cap. */
export const callsOfLastDay = (state: State, now: number): number[] =>
  state.judge.recentCalls.filter(at => Math.abs(now - at) < DAY_MS)

function isClaimed({ claim }: Signal, clock: Clock, leaseMs: number): boolean {
  return (
    claim !== undefined &&
    Math.abs(claim.until - clock.now) <= leaseMs &&
    clock.now < claim.until &&
    clock.isAlive(claim.pid)
  )
}

/** Failed evidence goes last, so that one text which the model refuses cannot block the rest. */
const byUrgency = (a: Signal, b: Signal): number =>
  Number(a.scanned) - Number(b.scanned) ||
  a.attempts - b.attempts ||
  Number(b.kind !== 'correction') - Number(a.kind !== 'correction') ||
  b.at - a.at

export interface Batch {
  /** What the judge is shown, oldest first. */
  evidence: Signal[]
  /** What the call uses up: more than is shown, when the threshold is above five. */
  signals: Signal[]
}

/** What keeps a call from starting. The day's cap ends `at` a known time. */
export interface Obstacle {
  cause: 'cap' | 'full'
  at?: number
}

/** The next call's signals, or what is in its way, or nothing when none is due. */
export function nextBatch(state: State, rules: QueueRules, clock: Clock): Batch | Obstacle | undefined {
  const free = liveSignals(state, rules, clock.now).filter(signal => !isClaimed(signal, clock, leaseMsOf(rules)))
  const isDue = (group: Signal[]): boolean => group.length >= rules.signalThreshold || group.some(isUrgent)
  const due = Map.groupBy(free.toReversed().sort(byUrgency), signal => groupOf(signal, rules))
    .values()
    .filter(isDue)
    .map(group => {
      const paused = [...new Set(group.map(signal => signal.sessionId))].filter(id => clock.isPaused(id))
      return group.filter(signal => !paused.includes(signal.sessionId))
    })
    .find(isDue)
  if (!due) return undefined
  if (isFull(state)) return { cause: 'full' }

  const scanned = due.some(signal => signal.scanned)
  const cap = scanned ? Math.ceil(rules.maxCallsPerDay * SCANNED_SHARE_OF_CALLS) : rules.maxCallsPerDay
  const calls = callsOfLastDay(state, clock.now)
  if (cap === 0) return { cause: 'cap' }
  if (calls.length >= cap) return { cause: 'cap', at: (calls.at(-cap) ?? 0) + DAY_MS }
  const shown = due.slice(0, MAX_EVIDENCE)
  const unshown = due.slice(MAX_EVIDENCE, rules.signalThreshold).filter(signal => !isUrgent(signal))
  return { evidence: shown.toReversed().sort((a, b) => a.at - b.at), signals: [...shown, ...unshown] }
}
