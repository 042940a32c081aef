// Corrections on their way to the judge.
import { countLiteralReturn } from './recurrence.ts'
import { MAX_EVIDENCE } from './texts.ts'
import type { Correction, Signal, State } from './types.ts'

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
}

export interface Clock {
  now: number
  isAlive(pid: number): boolean
}

const groupOf = (signal: Signal, rules: QueueRules): string =>
  signal.scanned ? `scanned ${signal.project}` : `live ${rules.acrossSessions ? signal.project : signal.sessionId}`

/** Judged without reaching the threshold, and kept however old it is. */
const isUrgent = (signal: Signal): boolean => signal.kind === 'rule' || signal.scanned || signal.attempts > 0

export function liveSignals(state: State, rules: QueueRules, now: number): Signal[] {
  return state.signals.filter(signal => isUrgent(signal) || now - signal.at < rules.signalMaxAgeDays * DAY_MS)
}

/** Queues those that were never queued before, newest first while there is room, and says how many each outcome had. */
export function enqueue(state: State, corrections: Correction[], scanned: boolean): { queued: number; noRoom: number } {
  const seen = new Set(state.seen)
  const fresh = [...new Map(corrections.map(each => [each.id, each])).values()].filter(each => !seen.has(each.id))
  const room = scanned ? Math.max(0, MAX_SCANNED - state.signals.filter(signal => signal.scanned).length) : fresh.length
  const taken = fresh.sort((a, b) => a.at - b.at).slice(Math.max(0, fresh.length - room))
  for (const correction of taken) {
    const signal: Signal = { ...correction, scanned, attempts: 0 }
    countLiteralReturn(state, signal)
    state.signals.push(signal)
  }
  state.signals = state.signals.slice(-MAX_SIGNALS)
  state.seen = [...state.seen, ...taken.map(each => each.id)].slice(-MAX_SEEN)
  return { queued: taken.length, noRoom: fresh.length - taken.length }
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
  Number(b.kind === 'rule') - Number(a.kind === 'rule') ||
  b.at - a.at

export interface Batch {
  /** What the judge is shown, oldest first. */
  evidence: Signal[]
  /** What the call uses up: more than is shown, when the threshold is above five. */
  signals: Signal[]
}

/** The next call's signals, `capped` when the day's calls are spent, or nothing when none is due. */
export function nextBatch(
  state: State,
  rules: QueueRules,
  clock: Clock,
  leaseMs: number,
): Batch | 'capped' | undefined {
  const free = liveSignals(state, rules, clock.now).filter(signal => !isClaimed(signal, clock, leaseMs))
  const groups = Map.groupBy(free.toReversed().sort(byUrgency), signal => groupOf(signal, rules))
  const due = groups.values().find(group => group.length >= rules.signalThreshold || group.some(isUrgent))
  if (!due) return undefined

  const scanned = due.some(signal => signal.scanned)
  const cap = scanned ? Math.ceil(rules.maxCallsPerDay * SCANNED_SHARE_OF_CALLS) : rules.maxCallsPerDay
  if (callsOfLastDay(state, clock.now).length >= cap) return 'capped'
  const evidence = due
    .slice(0, MAX_EVIDENCE)
    .reverse()
    .sort((a, b) => a.at - b.at)
  return { evidence, signals: scanned ? evidence : due.slice(0, Math.max(MAX_EVIDENCE, rules.signalThreshold)) }
}
