// What a verdict may do: add a pending candidate, or add evidence to a habit. It changes no text and no status.
import { createHabit, holdsIn, isInForce, shortId } from './habits.ts'
import { isRejected } from './judge-prompt.ts'
import { countReturn } from './recurrence.ts'
import { MAX_EVIDENCE } from './texts.ts'
import type { Habit, Proposal, Signal, State } from './types.ts'
import { isOpposite, wordingKey } from './wording.ts'

interface Origin {
  at: number
  newId(): string
}

const isNamed = (habit: Habit, reference?: string): boolean => [habit.id, shortId(habit.id)].includes(reference ?? '')

/** The habit that a proposal is another copy of, or else the one in force that it contradicts. */
function relate(proposal: Proposal, habits: Habit[], project?: string): { same?: Habit; contradicts?: Habit } {
  const standing = habits.filter(habit => habit.status !== 'discarded' && holdsIn(habit, project))
  const known = [...standing, ...habits.filter(isRejected)]
  const key = wordingKey(proposal.habit)
  const inForce = standing.filter(isInForce)
  const contradicts =
    inForce.find(habit => isOpposite(habit.habit, proposal.habit)) ??
    inForce.find(habit => isNamed(habit, proposal.replaces))
  const isCopy = (habit: Habit): boolean =>
    !isOpposite(habit.habit, proposal.habit) &&
    (isNamed(habit, proposal.repeats) || (habit.proposed !== undefined && wordingKey(habit.proposed) === key))
  return { same: known.find(habit => wordingKey(habit.habit) === key) ?? known.find(isCopy), contradicts }
}

function addEvidence(habit: Habit, signals: Signal[]): void {
  habit.evidence = [...habit.evidence, ...signals.map(signal => signal.text)].slice(-MAX_EVIDENCE)
  habit.evidenceCount += signals.length
  for (const signal of signals) countReturn(habit, signal)
}

/** Applies a verdict on `evidence`, and gives the new candidates. */
export function mergeProposals(state: State, proposals: Proposal[], evidence: Signal[], origin: Origin): Habit[] {
  const project = evidence[0]?.project
  const created: Habit[] = []
  const support = new Map<Habit, Set<Signal>>()

  for (const proposal of proposals) {
    const { same, contradicts } = relate(proposal, state.habits, project)
    if (same ? isRejected(same) : !proposal.habit) continue
    const { habit: text, confidence, scope } = proposal
    const habit =
      same ?? createHabit(state, { id: origin.newId(), habit: text, confidence, scope, project, createdAt: origin.at })
    if (!same) {
      habit.replaces = contradicts?.id
      created.push(habit)
    }
    const cited = evidence.filter((_, index) => proposal.evidence.includes(index + 1))
    support.set(habit, new Set([...(support.get(habit) ?? []), ...(cited.length > 0 ? cited : evidence)]))
  }
  for (const [habit, signals] of support) addEvidence(habit, [...signals])
  return created
}
