export type CheckKind = 'test' | 'build' | 'types' | 'lint'

/** `wait` is sleeping or polling; `run` is any command that is none of the others. */
export type ActKind = 'read' | 'search' | 'edit' | 'check' | 'run' | 'wait' | 'plan' | 'ask' | 'delegate' | 'other'

/** `empty` is a search that found nothing; `pending` is a background job that has not ended. */
export type Outcome = 'ok' | 'failed' | 'empty' | 'denied' | 'timeout' | 'pending'

export interface FileEdit {
  path: string
  role: 'source' | 'test' | 'doc' | 'scratch'
  /** The whole file was written, so its content is the agent's own. */
  whole?: boolean
  /** Only comments, debug prints, quotes or blank lines changed. */
  cosmetic?: boolean
  /** How the edit made a test easier to pass. */
  loosens?: Loosening
}

/** A test was skipped, an assertion was dropped or made vague, or an expected value was changed. */
export type Loosening = 'skip' | 'drop' | 'refit'

/** Hashes that tell a repeat from something new, without keeping any text. */
export interface Marks {
  call: number
  /** The output without what changes by itself; 0 when there was none. */
  result: number
  /** The lines that report a failure, without times, addresses and line numbers. */
  fault?: number
}

/** What one tool call, or the end of a background job, came to. All its text is masked and short. */
export interface Act {
  kind: ActKind
  check?: CheckKind
  /** Read from the output too, since pipes and wrappers hide exit codes. */
  outcome: Outcome
  /** The stable key of a seed, such as `bash:pytest`. */
  situation: string
  /** How a warning quotes the call, such as `pytest -q`. */
  label: string
  /** The whole command line of a run, when it says more than the label. */
  line?: string
  /** The most telling line of a failure. */
  error?: string
  /** Files changed, by a tool or through the shell. */
  edits: FileEdit[]
  /** Files read. */
  reads: string[]
  marks?: Marks
  /** Every kind of check that the call ran after its own edits, or that its output shows to have passed. */
  checks?: CheckKind[]
  /** Its checks passed, and a later command of the line failed. */
  failedAfterChecks?: boolean
  /** It ran only the tests that it names. */
  isPartial?: boolean
  /** It told the test runner to take what it finds as the new snapshots. */
  updatesSnapshots?: boolean
  /** It is a wait, but ran something before it slept. */
  runsFirst?: boolean
  /** It ran code, after its own edits: weaker support than a check, but support. */
  exercises?: boolean
  /** It failed before it could try anything: a missing program, or no test to run. */
  neverRan?: boolean
  /** The first and last line of a partial read. */
  lines?: [number, number]
  /** The line in which a script that succeeded says that it skipped or faked something. */
  caveat?: string
  /** It ran code that ended well and printed something, but no word of success. */
  isInconclusive?: boolean
  /** The scripts that it ran. */
  scripts?: string[]
  /** Files that it deleted. */
  removes?: string[]
  /** It put the source back as it was, as `git stash` does to compare with the old code. */
  reverts?: boolean
  /** It only listed names in a folder. */
  lists?: boolean
}
