// What a verdict may do: add a pending candidate, add evidence, or propose to retire a habit. It changes no text or status.
import { createHabit, holdsIn, isFull, isInForce, isRejected, shortId, subjectOf } from './habits.ts'
import { inForceIn } from './in-force.ts'
import { countReturn, isEvidenceOf } from './recurrence.ts'
import { closestTo, keepsMeaning } from './subjects.ts'
import { MAX_EVIDENCE } from './texts.ts'
import type { Findings, Habit, Proposal, Signal, State } from './types.ts'
import { isOpposite, wordingKey } from './wording.ts'

export interface MergeInput {
  at: number
  newId(): string
}

export interface Merged {
  created: Habit[]
  retiring: Habit[]
  /** Evidence of candidates that a full store had no room for. */
  unplaced: Signal[]
}

const isNamed = (habit: Habit, reference?: string): boolean => [habit.id, shortId(habit.id)].includes(reference ?? '')

/** The habit that a proposal is another copy of, and the one that it contradicts. */
function relate(proposal: Proposal, habits: Habit[], project?: string): { same?: Habit; opposite?: Habit } {
  const standing = habits.filter(habit => habit.status !== 'discarded' && holdsIn(habit, project))
  const known = [...standing, ...habits.filter(isRejected)]
  const key = wordingKey(proposal.habit)
  const opposite =
    standing.find(habit => isNamed(habit, proposal.replaces)) ??
    standing.find(habit => isInForce(habit) && isOpposite(habit.habit, proposal.habit))
  const isFirstWording = ({ habit, proposed }: Habit): boolean =>
    proposed !== undefined && wordingKey(proposed) === key && keepsMeaning(proposed, habit)
  const isCopy = (habit: Habit): boolean =>
    habit !== opposite &&
    !isOpposite(habit.habit, proposal.habit) &&
    (isNamed(habit, proposal.repeats) || isFirstWording(habit))
  const same = known.find(habit => wordingKey(habit.habit) === key) ?? known.find(isCopy)
  return { same, opposite: opposite === same ? undefined : opposite }
}

export const citedBy = (proposal: Proposal, evidence: Signal[]): Signal[] =>
  evidence.filter((_, index) => proposal.evidence.includes(index + 1))

/** Gives each habit that the verdict retires, with the words that end it. A scanned message may be older than the habit. */
function retirements(state: State, references: string[], evidence: Signal[]): [Habit, string][] {
  return inForceIn(state.habits, evidence[0]?.project).flatMap(habit => {
    if (!references.some(reference => isNamed(habit, reference))) return []
    const later = evidence.filter(signal => !signal.scanned || signal.at > (habit.activeSince ?? 0))
    const changes = later.filter(signal => signal.kind === 'change')
    const cause = closestTo(subjectOf(habit), changes.length > 0 ? changes : later)
    return cause ? [[habit, cause.text]] : []
  })
}

function addEvidence(habit: Habit, cited: Signal[]): void {
  const signals = cited.filter(signal => !signal.wasJudged || !habit.evidence.includes(signal.text))
  habit.evidence = [...habit.evidence, ...signals.map(signal => signal.text)].slice(-MAX_EVIDENCE)
  habit.evidenceCount += signals.length
  for (const signal of signals) countReturn(habit, signal)
}

/** A judge that retires a habit may not say that the rule from the same message replaces it. Both would be sent. */
function linkSuccessor(retired: Habit, message: string, created: Habit[]): void {
  if (created.some(({ replaces }) => replaces === retired.id)) return
  const successor = created.find(({ replaces, evidence }) => !replaces && evidence.includes(message))
  if (successor) successor.replaces = retired.id
}

/** `left` is the evidence that waits for another call. */
export function mergeFindings(
  state: State,
  findings: Findings,
  evidence: Signal[],
  input: MergeInput,
  left: Signal[] = [],
): Merged {
  const { project, folder } = evidence.at(-1) ?? {}
  const retired = retirements(state, findings.retires ?? [], evidence)
  const merged: Merged = { created: [], retiring: [], unplaced: [] }
  const contested = new Set(retired.map(([habit]) => habit))
  const support = new Map<Habit, Set<Signal>>()

  for (const proposal of findings.proposals) {
    const { habit: text, confidence, scope, guard } = proposal
    const { same, opposite } = relate(proposal, state.habits, project)
    const numbered = citedBy(proposal, evidence)
    const cited = numbered.length > 0 ? numbered : evidence.filter(signal => !left.includes(signal))
    if (opposite) contested.add(opposite)
    if (same ? isRejected(same) : !text) continue
    if (!same && isFull(state)) {
      merged.unplaced.push(...cited)
      continue
    }
    const habit = same ?? createHabit(state, { id: input.newId(), habit: text, confidence, scope, createdAt: input.at })
    if (!same) merged.created.push(Object.assign(habit, { project, folder, guard, replaces: opposite?.id }))
    support.set(habit, new Set([...(support.get(habit) ?? []), ...cited]))
  }
  for (const [habit, signals] of support)
    if (!contested.has(habit) || merged.created.includes(habit)) addEvidence(habit, [...signals])
  // A message that quotes a habit in order to end it was no return of that habit.
  for (const habit of contested) {
    const miscounted = evidence.filter(signal => signal.countedFor === habit.id && !isEvidenceOf(habit, signal.text))
    habit.cameBack = Math.max(0, habit.cameBack - miscounted.length)
  }
  for (const [habit, text] of retired) {
    if (habit.retireEvidence === undefined) merged.retiring.push(habit)
    habit.retireEvidence = text
    linkSuccessor(habit, text, merged.created)
  }
  return merged
}
