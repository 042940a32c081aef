// The session's edits and runs, from which claims, coasting, feelings and lessons are all judged.
// ledger-record.ts writes it.
import { UNNAMED_FILES } from './calls/edits.ts'
import { holdsFile, isCodeFile, isConfig, isDeployment, isOneOff, isPresentation, toolchainOf } from './calls/paths.ts'
import { coversFailure } from './calls/scope.ts'
import { type Act, type FileEdit, isCommand, type KnownCheck, type Scope } from './calls/types.ts'
import type { CheckKind } from './toolchains/types.ts'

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

/** This turn's change to the project's own code. Config, styles, data, probes, one-off scripts and copies are left out. */
export function changeOfTurn({ edits, created }: Ledger): { files: string[]; lines: number } {
  const isCode = (id: string): boolean =>
    (isCodeFile(id) || id.endsWith(UNNAMED_FILES)) &&
    !isConfig(id) &&
    !isPresentation(id) &&
    !(isOneOff(id) && holdsFile(created, id))
  const changed = edits.filter(({ id, role, lines }) => role === 'source' && lines > 0 && isCode(id))
  return { files: changed.map(({ id }) => id), lines: changed.reduce((sum, { lines }) => sum + lines, 0) }
}

export const checksOf = ({ scope }: Run): CheckKind[] => scope?.checks ?? []

const codeRunsSince = ({ runs }: Ledger, step: number): Run[] => runs.filter(run => run.scope && run.step >= step)

/** The runs of code since the last source edit. */
export const freshRuns = (ledger: Ledger): Run[] => codeRunsSince(ledger, lastEdit(ledger, 'source')?.codeStep ?? 0)

/** The runs of code that bear on this turn, outdated or not. */
export const currentRuns = (ledger: Ledger): Run[] => codeRunsSince(ledger, ledger.settledAt)

/** Styles and CI files do not change how a check ends, nor does code that another toolchain has checked since. */
function bearsOn({ runs }: Ledger, { id, codeStep }: Edit, { scope }: Run): boolean {
  const toolchain = toolchainOf(id)
  const isCheckedApart =
    toolchain !== scope?.toolchain &&
    runs.some(run => run.step >= codeStep && run.result === 'passed' && toolchain && run.scope?.toolchain === toolchain)
  return !isCheckedApart && !isPresentation(id) && !isDeployment(id)
}

/** The passes of this turn that only edits beside the point have followed. */
export const standingPasses = (ledger: Ledger): Run[] =>
  currentRuns(ledger).filter(
    run =>
      run.result === 'passed' &&
      !ledger.edits.some(edit => edit.role === 'source' && edit.codeStep > run.step && bearsOn(ledger, edit, run)),
  )

export const lastCheck = ({ runs }: Ledger): Run | undefined => runs.findLast(run => checksOf(run).length > 0)

/** The user corrected the agent, and nothing was edited since. */
export const isAfterCorrection = ({ correctedAt, edits }: Ledger): boolean =>
  correctedAt !== undefined && edits.every(({ step }) => step <= correctedAt)

export const runsOwnScript = ({ created }: Ledger, { execution }: Act): boolean =>
  execution?.scripts.some(path => holdsFile(created, path)) ?? false

const operands = (label: string): string[] => label.split(' ').filter(word => !word.startsWith('-'))

const namesAll = (label: string, other: string): boolean =>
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
