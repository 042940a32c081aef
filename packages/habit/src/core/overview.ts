// What the page and the commands show.
import { retryTime, retryTurns } from './backoff.ts'
import { type Conflicts, findConflicts, outranks, relatedTo } from './conflicts.ts'
import { byId, isInForce, newestFirst, shortId, toCandidate } from './habits.ts'
import { HEADING, ruleLine } from './in-force.ts'
import { callsOfLastDay, type Clock, groupOf, liveSignals, nextBatch, type QueueRules } from './queue.ts'
import type { Candidate, Habit, JudgeCall, State } from './types.ts'

/** How an active habit reaches the model, or why it does not. */
export type Delivery = 'prompt' | 'agents-file' | 'dsh-memory' | 'over-budget'

export interface Deliveries {
  ways: Map<string, Delivery>
  /** By project, the habits that do not fit. `ELSEWHERE` stands for every project without habits of its own. */
  overBudget: Map<string, Habit[]>
}

export const ELSEWHERE = ''

/** Another habit, as a row mentions it. `project` is absent for a global one. */
export interface Mention {
  shortId: string
  habit: string
  project?: string
}

export interface Row extends Candidate {
  shortId: string
  /** What the model gets for it, under the heading. */
  line: string
  delivery?: Delivery
  /** The projects where it does not fit in the budget. */
  notSentIn: string[]
  /** The second gate is, or is about to be, in dsh-memory. */
  memoryGate?: 'wanted' | 'handed-over'
  replacesText?: string
  /** The habits that activating it discards. */
  displaces: Mention[]
  /** The global habits that it hides in its project. */
  overrides: Mention[]
  /** The habits that hold in its place, each in its own scope. */
  overriddenBy: Mention[]
  /** Habits on the same subject, which hold beside it. */
  related: Mention[]
  /** The user's words that the judge took to end it. */
  retireEvidence?: string
  /** The model still reads it in AGENTS.md, in a wording that is no longer in force. */
  isStaleExport: boolean
}

export interface SignalCount {
  project: string
  /** Set when signals are counted by session. */
  sessionId?: string
  count: number
}

/** Why signals that are due have no call yet, and until when. */
export interface NextTry {
  cause: 'failure' | 'cap' | 'full'
  at?: number
  afterTurns?: number
}

export interface Overview {
  /** Newest first. */
  rows: Row[]
  /** Those with habits of their own in force. */
  projects: string[]
  /** Every project that a habit or signal names. */
  knownProjects: string[]
  heading: string
  budgetBytes: number
  signals: { waiting: number; scanned: number; threshold: number; byProject: SignalCount[] }
  judge: { calls: number; callsToday: number; maxCallsPerDay: number; tokens: number; last?: JudgeCall; next?: NextTry }
}

export interface OverviewInput {
  clock: Clock
  options: QueueRules & { promptBudgetBytes: number; secondGate: string }
  deliveries: Deliveries
  exportedLines(checkout: string): ReadonlySet<string>
  /** The habit that a reply is about. Related habits are sought only for it and at the second gate. */
  focus?: string
}

const mention = ({ id, habit, scope, project }: Habit): Mention => ({
  shortId: shortId(id),
  habit,
  ...(scope === 'project' && { project }),
})

function isStaleExport(habit: Habit, input: OverviewInput): boolean {
  const { exported } = habit
  if (!exported || (isInForce(habit) && ruleLine(habit.habit) === exported.line)) return false
  return input.exportedLines(exported.project).has(exported.line)
}

function toRow(habit: Habit, state: State, conflicts: Conflicts, input: OverviewInput): Row {
  const { status } = habit
  const rivals = status === 'discarded' ? [] : conflicts.of(habit)
  const displaces = status === 'discarded' || status === 'active' ? [] : conflicts.displacedBy(habit)
  const others = rivals.filter(other => !displaces.includes(other))
  const isHiddenBy = (other: Habit): boolean => outranks(other, habit)
  const overrides = others.filter(other => !isHiddenBy(other))
  const seeksRelated = status === 'confirmed' || status === 'paused' || habit.id === input.focus || habit.onceReplaced
  const replaced = habit.replaces === undefined ? undefined : byId(state, habit.replaces)
  const viaMemory = habit.memory && input.options.secondGate === 'dsh-memory'
  return {
    ...toCandidate(habit),
    shortId: shortId(habit.id),
    line: ruleLine(habit.habit),
    delivery: input.deliveries.ways.get(habit.id),
    notSentIn: [...input.deliveries.overBudget].flatMap(([project, habits]) => (habits.includes(habit) ? project : [])),
    memoryGate: viaMemory ? (habit.memory === 'wanted' ? 'wanted' : 'handed-over') : undefined,
    replacesText: (displaces[0] ?? overrides[0] ?? (replaced?.replacedBy === habit.id ? replaced : undefined))?.habit,
    displaces: displaces.map(mention),
    overrides: overrides.map(mention),
    overriddenBy: others.filter(isHiddenBy).map(mention),
    related: seeksRelated && status !== 'discarded' ? relatedTo(habit, state.habits, rivals).map(mention) : [],
    retireEvidence: habit.retireEvidence,
    isStaleExport: isStaleExport(habit, input),
  }
}

function nextTry(state: State, { options, clock }: OverviewInput): NextTry | undefined {
  const next = nextBatch(state, options, clock)
  if (!next || 'cause' in next) return next
  const { backoff } = state.judge
  return backoff && { cause: 'failure', at: retryTime(backoff, clock.now), afterTurns: retryTurns(backoff) }
}

export function overviewOf(state: State, input: OverviewInput): Overview {
  const { clock, options } = input
  const signals = liveSignals(state, options, clock.now)
  const live = signals.filter(signal => !signal.scanned)
  const { calls, inputTokens, outputTokens, last } = state.judge
  const conflicts = findConflicts(state.habits)
  return {
    rows: newestFirst(state.habits).map(habit => toRow(habit, state, conflicts, input)),
    projects: [...input.deliveries.overBudget.keys()].filter(project => project !== ELSEWHERE),
    knownProjects: [...new Set([...signals.toReversed(), ...state.habits].flatMap(each => each.project ?? []))],
    heading: HEADING,
    budgetBytes: options.promptBudgetBytes,
    signals: {
      waiting: signals.length,
      scanned: signals.length - live.length,
      threshold: options.signalThreshold,
      byProject: Array.from(Map.groupBy(live, signal => groupOf(signal, options)).values(), group => ({
        project: group[0]?.project ?? '',
        sessionId: options.acrossSessions ? undefined : group[0]?.sessionId,
        count: group.length,
      })),
    },
    judge: {
      calls,
      callsToday: callsOfLastDay(state, clock.now).length,
      maxCallsPerDay: options.maxCallsPerDay,
      tokens: inputTokens + outputTokens,
      last,
      next: nextTry(state, input),
    },
  }
}
