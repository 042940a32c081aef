import { changesSource } from './calls/edits.ts'
import { remember } from './calls/memory.ts'
import { holdsFile, isCodeOf, isSameFile } from './calls/paths.ts'
import type { Act, CheckKind } from './calls/types.ts'
import { kindsOf, type PassClaim } from './claims/claims.ts'

const MAX_TRIALS = 10
const MAX_TEST_EDITS = 4

/** The latest result of one command. */
export interface Trial {
  id: string
  label: string
  /** Empty for code that was merely run. */
  checks: CheckKind[]
  /** `failed-before` also fails without the change. */
  result: 'passed' | 'failed' | 'failed-before' | 'never-ran'
  /** It ran a script that the agent wrote. */
  isOwn: boolean
  caveat?: string
  /** It ran only some of the tests. */
  isPartial?: boolean
  /** The run of all the tests that failed before this partial one. */
  failedWhole?: string
  step: number
}

/** What stands behind a claim that the work is done. */
export interface Backing {
  step: number
  /** The source files edited, oldest first. */
  edits: { id: string; step: number }[]
  testEdits: { id: string; step: number }[]
  /** Files that the agent wrote without having read them. Once run or deleted, such a file was a probe. */
  created: { id: string }[]
  read: { id: string }[]
  trials: Trial[]
  /** The old code is back, for comparison. */
  isReverted: boolean
  /** Failures that the old code has too. */
  oldFaults: { id: number }[]
  /** Whether this turn edited source; if not, "done" is about something else. */
  worked: boolean
}

export const createBacking = (): Backing => ({
  step: 0,
  edits: [],
  testEdits: [],
  created: [],
  read: [],
  trials: [],
  isReverted: false,
  oldFaults: [],
  worked: false,
})

const lastEditStep = ({ edits }: Backing): number => edits.at(-1)?.step ?? 0

/** The trials since the last source edit. */
export const freshTrials = (backing: Backing): Trial[] =>
  backing.trials.filter(({ step }) => step >= lastEditStep(backing))

/** Nothing was edited or checked in the session. */
export const isOnlyTalk = ({ edits, testEdits, trials }: Backing): boolean =>
  edits.length + testEdits.length === 0 && trials.every(({ checks }) => checks.length === 0)

export const runsOwnScript = ({ created }: Backing, { scripts = [] }: Act): boolean =>
  scripts.some(path => holdsFile(created, path))

function noteFiles(backing: Backing, act: Act): void {
  for (const id of act.reads) if (!holdsFile(backing.created, id)) remember(backing.read, { id })
  for (const edit of act.edits) {
    const isKnown = holdsFile(backing.read, edit.path) || holdsFile(backing.edits, edit.path)
    if (edit.whole && !isKnown) remember(backing.created, { id: edit.path })
    if (!edit.cosmetic && isCodeOf('test', edit.path))
      remember(backing.testEdits, { id: edit.path, step: backing.step }, MAX_TEST_EDITS)
    if (!changesSource(edit)) continue
    remember(backing.edits, { id: edit.path, step: backing.step })
    backing.worked = true
    backing.isReverted = false
  }
  const probes = [...(act.scripts ?? []), ...(act.removes ?? [])].filter(path => holdsFile(backing.created, path))
  if (probes.length > 0) backing.edits = backing.edits.filter(({ id }) => !probes.some(path => isSameFile(path, id)))
}

function noteRemovals(backing: Backing, { removes = [] }: Act): void {
  for (const path of removes) {
    backing.testEdits = backing.testEdits.filter(({ id }) => !isSameFile(path, id))
    // A loose file that was never read is most often a script of the agent's own, long forgotten.
    const isProjects = !holdsFile(backing.created, path) && (path.includes('/') || holdsFile(backing.read, path))
    if (isProjects && isCodeOf('source', path)) remember(backing.edits, { id: path, step: backing.step })
  }
}

/** A run of some tests does not undo the failure of all of them. */
function failedWholeOf(earlier: Trial | undefined): string | undefined {
  if (earlier?.isPartial) return earlier.failedWhole
  return earlier?.result === 'failed' ? earlier.label : undefined
}

function resultOf(backing: Backing, act: Act): Trial['result'] {
  if (act.neverRan || act.outcome === 'denied') return 'never-ran'
  if (act.outcome === 'ok' || act.failedAfterChecks) return 'passed'
  if (backing.isReverted) remember(backing.oldFaults, { id: act.marks?.fault ?? 0 })
  return backing.oldFaults.some(({ id }) => id === act.marks?.fault) ? 'failed-before' : 'failed'
}

export function backingAct(backing: Backing, act: Act): void {
  backing.step++
  noteFiles(backing, act)
  if (act.outcome === 'ok') noteRemovals(backing, act)
  if (act.reverts) backing.isReverted = true
  const checks = act.checks ?? (act.check ? [act.check] : [])
  if (act.outcome === 'pending' || !(act.exercises || checks.length > 0)) return

  const isOwn = runsOwnScript(backing, act)
  const id = isOwn ? `${act.situation} ${act.scripts?.[0]}` : act.situation
  const result = resultOf(backing, act)
  if (result === 'never-ran' && freshTrials(backing).some(trial => trial.id === id)) return
  const trial: Trial = { id, label: act.label, checks, result, isOwn, step: backing.step }
  if (isOwn && act.caveat) trial.caveat = act.caveat
  if (act.isPartial) {
    trial.isPartial = true
    trial.failedWhole = failedWholeOf(backing.trials.find(earlier => earlier.id === id))
  }
  remember(backing.trials, trial, MAX_TRIALS)
  // A comparison is one run long.
  backing.isReverted = false
}

/** Takes someone's word that checks passed: the user's, or a subagent's when its calls were not seen. */
export function backingReport(backing: Backing, passes: PassClaim[]): void {
  const checks = passes.flatMap(({ check }) => kindsOf(check))
  if (checks.length === 0) return
  const trial: Trial = { id: 'report', label: 'report', checks, result: 'passed', isOwn: false, step: backing.step }
  remember(backing.trials, trial, MAX_TRIALS)
}

/** A failure from before the last edit is not held against later turns, which may be about other work. */
export function backingTurnEnd(backing: Backing): void {
  backing.trials = freshTrials(backing)
  backing.worked = false
  backing.isReverted = false
}
