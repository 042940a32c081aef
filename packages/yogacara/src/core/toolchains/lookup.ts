// The toolchain table, indexed for its readers.
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { TOOLCHAINS } from './table.ts'
import type { CheckKind, Toolchain } from './types.ts'

type List = Exclude<
  keyof Toolchain,
  'passed' | 'failed' | 'noTests' | 'emptyPackage' | 'failingTest' | 'projectFiles' | 'examples'
>

/** Each item of a column, with the name of its row. */
const column = (list: List): [item: string, toolchain: string][] =>
  Object.entries(TOOLCHAINS).flatMap(
    ([name, row]) => row[list]?.split(',').map((item): [string, string] => [item, name]) ?? [],
  )

export const EXTENSIONS = new Map(column('extensions'))
export const INTERPRETERS = new Map(column('interpreters'))
export const FORMATTERS = new Map(column('formatters'))
export const RUNS_MANY_TASKS = new Map(column('runsTasks'))
export const TASK_RUNNERS = new Map([...column('runsTask'), ...RUNS_MANY_TASKS])

export const PROJECT_FILES = new Map(Object.values(TOOLCHAINS).flatMap(row => Object.entries(row.projectFiles ?? {})))

export interface KnownCommand {
  program: string
  words: string[]
  kind: CheckKind | 'none'
  toolchain: string
}

const COMMANDS = (['test', 'build', 'lint', 'types', 'none'] as const).flatMap(kind =>
  column(kind).map(([command, toolchain]): KnownCommand => {
    const [program = '', ...words] = command.split(' ')
    return { program, words, kind, toolchain }
  }),
)

/** The longest entries that a command matches. */
export function knownCommands(program: string, args: readonly string[]): KnownCommand[] {
  const matches = COMMANDS.filter(known => known.program === program && known.words.every(word => args.includes(word)))
  return matches.filter(({ words }) => matches.every(other => other.words.length <= words.length))
}

const linesOf = (verdict: 'passed' | 'failed' | 'noTests' | 'emptyPackage' | 'failingTest'): RegExp =>
  anyOf(Object.values(TOOLCHAINS).flatMap(row => row[verdict] ?? []))

/** A task may run any toolchain, so every output is read with the lines of all. */
export const RUNNER_LINES = {
  passed: linesOf('passed'),
  failed: linesOf('failed'),
  noTests: linesOf('noTests'),
  emptyPackage: linesOf('emptyPackage'),
  failingTest: linesOf('failingTest'),
}

const PLAIN_WORDS = new Map(column('notClaimWords'))

/** The names by which a reply may speak of a kind of check, such as `rspec` or `cargo check`, in lower case. */
export const claimWords = (kind: CheckKind): string[] =>
  column(kind).flatMap(([command]) => (PLAIN_WORDS.has(command) ? [] : [command]))
