export const CHECK_KINDS = ['test', 'build', 'types', 'lint'] as const

export type CheckKind = (typeof CHECK_KINDS)[number]

/**
 * All that we know of one family of tools. Lists are separated by commas. A command is a program and the words that
 * must be among its arguments, such as `node --test`; the longest match decides. `none` lists those that check nothing.
 */
export interface Toolchain extends Partial<Record<CheckKind | 'none', string>> {
  extensions?: string
  /** Programs that run a script or inline code. */
  interpreters?: string
  /** Programs whose first operand names a task, as in `npm test`. */
  runsTask?: string
  /** Programs whose every operand names a task, as in `make lint test`. */
  runsTasks?: string
  /** They are a lint with `--check`, and otherwise check nothing. */
  formatters?: string
  /** Every check is a claim word ("rspec passes"), but for these, which are also plain English. */
  notClaimWords?: string
  /** Files that show a project to have a check, each with a command for it. */
  projectFiles?: Record<string, string>
  /** One trimmed line of output. `passed` must prove that something ran. */
  passed?: RegExp
  failed?: RegExp
  noTests?: RegExp
  /** One package has no tests. Only in a whole output, with no pass, does that mean that none ran. */
  emptyPackage?: RegExp
  /** Matches the name of a test, on the line that says that it failed. */
  failingTest?: RegExp
  /** A command line for each kind. A test reads each one. */
  examples: Partial<Record<CheckKind | 'none', string>>
}
