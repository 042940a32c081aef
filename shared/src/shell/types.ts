import type { FileChange } from '../events/types.ts'

export interface Invocation {
  /** The bare name in lower case, such as `pytest`. */
  program: string
  /** The name as typed, such as `./scripts/check.sh`. */
  path: string
  args: string[]
}

export interface ShellChange extends Omit<FileChange, 'path'> {
  /** Absent when the command line does not name the file, as with `git apply fix.diff`. */
  path?: string
  /** `output` is a redirection or `tee`, `copy` is also a move, and `edit` is any other change to the file. */
  by: 'output' | 'copy' | 'edit'
}

/** Where a command stands in its line. */
export interface Place {
  /** Files that its output is redirected to. */
  outputs: { path: string; appends: boolean }[]
  /** It reads another command's output. */
  filters: boolean
  /** Started with `&`. */
  detached: boolean
  /** Its failure would not be the command line's: a pipe, `;` or `||` follows. */
  exitHidden: boolean
  /** Inside a loop. */
  loops: boolean
  /** Inside another command's words, as in `$(…)`. */
  substituted: boolean
}

/** A command as a parser finds it, before wrappers are taken off. Without words it only sets variables. */
export interface ParsedCommand extends Place {
  words: string[]
  /** The variables that the line sets for it. */
  env: Record<string, string>
  /** Its heredoc or here-string. */
  input?: string
}

/** One program that a command line runs, with its wrappers taken off. */
export interface Command extends Invocation, Omit<ParsedCommand, 'words'> {
  /** What it runs behind, outermost first: `sudo`, `npx`, `bash -c`. Each has all its own arguments. */
  wrappers: Invocation[]
  /** Where the call and each `cd` have put it, if anywhere. Its paths are as typed, so they start from here. */
  folder?: string
  reads: string[]
  changes: ShellChange[]
  removes: string[]
}
