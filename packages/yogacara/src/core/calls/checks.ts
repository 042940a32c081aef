// Which checks a command runs, by the toolchain table.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import type { Command, Invocation } from '@dsh-mind/shared/shell/types'

import { FORMATTERS, INTERPRETERS, knownCommands, RUNS_MANY_TASKS, TASK_RUNNERS } from '../toolchains/lookup.ts'
import { checksOfTask, isChoreTask } from '../toolchains/tasks.ts'
import type { CheckKind } from '../toolchains/types.ts'

const ASKS = pattern(/^(?:--?version|-V|--help|-h)$/, '-V', '-v')
const NO_RUN = pattern(/^--(?:co|collect-?only|list[\w-]*|fixtures|markers|init|showConfig|dry-run)$/, '--co', '--cov')
const SKIPS_TESTS = pattern(/-D(?:skipTests|maven\.test\.skip)(?!=false)|(?:-x|--exclude-task) test\b/, '-x test', '-x')
const BEFORE_VALUE = /^(?:-[CFfwxp]|-pl|--(?:filter|workspace|prefix|dir|cwd|file|package|project|scope)|workspace)$/
const TEST_SCRIPT = pattern(
  /(?:^|[/._-])(?:run_?)?(?:tests?|specs?)(?:[._-][^/]*)?$|(?:^|\/)(?:tests?|\.ci)\//i,
  ['bin/test', 'run_tests.sh'],
  'latest.py',
)
const SAME_PROGRAM: Record<string, string> = { gradlew: 'gradle', mvnw: 'mvn', gmake: 'make' }

export interface Check {
  /** Empty for a chore of a toolchain, such as `make clean`. */
  kinds: CheckKind[]
  toolchain: string
  /** The arguments that say what to check. */
  args: string[]
}

const firstOperand = (args: string[]): number =>
  args.findIndex(
    (arg, index) => !arg.startsWith('-') && !/^--(?:import|require|loader|tsconfig)$/.test(args[index - 1] ?? ''),
  )

/** The code of `python -c`, `node -e` or a heredoc. */
export function inlineCodeOf({ program, args, input }: Command): string | undefined {
  if (!INTERPRETERS.has(program)) return undefined
  const first = firstOperand(args)
  if (first < 0) return input
  return /^(?:-[cepr]|--eval)$/.test(args[first - 1] ?? '') ? args[first] : undefined
}

/** The file that an interpreter is given, or the program itself when it is called by its path. */
export function scriptOf(command: Command): string | undefined {
  if (!INTERPRETERS.has(command.program))
    return /^[\w.-]+[/\\]|\.(?:sh|py|ps1)$/.test(command.path) ? command.path : undefined
  const operands = inlineCodeOf(command) === undefined ? command.args.slice(firstOperand(command.args)) : []
  return operands.find(word => /^(?!-).*[./\\]/.test(word))
}

/** The tasks that a task runner is given, past its options and `run`. */
export function tasksOf({ program, args }: Pick<Invocation, 'program' | 'args'>): string[] {
  const own = args.includes('--') ? args.slice(0, args.indexOf('--')) : args
  const tasks = own.filter(
    (arg, index) =>
      !/^(?:[-+]|\d+$|(?:run(?:-script)?|task|workspaces?|foreach)$)|=/.test(arg) &&
      !BEFORE_VALUE.test(own[index - 1] ?? ''),
  )
  return tasks.slice(0, RUNS_MANY_TASKS.has(SAME_PROGRAM[program] ?? program) ? 5 : 1)
}

function checkByName(program: string, args: string[]): Check | undefined {
  const known = knownCommands(program, args)
  if (known[0]) {
    const { toolchain, words } = known[0]
    const kinds = known.flatMap(({ kind }) => (kind === 'none' ? [] : [kind]))
    return { kinds, toolchain, args: args.filter(arg => !words.includes(arg)) }
  }
  const formatter = FORMATTERS.get(program)
  if (formatter)
    return { kinds: args.some(arg => /^(?:--check|-l$)/.test(arg)) ? ['lint'] : [], toolchain: formatter, args }
  const toolchain = TASK_RUNNERS.get(program)
  if (!toolchain) return undefined
  const tasks = tasksOf({ program, args })
  if (program === 'make' && tasks.length === 0) return { kinds: ['build'], toolchain, args: [] }
  const kinds = [...new Set(tasks.flatMap(checksOfTask))]
  if (kinds.length === 0 && !(tasks.length > 0 && tasks.every(isChoreTask))) return undefined
  return { kinds, toolchain, args: args.filter(arg => !tasks.includes(arg) && !/^run(?:-script)?$/.test(arg)) }
}

function checkByScript(command: Command): Check | undefined {
  const script = scriptOf(command)
  if (!script || /\.(?:json|ya?ml|toml|md|txt)$/.test(script)) return undefined
  const path = script.replaceAll('\\', '/').slice(-200)
  const name = path.slice(path.lastIndexOf('/') + 1)
  const stem = name.replace(/\.\w+$/, '')
  const args = command.args.slice(command.args.indexOf(script) + 1)
  const named = checkByName(TASK_RUNNERS.has(name) ? name : stem, args)
  if (named?.kinds[0]) return named
  const kinds = TEST_SCRIPT.test(path) ? ['test' as const] : /^[a-z-]+$/.test(stem) ? checksOfTask(stem) : []
  // A loose `check.py` is a probe, where `scripts/check.sh` is the project's way to run every check.
  const isProbe = kinds.length > 1 && INTERPRETERS.has(command.program) && !/[^.]\//.test(path)
  if (kinds.length === 0 || isProbe || isChoreTask(stem)) return undefined
  // `test_sum.py` runs itself, and `run_tests.py` runs others.
  const runsOthers = /^(?:run[_-]?)?(?:all[_-]?)?(?:tests?|specs?)$/.test(stem) || !kinds.includes('test')
  return {
    kinds: [...kinds],
    toolchain: INTERPRETERS.get(command.program) ?? 'any',
    args: runsOthers ? args : [script],
  }
}

/** Whether it only asks for help or a version. `ctest -V` is verbose, and `psql -h` takes a host. */
export const onlyAsks = ({ program, args }: Command): boolean =>
  args.includes('--help') || (ASKS.test(args.at(-1) ?? '') && program !== 'ctest')

/** Nothing for a command that no toolchain knows. */
export function checkOf(command: Command): Check | undefined {
  const { program, args } = command
  if (onlyAsks(command)) return undefined
  const check = checkByName(SAME_PROGRAM[program] ?? program, args) ?? checkByScript(command)
  if (check && args.some(arg => NO_RUN.test(arg))) return { ...check, kinds: [] }
  return check?.kinds[0] && SKIPS_TESTS.test(args.join(' ')) ? { ...check, kinds: ['build'] } : check
}
