import { type Command, operandsOf } from './shell.ts'
import type { CheckKind } from './types.ts'

export const CHECK_KINDS: CheckKind[] = ['test', 'build', 'types', 'lint']

const PROGRAMS: Record<CheckKind, string> = {
  test: 'pytest unittest nose2 nosetests tox nox doctest behave jest vitest mocha ava tap jasmine karma rspec cucumber phpunit pest ctest bats prove gotestsum busted invoke-pester',
  build:
    'javac kotlinc scalac gcc g++ cc c++ clang clang++ rustc swiftc ghc gfortran ninja msbuild xcodebuild webpack rollup esbuild tsup py_compile compileall build sphinx-build pdflatex latexmk',
  types: 'tsc tsgo vue-tsc svelte-check mypy pyright basedpyright pyre pytype ty flow srb phpstan psalm dialyzer',
  lint: 'eslint oxlint biome stylelint tslint ruff flake8 pylint pyflakes pycodestyle bandit golangci-lint staticcheck rubocop shellcheck hadolint yamllint markdownlint actionlint clang-tidy cppcheck ktlint detekt swiftlint phpcs luacheck pre-commit',
}
const KIND_OF_PROGRAM = new Map(CHECK_KINDS.flatMap(kind => PROGRAMS[kind].split(' ').map(name => [name, kind])))

/** Programs whose operands name tasks. */
const TASK_RUNNERS = new Set(
  'npm pnpm yarn bun deno make gmake just task rake rails turbo nx lerna mvn mvnw gradle gradlew sbt ant lein mill cargo go dotnet swift zig dart flutter mix rebar3 stack cabal dune bazel bazelisk buck2 meson composer playwright cypress ng next nuxt vite astro hatch django django-admin manage.py setup.py terraform gleam crystal nimble dub forge hardhat mkdocs jekyll'.split(
    ' ',
  ),
)
const INTERPRETERS = new Set('python node tsx ts-node deno bun ruby perl php java rscript julia lua pypy'.split(' '))
const FORMATTERS = new Set('prettier black isort oxfmt gofmt rustfmt clang-format'.split(' '))

const TASKS: [RegExp, CheckKind[]][] = [
  [/^(?:type-?check|check[:_-]types?|types|tsc|mypy|pyright|analyze)\b/, ['types']],
  [/^(?:lint|clippy|vet|credo|checkstyle|spotlesscheck|ktlintcheck|(?:fmt|format)[:_-]check)/, ['lint']],
  [/(?:^|[:_-])(?:(?:unit|integration|run|nex|c)?tests?|spec|e2e|coverage)(?:$|[:_-]|[a-z]*test$)|^t$/, ['test']],
  [/^(?:build|compile|assemble|package|all)|:(?:build|compile)/, ['build']],
  [/^(?:check|verify|validate|ci|precommit)(?:$|[:_-])/, CHECK_KINDS],
]
const NOT_A_TASK = /^(?:install|i|add|remove|uninstall|view|info|why|ls|list|init|new|create|get|mod|update|help)$/
const NO_RUN = /^(?:--version|--help|-h|-version|--collect-only|--co|--list|--listTests|--init|--showConfig|--dry-run)$/
const SKIPS_TESTS = /(?:^| )(?:-D(?:skipTests|maven\.test\.skip)|(?:-x|--exclude-task) test\b)/
const SELECTOR =
  /^(?:-k|-t|-run|--(?:grep|filter|tests|testNamePattern|lf|last-failed)|-Dtest)(?:=|$)|::|\.(?:py|rb|exs|php|(?:test|spec)\.\w+)$/
const UPDATE_FLAG = /^--(?:update-?snapshots?|snapshot-update)$/i
const TEST_SCRIPT = /(?:^|[._-])(?:run_?)?(?:tests?|specs?)(?:[._-]|$)/i

/** The file that an interpreter is given, or the program itself when it is called by its path. */
export function scriptOf(command: Command): string | undefined {
  if (!INTERPRETERS.has(command.program))
    return /^[\w.-]+[/\\]|\.(?:sh|py|ps1)$/.test(command.path) ? command.path : undefined
  return inlineCodeOf(command) === undefined ? operandsOf(command).find(word => /[./]/.test(word)) : undefined
}

/** The code of `python -c`, `node -e` or a heredoc. */
export function inlineCodeOf({ program, args, input }: Command): string | undefined {
  if (!INTERPRETERS.has(program)) return undefined
  const flag = args.findIndex(arg => /^(?:-[cepr]|--eval)$/.test(arg))
  const isFirst = flag >= 0 && args.slice(0, flag).every(arg => arg.startsWith('-'))
  return isFirst ? args[flag + 1] : args.every(arg => arg.startsWith('-')) ? input : undefined
}

function taskChecks(program: string, operands: string[]): CheckKind[] {
  const [first = ''] = operands
  if (program === 'cargo' && first === 'check') return ['types']
  if (program === 'cargo' && first === 'clippy') return ['lint', 'types']
  if (program.startsWith('gradle') && operands.includes('build')) return ['build', 'test']
  if (program === 'cypress' && first === 'run') return ['test']
  if (program.startsWith('mvn') && operands.some(goal => /^(?:install|package)$/.test(goal))) return ['test', 'build']
  if (NOT_A_TASK.test(first) || (program === 'npm' && first === 'ci')) return []
  if (/^(?:go|cargo|dotnet|swift|zig|dart)$/.test(program) && first === 'run') return []
  if (/^g?make$/.test(program) && operands.every(word => /^\d+$|=/.test(word))) return ['build']
  const tasks = operands.slice(0, 5).filter(word => word.length < 60 && !/[./=]/.test(word))
  const kinds = tasks.flatMap(task => {
    const tool = KIND_OF_PROGRAM.get(task)
    return tool ? [tool] : (TASKS.find(([pattern]) => pattern.test(task.toLowerCase()))?.[1] ?? [])
  })
  return [...new Set(kinds)]
}

function scriptChecks(command: Command): CheckKind[] {
  const script = scriptOf(command)
  if (!script) return []
  const name = script.slice(script.lastIndexOf('/') + 1).slice(-100)
  const stem = name.replace(/\.\w+$/, '')
  const tool = KIND_OF_PROGRAM.get(stem)
  if (tool) return [tool]
  if (TASK_RUNNERS.has(name)) return taskChecks(name, operandsOf(command).slice(1))
  if (TEST_SCRIPT.test(name) || /(?:^|\/)(?:tests?|\.ci)\//.test(script)) return ['test']
  return /^[a-z-]+$/.test(stem) ? taskChecks(name, [stem]) : []
}

/** The kinds of check that a command is. A task such as `make check` may hold any, so it counts as all. */
export function checksOf(command: Command): CheckKind[] {
  const { program, args } = command
  if (args.some(arg => NO_RUN.test(arg))) return []
  if (FORMATTERS.has(program)) return args.some(arg => /^(?:--check|--check-only|-l)$/.test(arg)) ? ['lint'] : []
  if (program === 'ruff' && args[0] === 'format' && !args.includes('--check')) return []
  if (program === 'node' && args.includes('--test')) return ['test']
  if (program === 'node' && args.includes('--check')) return ['build']
  if (program === 'php' && args[0] === 'artisan') return taskChecks('artisan', operandsOf(command).slice(1))
  if (program === 'cmake') return args.includes('--build') ? ['build'] : []
  if (/^(?:docker|docker-compose|podman)$/.test(program))
    return args.find(arg => !/^(?:compose|buildx)$/.test(arg)) === 'build' ? ['build'] : []
  if (program === 'xcodebuild' && args.includes('test')) return ['test', 'build']
  const kind = KIND_OF_PROGRAM.get(program)
  if (kind) return [kind]
  if (!TASK_RUNNERS.has(program)) return scriptChecks(command)
  const kinds = taskChecks(program, operandsOf(command))
  return SKIPS_TESTS.test(args.join(' ')) ? ['build'] : kinds
}

export function selectsTests(command: Command): boolean {
  const script = scriptOf(command)
  return command.args.some(arg => arg !== script && SELECTOR.test(arg.slice(-200)))
}

export const updatesSnapshots = ({ program, args }: Command): boolean =>
  args.some(arg => UPDATE_FLAG.test(arg) || (arg === '-u' && /^(?:jest|vitest|npm|pnpm|yarn|bun)$/.test(program)))

export const isTaskRunner = (program: string): boolean => TASK_RUNNERS.has(program)

export const isInterpreter = (program: string): boolean => INTERPRETERS.has(program)
