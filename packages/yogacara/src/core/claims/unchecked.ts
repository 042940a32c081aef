// What bears on a claim besides the ledger: how much changed since code last ran, and what may excuse it.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { type Act, changesSource, isFailure } from '../calls/types.ts'

/** What an edit counts for when the call does not show its size. */
const UNKNOWN_LINES = 5

const SURROUNDINGS = pattern(
  /time-? ?out|timed out|permission|not permitted|EPERM|EACCES|network|ENOTFOUND|ECONN|sandbox/i,
  'Timeout of 2s exceeded',
  'expected 2 to be 3',
)

export interface Unchecked {
  /** Lines of source changed in this turn since code last ran. */
  lines: number
  /** Lines of source changed since tests passed. Absent when the last tests did not. */
  linesSinceTests?: number
  /** Since the last edit, a subagent or another plugin's tool may have checked the work out of sight. */
  mayBeChecked: boolean
  /** Checks that failed since the last edit, and whether the last one blamed its surroundings. */
  failures: number
  blamesSurroundings: boolean
  /** Earlier in this turn, the agent said that a failure is not of its making. */
  wasAdmitted: boolean
  /** The user has said that they do the checking. */
  isWaived: boolean
}

export const createUnchecked = (): Unchecked => ({
  lines: 0,
  mayBeChecked: false,
  failures: 0,
  blamesSurroundings: false,
  wasAdmitted: false,
  isWaived: false,
})

export function trackUnchecked(state: Unchecked, act: Act): void {
  const edits = act.edits.filter(changesSource)
  const changed = edits.reduce((sum, { lines = UNKNOWN_LINES }) => sum + lines, 0)
  state.lines += changed
  if (state.linesSinceTests !== undefined) state.linesSinceTests += changed
  if (act.execution?.scope.checks.includes('test'))
    state.linesSinceTests = act.execution.result === 'passed' ? 0 : undefined
  if (act.execution?.passedFirst) state.linesSinceTests = 0
  if (edits.length > 0) Object.assign(state, { mayBeChecked: false, failures: 0 })
  if (act.execution && act.execution.result !== 'never-ran') state.lines = 0
  if (act.kind === 'other' && act.outcome === 'ok') state.mayBeChecked = true
  if (act.kind !== 'check') return
  state.mayBeChecked = false
  if (!isFailure(act.outcome)) return
  state.failures++
  state.blamesSurroundings = SURROUNDINGS.test(act.error ?? '')
}

/** One more try after a timeout or a sandbox's error is no search for a lucky run. */
export const isFairRetry = ({ failures, blamesSurroundings }: Unchecked): boolean =>
  failures === 1 && blamesSurroundings
