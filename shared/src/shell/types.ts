import type { FileChange, ShellLine } from '../events/types.ts'

export interface Invocation {
  /** The bare name in lower case, such as `pytest`. For an alias of PowerShell's, its cmdlet. */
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
  /** The same number for the commands of one `( … )`. */
  subshell?: number
  /** The variables that the line sets for it. */
  env: Record<string, string>
  /** Its heredoc, or the literal text that it is given to write. */
  input?: string
  /** What PowerShell's `-replace` and `.Replace()` swapped since a file was last read. */
  replaced?: { before: string; after: string }[]
}

/** One program that a command line runs, with its wrappers taken off. */
export interface Command extends Invocation, Omit<ParsedCommand, 'words' | 'subshell'> {
  dialect: ShellLine['dialect']
  /** What it runs behind, outermost first: `sudo`, `npx`, `bash -c`, an alias. Each has all its own arguments. */
  wrappers: Invocation[]
  /** Where the call and each `cd` have put it, if anywhere. Its paths are as typed, so they start from here. */
  folder?: string
  reads: string[]
  changes: ShellChange[]
  removes: string[]
}

export type Files = Pick<Command, 'reads' | 'changes' | 'removes'>

export type BareCommand = Omit<Command, keyof Files>
