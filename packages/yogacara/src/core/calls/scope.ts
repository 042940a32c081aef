// What a check covered, and whether one run covers another.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import type { CheckKind } from '../toolchains/types.ts'
import type { KindedCommand } from './command-kind.ts'
import { isSameFile, type Place, tidyPath } from './paths.ts'
import type { Scope } from './types.ts'
import type { Verdict } from './verdict.ts'

const MAX_TARGETS = 6

const FILTER = pattern(
  /^(?:-[ktgm]|-run|-Dtest|--(?:grep|tests|testNamePattern|test-name-pattern|lf|last-failed|deselect|ignore|exclude|skip))$/,
  ['-k', '--grep'],
  '-q',
)
const PACKAGE = pattern(/^(?:-F|-pl?|--(?:filter|workspace|package|prefix|dir|cwd)|workspace)$/, '--filter', '-x')
/** What follows any other option is taken as its value. */
const SWITCH = pattern(
  /^-[qvxsu]+$|^--(?:|run|verbose|quiet|noEmit|no-[\w-]+|\w+=.*)$|^-\w+=/,
  ['-xvs', '--'],
  '--config',
)
const TEST_FILE = /(?:(?:test|spec)[^/]*\.(?:py|rb|exs|php|[cm]?[jt]sx?)(?:::.*)?|\/\.\.\.)$/i
/** Running this is running everything in its folder. */
const EVERYTHING = /(?:^|\/)(?:\.\.\.|tests?|spec|src|[^/]*\*.*)$/

export const scopeOfChecks = (checks: CheckKind[]): Scope => ({ checks, toolchain: 'any', targets: [], filter: '' })

function limitsOf({ check, folder, wrappers }: KindedCommand, place: Place): Pick<Scope, 'targets' | 'filter'> {
  const args = check?.args.slice(0, 40) ?? []
  const targets: string[] = []
  // `pnpm --filter ui exec vitest` runs in that package.
  const packages = wrappers.flatMap(({ args: own }) => own.filter((_, index) => own[index - 1] === '--filter'))
  const filters: string[] = []
  args.forEach((arg, index) => {
    const [name = '', value = args[index + 1] ?? ''] = arg.split(/=(.*)/s)
    const previous = args[index - 1] ?? '--'
    const picksTests = name === '--filter' && check?.toolchain !== 'javascript'
    if (FILTER.test(name) || picksTests) filters.push(`${name} ${value}`)
    else if (PACKAGE.test(name) && !/^no:|\*/.test(value)) packages.push(value)
    else if (name.startsWith('--testPathPattern')) targets.push(value)
    else if (/^-|^(?:\d+|run|check)$|=/.test(arg) || FILTER.test(previous) || PACKAGE.test(previous)) return
    else if (!previous.startsWith('-') || SWITCH.test(previous) || TEST_FILE.test(arg)) targets.push(arg)
  })
  const folders = packages.length > 0 ? packages.map(name => pathFrom(folder, name.replace(/^@[^/]*\//, ''))) : [folder]
  const paths = folders.flatMap(from =>
    (targets.length > 0 ? targets : ['.']).map(target =>
      tidyPath(pathFrom(from, target), place).replace(EVERYTHING, ''),
    ),
  )
  return { targets: paths.includes('') ? [] : paths, filter: excerpt(filters.join(' '), 80) }
}

/** What the checks of one line covered together. Where it ran tests, their limits count. */
export function scopeOf(commands: KindedCommand[], place: Place): Scope {
  const tests = commands.filter(({ check }) => check?.kinds.includes('test'))
  const deciding = tests.length > 0 ? tests : commands
  const limits = deciding.map(command => limitsOf(command, place))
  const isWhole = limits.some(({ targets }) => targets.length === 0)
  return {
    checks: [...new Set(commands.flatMap(({ check }) => check?.kinds ?? []))],
    toolchain: deciding[0]?.check?.toolchain ?? 'any',
    targets: isWhole ? [] : [...new Set(limits.flatMap(({ targets }) => targets))].slice(0, MAX_TARGETS),
    filter: limits.every(({ filter }) => filter) ? (limits[0]?.filter ?? '') : '',
  }
}

/** Adds what the output shows: where tests failed, or that a build ran none. */
export function judgedScope(scope: Scope, { says, failingFiles }: Verdict): Scope {
  const others = scope.checks.filter(kind => kind !== 'test')
  if (says === 'no-tests' && others.length > 0) return { ...scope, checks: others }
  const isListed = says === 'failed' && failingFiles.length > 0 && failingFiles.length <= MAX_TARGETS
  return isListed && scope.checks[0] === 'test'
    ? { ...scope, failedIn: failingFiles.map(path => tidyPath(path)) }
    : scope
}

/** `a.py` holds `tests/a.py::sum`, `shop` holds `shop.tests.Cart`, and the package `api` holds `apps/api/src`. */
const holds = (outer: string, inner: string): boolean =>
  isSameFile(outer, inner) || ['/', '.', ':'].some(mark => `/${inner}`.includes(`/${outer}${mark}`))

/** Whether `run` ran all that `other` did: `npm test` covers `node --test a.test.js`, and not the reverse. */
export function covers(run: Scope, other: Scope): boolean {
  const [kind] = other.checks
  const sharesToolchain = run.toolchain === other.toolchain || run.toolchain === 'any' || other.toolchain === 'any'
  if (!kind || !run.checks.includes(kind) || !sharesToolchain || (run.filter && run.filter !== other.filter))
    return false
  const isHeld = (target: string): boolean => run.targets.some(outer => holds(outer, target))
  return run.targets.length === 0 || (other.targets.length > 0 && other.targets.every(isHeld))
}

/** Whether `run` ran what failed in `failure`, though perhaps not all that it covered. */
export const coversFailure = (run: Scope, failure: Scope): boolean =>
  covers(run, failure) || (failure.failedIn !== undefined && covers(run, { ...failure, targets: failure.failedIn }))
