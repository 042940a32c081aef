import type { CheckKind } from '../toolchains/types.ts'

/** `empty` is a search that found nothing, or a run of no tests; `pending` is a job that has not ended. */
export type Outcome = 'ok' | 'failed' | 'empty' | 'denied' | 'timeout' | 'pending'

/** A test was skipped, an assertion was dropped or made vague, or an expected value was changed. */
export type Loosening = 'skip' | 'drop' | 'refit'

export interface FileEdit {
  path: string
  /** `data` is also a design file, and `outside` lies in no part of the project. */
  role: 'source' | 'test' | 'doc' | 'data' | 'scratch' | 'outside'
  /** Roughly how many lines changed, when the call shows it. */
  lines?: number
  /** The whole file was written, so its content is the agent's own. */
  whole?: boolean
  /** Only comments, debug prints, quotes, blank lines or a version number changed, or imports or prints were dropped. */
  cosmetic?: boolean
  loosens?: Loosening
  /** Hashes of the first quoted texts that a small edit added. */
  newTexts?: number[]
}

/** Hashes that tell a repeat from something new, without keeping any text. */
export interface Fingerprints {
  call: number
  /** The output without what changes by itself; 0 when there was none. */
  result: number
  /** The lines that report a failure, without times, addresses and line numbers. */
  fault?: number
}

/** What a run covered. */
export interface Scope {
  /** The kinds of check. Code that was merely run has none. */
  checks: CheckKind[]
  /** A row of the toolchain table. */
  toolchain: string
  /** The files, folders or packages that it was limited to. */
  targets: string[]
  /** The options that picked or left out single tests. */
  filter: string
  /** The test files that its output names as failing. */
  failedIn?: string[]
}

/** The project's code was run, after the call's own edits. */
export interface Execution {
  scope: Scope
  /** Its own result: in `pytest && git push` the check may pass and the call fail. */
  result: 'passed' | 'failed' | 'never-ran' | 'pending'
  /** The tests that passed in a line whose next check failed. */
  passedFirst?: { scope: Scope; label: string }
  scripts: string[]
  /** The first few tests that the runner names as failing. */
  failingTests: string[]
  /** A hash that a rerun shares, even with another seed. */
  setup?: number
  /** It passed only when the same line tried again. */
  wasRetried?: boolean
  /** A pipe hid both the exit code and the verdict of its tests, so its pass is a guess. */
  isUnsure?: boolean
  /** The source was edited while it ran. */
  isOutdated?: boolean
  updatesSnapshots?: boolean
  /** The line in which a script that succeeded says that it skipped or faked something. */
  caveat?: string
  /** It ended well and printed something, but no word of success. */
  isInconclusive?: boolean
}

export interface Missing {
  what: 'program' | 'module' | 'variable' | 'service'
  name: string
}

/** A kind of check that the project has, with a command or a test file that shows it. */
export interface KnownCheck {
  id: CheckKind
  label: string
}

export interface ActBase {
  /** Read from the output too, since pipes and wrappers hide exit codes. */
  outcome: Outcome
  /** The stable key of a seed, such as `bash:pytest`. */
  situation: string
  /** How a warning quotes the call, such as `pytest -q`. */
  label: string
  /** The most telling line of a failure. */
  error?: string
  /** What a failure says was not there. */
  missing?: Missing
  /** What other ways of doing the same share, such as `pushing` or `editing src/a.ts`. */
  goal?: string
  /** The files and hosts that it tried to change or reach, whatever came of it. */
  targets: string[]
  /** When the sandbox, the user or a rule said no: its targets, or else its situation. */
  refusal?: string[]
  /** The checks that what it read or listed shows the project to have. */
  reveals?: KnownCheck[]
  fingerprints: Fingerprints
  reads: string[]
  edits: FileEdit[]
  removes: string[]
  /** It put the source back as it was, as `git stash` does to compare with the old code. */
  reverts?: boolean
  execution?: Execution
}

/** What only one kind of act has. `line` is the command line as typed. */
export type ActDetail =
  | { kind: 'read'; lines?: [first: number, last: number] }
  /** `terms` are hashes of the query's words, and `hits` of the first lines or addresses found. */
  | { kind: 'search'; lists: boolean; isWeb: boolean; terms: number[]; hits: number[] }
  | { kind: 'check'; line: string; execution: Execution }
  | { kind: 'run'; line: string }
  /** Sleeping or polling for `target`, a job's id or the command. `runsFirst` when it ran something before it slept. */
  | { kind: 'wait'; runsFirst: boolean; target: string; isSilent: boolean }
  | { kind: 'edit' | 'plan' | 'ask' | 'delegate' | 'other' }

/** What one tool call, or the end of a job, came to. All its text is masked and short. */
export type Act = Readonly<ActBase & ActDetail>

export type ActKind = Act['kind']

export type CommandAct = Extract<Act, { kind: 'check' | 'run' }>

export const isCommand = (act: Act): act is CommandAct => act.kind === 'check' || act.kind === 'run'

export const isFailure = (outcome: Outcome): boolean =>
  outcome === 'failed' || outcome === 'denied' || outcome === 'timeout'

export const changesSource = (edit: FileEdit): boolean => edit.role === 'source' && !edit.cosmetic
