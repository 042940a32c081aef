// The session's edits and runs, from which claims, coasting, feelings and lessons are all judged.
import { UNNAMED_FILES } from './calls/edits.ts'
import { checksNamedIn } from './calls/known-checks.ts'
import { remember } from './calls/memory.ts'
import { holdsFile, isCodeFile, isCodeOf, isLoose, isOneOff, isOutside, isSameFile } from './calls/paths.ts'
import { covers, coversFailure, scopeOfChecks } from './calls/scope.ts'
import {
  type Act,
  changesSource,
  type Execution,
  type FileEdit,
  isCommand,
  isFailure,
  type KnownCheck,
  type Scope,
} from './calls/types.ts'
import type { CheckKind } from './toolchains/types.ts'

const MAX_RUNS = 14
const MAX_COMMANDS = 3
/** What an edit counts for when the call does not show its size, as with a script or a patch file. */
const UNKNOWN_LINES = 10

/** The latest change to one file. */
export interface Edit {
  /** Its path. */
  id: string
  role: FileEdit['role']
  step: number
  /** The step of its last change that was more than cosmetic, or 0. */
  codeStep: number
  /** Roughly how many lines this turn has changed in it. */
  lines: number
}

/** The latest result of a check, of code that was run, or of any other command while it fails. */
export interface Run {
  situation: string
  label: string
  error?: string
  line: string
  call: number
  step: number
  /** Absent when it ran none of the project's code. */
  scope?: Scope
  setup?: number
  /** `failed-before` also fails without the change. `flaky` failed, and passed when rerun with nothing changed. */
  result: 'passed' | 'flaky' | 'failed' | 'failed-before' | 'never-ran'
  /** How often it has failed in a row. */
  failures: number
  /** It ran a script that the agent wrote. */
  isOwn: boolean
  caveat?: string
}

export interface Ledger {
  /** Counts the acts. Every step below is a value of it. */
  step: number
  /** The step before this turn's first act. */
  turnStart: number
  /** Earlier runs were outdated when a turn ended, and are not held against later work. */
  settledAt: number
  /** Oldest first, like every list here. */
  edits: Edit[]
  runs: Run[]
  /** The last commands that worked and were no checks, by label. They may have changed how a check ends. */
  commands: { id: string; step: number }[]
  /** The last thing that may have changed the project out of sight: the user, a subagent or another tool. */
  unseen?: { what: string; step: number }
  correctedAt?: number
  /** The last step at which anything happened that could change how a test ends. */
  changedAt: number
  /** The label of a check whose end has not been seen. */
  running?: string
  knownChecks: KnownCheck[]
  /** Files that the agent wrote without having read them. Once run or deleted, such a file was a probe. */
  created: { id: string }[]
  read: { id: string }[]
  /** The old code is back, for comparison. */
  isReverted: boolean
  /** Failures that the old code has too. */
  oldFaults: { id: number }[]
  /** Checks passed in a row. */
  wins: number
  /** Calls that changed the source since code last ran. */
  uncheckedEdits: number
  /** The last command or edit failed. */
  hasJustFailed: boolean
  /** The situation of the last call that was denied. */
  denied: string
}

export const createLedger = (): Ledger => ({
  step: 0,
  turnStart: 0,
  settledAt: 0,
  changedAt: 0,
  knownChecks: [],
  edits: [],
  runs: [],
  commands: [],
  created: [],
  read: [],
  isReverted: false,
  oldFaults: [],
  wins: 0,
  uncheckedEdits: 0,
  hasJustFailed: false,
  denied: '',
})

export const lastEdit = ({ edits }: Ledger, role: FileEdit['role']): Edit | undefined =>
  edits
    .filter(edit => edit.role === role && edit.codeStep > 0)
    .toSorted((a, b) => a.codeStep - b.codeStep)
    .at(-1)

/** This turn's change to the project's own code. Config, data, probes, one-off scripts and copies are left out. */
export function changeOfTurn({ edits, created }: Ledger): { files: string[]; lines: number } {
  const isCode = (id: string): boolean =>
    (isCodeFile(id) || id.endsWith(UNNAMED_FILES)) && !(isOneOff(id) && holdsFile(created, id))
  const changed = edits.filter(({ id, role, lines }) => role === 'source' && lines > 0 && isCode(id))
  return { files: changed.map(({ id }) => id), lines: changed.reduce((sum, { lines }) => sum + lines, 0) }
}

export const checksOf = ({ scope }: Run): CheckKind[] => scope?.checks ?? []

const codeRunsSince = ({ runs }: Ledger, step: number): Run[] => runs.filter(run => run.scope && run.step >= step)

/** The runs of code since the last source edit. */
export const freshRuns = (ledger: Ledger): Run[] => codeRunsSince(ledger, lastEdit(ledger, 'source')?.codeStep ?? 0)

/** The runs of code that bear on this turn, outdated or not. */
export const currentRuns = (ledger: Ledger): Run[] => codeRunsSince(ledger, ledger.settledAt)

export const lastCheck = ({ runs }: Ledger): Run | undefined => runs.findLast(run => checksOf(run).length > 0)

/** The user corrected the agent, and nothing was edited since. */
export const isAfterCorrection = ({ correctedAt, edits }: Ledger): boolean =>
  correctedAt !== undefined && edits.every(({ step }) => step <= correctedAt)

export const runsOwnScript = ({ created }: Ledger, { execution }: Act): boolean =>
  execution?.scripts.some(path => holdsFile(created, path)) ?? false

const operands = (label: string): string[] => label.split(' ').filter(word => !word.startsWith('-'))

export const namesAll = (label: string, other: string): boolean =>
  operands(other).every(word => operands(label).includes(word))

/** `pytest a.py` and `pytest -q` may be the same attempt; `pytest a.py` and `pytest b.py` are not. */
const isSameAttempt = (run: Run, act: Act): boolean =>
  run.situation === act.situation && (namesAll(run.label, act.label) || namesAll(act.label, run.label))

/** The failure that this act tries again. Ask before recording it. */
export const failureBefore = ({ runs }: Ledger, act: Act): Run | undefined =>
  isCommand(act) ? runs.findLast(run => run.failures > 0 && isSameAttempt(run, act)) : undefined

/** Whether an act's success shows that a failure is over, under whichever command. */
export function cures(act: Act, failure: Pick<Run, 'situation' | 'label' | 'scope'>): boolean {
  const { execution } = act
  if (failure.scope?.checks[0]) return execution?.result === 'passed' && coversFailure(execution.scope, failure.scope)
  return act.outcome === 'ok' && failure.situation === act.situation && namesAll(failure.label, act.label)
}

function recordEdit({ step, edits }: Ledger, { path: id, role, cosmetic, lines = UNKNOWN_LINES }: FileEdit): void {
  const earlier = edits.find(edit => edit.id === id) ?? { codeStep: 0, lines: 0 }
  const { codeStep, lines: sum } = cosmetic ? earlier : { codeStep: step, lines: earlier.lines + lines }
  remember(edits, { id, role, step, codeStep, lines: sum }, 24)
}

function learnChecks({ knownChecks }: Ledger, checks: KnownCheck[]): void {
  for (const check of checks) if (!knownChecks.some(({ id }) => id === check.id)) knownChecks.push(check)
}

/** Notes the checks that a user's message or the project's instructions name. */
export const recordKnownChecks = (ledger: Ledger, text: string): void => learnChecks(ledger, checksNamedIn(text))

function recordFiles(ledger: Ledger, { reads, edits, removes, execution }: Act): void {
  const { created, read } = ledger
  for (const id of reads) if (!holdsFile(created, id)) remember(read, { id })
  for (const edit of edits) {
    if (edit.whole && !holdsFile(read, edit.path) && !holdsFile(ledger.edits, edit.path))
      remember(created, { id: edit.path })
    recordEdit(ledger, edit)
  }
  const probes = [...(execution?.scripts ?? []), ...removes].filter(path => holdsFile(created, path))
  for (const edit of ledger.edits) {
    if ((edit.role === 'source' ? probes : removes).some(path => isSameFile(path, edit.id))) edit.role = 'scratch'
  }
  for (const path of removes) {
    // A loose file that was never read is most often an old script of the agent's own.
    const isProjects = !holdsFile(created, path) && (!isLoose(path) || holdsFile(read, path))
    if (isProjects && !isOutside(path) && isCodeOf('source', path)) recordEdit(ledger, { path, role: 'source' })
  }
}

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

function addRun(ledger: Ledger, run: Run): void {
  const { runs } = ledger
  // Checks matter longest, so other runs make room first.
  if (runs.push(run) > MAX_RUNS)
    runs.splice(
      Math.max(
        0,
        runs.slice(0, -4).findIndex(each => !checksOf(each)[0]),
      ),
      1,
    )
}

function recordRun(ledger: Ledger, act: Act): void {
  const { situation, label, error, execution, fingerprints } = act
  const earlier = failureBefore(ledger, act)
  const isOwn = runsOwnScript(ledger, act)
  // A probe whose test was skipped may be a probe of skipping.
  const result = isOwn && act.outcome === 'empty' ? 'passed' : resultOf(ledger, act)
  const scope = execution?.scope
  // A failure of the old code says nothing against a pass of the new, and nor does a guess against a failure.
  const outranking =
    ledger.isReverted && result === 'failed-before'
      ? 'passed'
      : execution?.isUnsure && result === 'flaky'
        ? 'failed'
        : undefined
  if (freshRuns(ledger).some(run => run.result === outranking && run.scope && scope && covers(run.scope, scope))) return
  // A check that ran is a better name for its kind than any that was read of.
  if (act.kind === 'check' && result !== 'never-ran' && !isOwn && scope?.checks[0])
    remember(ledger.knownChecks, { id: scope.checks[0], label })
  // A run stays until one that covers it: a pass of one file does not undo the failure of all.
  const isReplaced = (run: Run): boolean => {
    if (result === 'never-ran' && run.result !== result) return false
    if (!run.scope?.checks[0]) return run.situation === situation && (run.failures === 0 || run === earlier)
    if (!scope) return run === earlier
    return covers(scope, run.scope) && (result === 'passed' || run.situation === situation)
  }
  ledger.runs = ledger.runs.filter(run => !isReplaced(run))
  // The count moves to the new run. Callers still hold the old one, so it is copied.
  if (earlier && ledger.runs.includes(earlier)) ledger.runs[ledger.runs.indexOf(earlier)] = { ...earlier, failures: 0 }
  const failures = isFailure(act.outcome) ? (earlier?.failures ?? 0) + 1 : 0
  if (!execution && failures === 0) return
  const step = execution?.isOutdated ? (lastEdit(ledger, 'source')?.codeStep ?? 1) - 1 : ledger.step
  const line = isCommand(act) ? act.line : label
  const caveat = isOwn ? execution?.caveat : undefined
  // Waiting or a longer limit may cure a timeout or a missing service, so a later pass is not luck.
  const setup = act.outcome === 'timeout' || act.missing ? undefined : execution?.setup
  addRun(ledger, {
    situation,
    label,
    line,
    error,
    call: fingerprints.call,
    step,
    scope,
    setup,
    result,
    failures,
    isOwn,
    caveat,
  })
}

export function recordAct(ledger: Ledger, act: Act): void {
  const { kind, outcome, label, execution } = act
  const step = ++ledger.step
  recordFiles(ledger, act)
  if (act.edits.some(changesSource))
    Object.assign(ledger, { isReverted: false, uncheckedEdits: ledger.uncheckedEdits + 1 })
  if (act.reverts) ledger.isReverted = true
  if (outcome === 'denied') ledger.denied = act.situation
  if (!isFailure(outcome)) {
    if ((kind === 'run' || (kind === 'wait' && act.runsFirst)) && act.edits.length === 0)
      remember(ledger.commands, { id: label, step }, MAX_COMMANDS)
    if (kind === 'other' || kind === 'delegate' || kind === 'ask') ledger.unseen = { what: `\`${label}\``, step }
  }
  const onlyTests = kind === 'check' && act.execution.scope.checks.includes('test')
  const looks = kind === 'read' || kind === 'search' || kind === 'plan' || (kind === 'wait' && !act.runsFirst)
  if (act.edits.length + act.removes.length > 0 || act.reverts || !(looks || onlyTests)) ledger.changedAt = step
  learnChecks(ledger, act.reveals ?? [])
  if (kind === 'check') ledger.running = outcome === 'pending' ? label : undefined
  if (outcome === 'pending') return
  if (isCommand(act) || kind === 'edit') ledger.hasJustFailed = isFailure(outcome)
  if (isCommand(act) || execution) recordRun(ledger, act)
  if (!execution) return
  ledger.wins = isFailure(outcome) ? 0 : ledger.wins + Number(kind === 'check' && outcome === 'ok')
  if (!execution.isOutdated) ledger.uncheckedEdits = 0
  // A comparison with the old code is one run long.
  ledger.isReverted = false
}

/** Takes someone's word that checks passed: the user's, or a subagent's when its calls were not seen. */
export function recordReport(ledger: Ledger, checks: CheckKind[]): void {
  if (checks.length === 0) return
  const scope = scopeOfChecks(checks)
  ledger.runs = ledger.runs.filter(run => !run.scope || !covers(scope, run.scope))
  const report = { situation: 'report', label: 'report', line: '', call: 0, failures: 0, isOwn: false }
  addRun(ledger, { ...report, scope, result: 'passed', step: ledger.step })
}

export function recordUserMessage(ledger: Ledger, isCorrection: boolean): void {
  ledger.unseen = { what: 'a message from the user', step: ledger.step }
  ledger.changedAt = ledger.step + 1
  if (isCorrection) ledger.correctedAt = ledger.step
}

export function recordTurnEnd(ledger: Ledger): void {
  ledger.turnStart = ledger.step
  for (const edit of ledger.edits) edit.lines = 0
  ledger.settledAt = lastEdit(ledger, 'source')?.codeStep ?? 0
  ledger.isReverted = false
}
