// What the page and the commands show.
import { byId, isInForce, newestFirst, shortId, toCandidate } from './habits.ts'
import { HEADING, ruleLine } from './in-force.ts'
import { callsOfLastDay, liveSignals, type QueueRules } from './queue.ts'
import type { Candidate, Habit, JudgeCall, State } from './types.ts'

/** How an active habit reaches the model, or why it does not. */
export type Delivery = 'prompt' | 'agents-file' | 'dsh-memory' | 'over-budget'

export interface Row extends Candidate {
  shortId: string
  /** What the model gets for it, under the heading. */
  line: string
  delivery?: Delivery
  /** The second gate is, or is about to be, in dsh-memory. */
  memoryGate?: 'wanted' | 'handed-over'
  replacesText?: string
  /** The model still reads it in AGENTS.md, in a wording that is no longer in force. */
  isStaleExport: boolean
}

export interface Overview {
  /** Newest first. */
  rows: Row[]
  heading: string
  budgetBytes: number
  signals: { waiting: number; scanned: number; threshold: number }
  judge: { calls: number; callsToday: number; maxCallsPerDay: number; tokens: number; last?: JudgeCall }
}

export interface OverviewInput {
  now: number
  options: QueueRules & { promptBudgetBytes: number; secondGate: string }
  deliveries: Map<string, Delivery>
  exportedLines(project: string): ReadonlySet<string>
}

function isStaleExport(habit: Habit, input: OverviewInput): boolean {
  const { exported } = habit
  if (!exported || (isInForce(habit) && ruleLine(habit.habit) === exported.line)) return false
  return input.exportedLines(exported.project).has(exported.line)
}

function toRow(habit: Habit, state: State, input: OverviewInput): Row {
  const replaced = habit.replaces === undefined ? undefined : byId(state, habit.replaces)
  const viaMemory = habit.memory && input.options.secondGate === 'dsh-memory'
  return {
    ...toCandidate(habit),
    shortId: shortId(habit.id),
    line: ruleLine(habit.habit),
    delivery: input.deliveries.get(habit.id),
    memoryGate: viaMemory ? (habit.memory === 'wanted' ? 'wanted' : 'handed-over') : undefined,
    replacesText: replaced?.status === 'discarded' && replaced.replacedBy !== habit.id ? undefined : replaced?.habit,
    isStaleExport: isStaleExport(habit, input),
  }
}

export function overviewOf(state: State, input: OverviewInput): Overview {
  const { now, options } = input
  const signals = liveSignals(state, options, now)
  const { calls, inputTokens, outputTokens, last } = state.judge
  return {
    rows: newestFirst(state.habits).map(habit => toRow(habit, state, input)),
    heading: HEADING,
    budgetBytes: options.promptBudgetBytes,
    signals: {
      waiting: signals.length,
      scanned: signals.filter(signal => signal.scanned).length,
      threshold: options.signalThreshold,
    },
    judge: {
      calls,
      callsToday: callsOfLastDay(state, now).length,
      maxCallsPerDay: options.maxCallsPerDay,
      tokens: inputTokens + outputTokens,
      last,
    },
  }
}
