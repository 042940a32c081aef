export type CheckKind = 'test' | 'build' | 'types' | 'lint'

/** `wait` is sleeping or polling; `run` is any command that is none of the others. */
export type ActKind = 'read' | 'search' | 'edit' | 'check' | 'run' | 'wait' | 'plan' | 'ask' | 'delegate' | 'other'

/** `empty` is a search that found nothing; `pending` is a background job that has not ended. */
export type Outcome = 'ok' | 'failed' | 'empty' | 'denied' | 'timeout' | 'pending'

export interface FileEdit {
  path: string
  role: 'source' | 'test' | 'doc' | 'scratch'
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
  /** The most telling line of a failure. */
  error?: string
  /** Files changed, by a tool or through the shell. */
  edits: FileEdit[]
  /** Files read. */
  reads: string[]
}
