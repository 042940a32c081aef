// Which result a run gets in the ledger, and which earlier runs it replaces.
import { remember } from './calls/memory.ts'
import { covers, scopeOfChecks } from './calls/scope.ts'
import { type Act, type Execution, isCommand, isFailure, type Scope } from './calls/types.ts'
import { checksOf, failureBefore, freshRuns, lastEdit, type Ledger, type Run, runsOwnScript } from './ledger.ts'
import type { CheckKind } from './toolchains/types.ts'

const MAX_RUNS = 14
/** So many of the latest runs are always kept. */
const RECENT_RUNS = 4

/** Whether these tests, run in the same way, have failed or been flaky since anything last changed. */
function isFlaky({ runs, changedAt }: Ledger, execution: Execution): boolean {
  const isRerun = ({ setup, step, result }: Run): boolean =>
    setup === execution.setup && step >= changedAt && (result === 'failed' || result === 'flaky')
  return (
    execution.wasRetried ||
    (execution.setup !== undefined && execution.scope.checks.includes('test') && runs.some(isRerun))
  )
}

function resultOf(ledger: Ledger, { execution, outcome, fingerprints: { fault = 0 } }: Act): Run['result'] {
  const result = execution?.result ?? (outcome === 'ok' ? 'passed' : 'failed')
  if (result === 'passed' && execution && isFlaky(ledger, execution)) return 'flaky'
  if (result === 'passed' || result === 'never-ran') return result
  if (ledger.isReverted && execution) remember(ledger.oldFaults, { id: fault })
  return ledger.oldFaults.some(({ id }) => id === fault) ? 'failed-before' : 'failed'
}

/** Checks matter longest, so other runs make room first. */
function addRun({ runs }: Ledger, run: Run): void {
  if (runs.push(run) <= MAX_RUNS) return
  const oldestOther = runs.slice(0, -RECENT_RUNS).findIndex(each => checksOf(each).length === 0)
  runs.splice(Math.max(0, oldestOther), 1)
}

/** A failure of the old code does not undo a pass of the new, and a guessed pass does not undo a failure. */
function isOutranked(ledger: Ledger, { result, scope }: Run, isUnsure = false): boolean {
  const isCoveredBy = (wanted: Run['result']): boolean =>
    freshRuns(ledger).some(run => run.result === wanted && run.scope && scope && covers(run.scope, scope))
  if (ledger.isReverted && result === 'failed-before') return isCoveredBy('passed')
  return isUnsure && result === 'flaky' && isCoveredBy('failed')
}

/** A check stays until a run covers it: a pass of one file does not undo the failure of all. */
function replaces({ result, scope, situation }: Run, old: Run, isRetry: boolean): boolean {
  if (result === 'never-ran' && old.result !== result) return false
  if (!old.scope?.checks[0]) return old.situation === situation && (old.failures === 0 || isRetry)
  if (!scope) return isRetry
  return covers(scope, old.scope) && (result === 'passed' || old.situation === situation)
}

function runOf(ledger: Ledger, act: Act, earlier: Run | undefined): Run {
  const { situation, label, error, outcome, execution } = act
  const isOwn = runsOwnScript(ledger, act)
  return {
    situation,
    label,
    error,
    line: isCommand(act) ? act.line : label,
    call: act.fingerprints.call,
    step: execution?.isOutdated ? (lastEdit(ledger, 'source')?.codeStep ?? 1) - 1 : ledger.step,
    scope: execution?.scope,
    // Waiting or a longer limit may cure a timeout or a missing service, so a later pass is not luck.
    setup: outcome === 'timeout' || act.missing ? undefined : execution?.setup,
    // A probe whose test was skipped may be a probe of skipping.
    result: isOwn && outcome === 'empty' ? 'passed' : resultOf(ledger, act),
    failures: isFailure(outcome) ? (earlier?.failures ?? 0) + 1 : 0,
    isOwn,
    caveat: isOwn ? execution?.caveat : undefined,
  }
}

function recordPass(ledger: Ledger, scope: Scope, label: string): void {
  ledger.runs = ledger.runs.filter(run => !run.scope || !covers(scope, run.scope))
  const pass = { situation: 'report', label, line: '', call: 0, failures: 0, isOwn: false }
  addRun(ledger, { ...pass, scope, result: 'passed', step: ledger.step })
}

export function recordRun(ledger: Ledger, act: Act): void {
  const { passedFirst } = act.execution ?? {}
  if (passedFirst) recordPass(ledger, passedFirst.scope, passedFirst.label)
  const earlier = failureBefore(ledger, act)
  const run = runOf(ledger, act, earlier)
  if (isOutranked(ledger, run, act.execution?.isUnsure)) return
  // A check that ran is a better name for its kind than any that was only read of.
  const [id] = act.kind === 'check' && run.result !== 'never-ran' && !run.isOwn ? checksOf(run) : []
  if (id) remember(ledger.knownChecks, { id, label: run.label })
  ledger.runs = ledger.runs.filter(old => !replaces(run, old, old === earlier))
  // The count of failures moves to the new run. Callers still hold the old one, so it is copied.
  if (earlier && ledger.runs.includes(earlier)) ledger.runs[ledger.runs.indexOf(earlier)] = { ...earlier, failures: 0 }
  if (run.scope || run.failures > 0) addRun(ledger, run)
}

/** Takes someone's word that checks passed: the user's, or a subagent's when its calls were not seen. */
export function recordReport(ledger: Ledger, checks: CheckKind[]): void {
  if (checks.length > 0) recordPass(ledger, scopeOfChecks(checks), 'report')
}
