// What a guard is, and which commands and files it matches.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { isBuiltin } from '@dsh-mind/shared/shell/cmdlets'
import type { Invocation } from '@dsh-mind/shared/shell/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import picomatch from 'picomatch/posix.js'
import { termsOf } from './subjects.ts'
import type { Guard } from './types.ts'
import { fault } from '../messages/faults.ts'

const MAX_GUARD_CHARS = 200
/** Each wildcard multiplies the time that a near miss takes. */
const MAX_WILDCARDS = 5

const CONTAINER_OPTIONS = '-H --host --context -f --file -p --project-name --profile --env-file'
const CLUSTER_OPTIONS = '-n --namespace --context --kube-context --kubeconfig'

/** Options whose value is the next word, which is then no subcommand: `git -C app push`. */
const VALUED_OPTIONS = new Map(
  Object.entries({
    git: '-C -c --git-dir --work-tree -m -am --message',
    npm: '--prefix -w --workspace --registry',
    pnpm: '-C --dir -F --filter',
    yarn: '--cwd',
    bun: '--cwd --filter',
    uv: '--directory --project',
    make: '-C -f',
    gh: '-R --repo',
    aws: '--profile --region',
    docker: CONTAINER_OPTIONS,
    'docker-compose': CONTAINER_OPTIONS,
    podman: CONTAINER_OPTIONS,
    kubectl: CLUSTER_OPTIONS,
    helm: CLUSTER_OPTIONS,
  }).map(([program, options]) => [program, options.split(' ')]),
)

/** Other spellings of one subcommand or option, by the words before it. */
const SPELLINGS = new Map<string, Record<string, string>>([
  ['npm', { i: 'install', add: 'install', t: 'test' }],
  ['pnpm', { i: 'install' }],
  ['bun', { i: 'install' }],
  ['rm', { '-R': '-r', '--recursive': '-r', '--force': '-f' }],
  ['git push', { '--force': '-f' }],
  ['git commit', { '--no-verify': '-n', '--all': '-a' }],
  ['git add', { '--all': '-A' }],
])

export function checkGuard({ command, path }: Guard): void {
  if ((command === undefined) === (path === undefined)) throw new PhraseError(fault.guardKind())
  const text = command ?? path ?? ''
  if (!text.trim()) throw new PhraseError(fault.guardEmpty())
  if (text.length > MAX_GUARD_CHARS) throw new PhraseError(fault.guardLong({ n: MAX_GUARD_CHARS }))
  if ((path?.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS)
    throw new PhraseError(fault.guardWildcards({ n: MAX_WILDCARDS }))
}

/** A guard that a person typed or the judge proposed, as it is stored. */
export function cleanGuard({ command, path, strict }: Guard): Guard {
  const clean = (text: string): string => excerpt(text, MAX_GUARD_CHARS + 1)
  const guard = {
    ...(command !== undefined && { command: clean(command) }),
    ...(path !== undefined && { path: clean(path) }),
    ...(strict && { strict }),
  }
  checkGuard(guard)
  return guard
}

/** Unlike the parser's name for a program, this tells `python` from `python3`. */
const bareName = (path: string): string =>
  path
    .replace(/^.*[\\/]/, '')
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat|ps1)$|(?<=.)@.*/, '')

/** The names that a guard may know a command by: as typed, without its version, and the cmdlet behind a PowerShell alias. */
function namesOf({ path, program }: Invocation): string[] {
  const name = bareName(path)
  const unversioned = name.replace(/(?<=^python\d)\.\d+$|(?<=^pip)[\d.]+$/, '')
  return [...new Set([name, unversioned, ...(program.includes('-') ? [program] : [])])]
}

/** `-rf` is `-r` and `-f`, and `--force=true` is also `--force`. */
const partsOf = (flag: string): string[] =>
  /^-[a-z]{2,4}$/i.test(flag) ? Array.from(flag.slice(1), letter => `-${letter}`) : [flag, flag.replace(/=.*/s, '')]

type Arguments = Record<'flags' | 'values' | 'operands', string[]>

function splitArguments(program: string, args: string[]): Arguments {
  const valued = VALUED_OPTIONS.get(program) ?? []
  const end = args.includes('--') ? args.indexOf('--') : args.length
  const {
    flags = [],
    values = [],
    operands = [],
  } = Object.groupBy(args, (arg, index) => {
    if (index > end) return 'operands'
    return valued.includes(args[index - 1] ?? '') ? 'values' : /^[-+]./.test(arg) ? 'flags' : 'operands'
  })
  const spellings = new Map(Object.entries(SPELLINGS.get(`${program} ${operands[0]}`) ?? SPELLINGS.get(program) ?? {}))
  const usual = (word: string): string => spellings.get(word) ?? word
  return {
    flags: flags.flatMap(partsOf).map(usual),
    values,
    operands: operands.map((word, index) => (index === 0 ? usual(word) : word)),
  }
}

const wordsOf = (command: string): string[] =>
  (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(word => word.replace(/^(["'])(.*)\1$/, '$2'))

/** The guard's subcommands come first, in order, and its options may stand anywhere. Asking for help does nothing. */
const holdsArguments = (typed: Arguments, wanted: Arguments): boolean =>
  !typed.flags.includes('--help') &&
  wanted.operands.every((word, index) => typed.operands[index] === word) &&
  wanted.flags.every(flag => typed.flags.includes(flag)) &&
  wanted.values.every(value => typed.values.includes(value))

/** A cmdlet ignores letter case and order, and takes `-r` or `-Recurse:$true` for `-Recurse`. */
function holdsParameters(args: string[], wanted: string[]): boolean {
  const typed = args.map(arg => arg.toLowerCase().replace(/:\$true$/, ''))
  return wanted.every(word =>
    typed.some(arg => (/^-\w/.test(arg) ? word.toLowerCase().startsWith(arg) : word.toLowerCase() === arg)),
  )
}

/** A cmdlet has no `wanted`, since its words are compared as parameters. */
function readCommand(command: string): { program: string; words: string[]; wanted?: Arguments } {
  const [first = '', ...words] = wordsOf(command)
  const program = bareName(first)
  const isCmdlet = isBuiltin({ program, path: first, args: [] })
  return { program, words, wanted: isCmdlet ? undefined : splitArguments(program, words) }
}

/** Gives the items whose guard a command matches. They are found by program and subcommand, so their number does not matter. */
export function commandMatcher<Item>(guards: [command: string, item: Item][]): (invocation: Invocation) => Item[] {
  const parsed = guards.map(([command, item]) => ({ item, ...readCommand(command) }))
  const keyOf = (program: string, subcommand = ''): string => `${program} ${subcommand}`
  const programs = new Set(parsed.map(guard => guard.program))
  const byStart = Map.groupBy(parsed, ({ program, wanted }) => keyOf(program, wanted?.operands[0]))

  return invocation =>
    namesOf(invocation).flatMap(program => {
      if (!programs.has(program)) return []
      const typed = splitArguments(program, invocation.args)
      return [...new Set([keyOf(program), keyOf(program, typed.operands[0])])]
        .flatMap(key => byStart.get(key) ?? [])
        .filter(({ wanted, words }) =>
          wanted ? holdsArguments(typed, wanted) : holdsParameters(invocation.args, words),
        )
        .map(guard => guard.item)
    })
}

/** With "Use uv, never bare python", `uv run python` is the very thing that the rule asks for. */
export const isAskedRunner = ({ program, args }: Invocation, rule: string): boolean =>
  (args.includes('run') || args.includes('exec')) &&
  termsOf(rule).some(({ word, isNegated }) => word === program && !isNegated)

/** As in .gitignore: a name without a slash matches at any depth, and a folder covers what is in it. */
function globRegex(typed: string, ignoresCase: boolean): RegExp {
  // picomatch would read these marks as parts of a regular expression.
  const literal = typed.replace(/^\.\//, '').replace(/[()|!+^$"]/g, '\\$&')
  const anchored = typed.includes('/') ? literal : `**/${literal}`
  const options = { dot: true, noextglob: true }
  const forms = [anchored, `${anchored}/**`].map(form => picomatch.makeRe(form || '/', options).source)
  return new RegExp(forms.join('|'), ignoresCase ? 'i' : '')
}

/** A word that every path under the glob has whole, such as `gen` in `gen/**` and `lock` in `*.lock`. */
function wordOf(glob: string): string {
  const outsideBrackets = glob.replace(/[{[].*[}\]]/, '*')
  return (
    outsideBrackets
      .match(/(?<=^|[/.])[\w-]+(?=$|[/.])/g)
      ?.at(-1)
      ?.toLowerCase() ?? ''
  )
}

/** Gives the items whose glob covers a path. Only the globs that share a word with the path are compiled and tried. */
export function pathMatcher<Item>(
  guards: [glob: string, item: Item][],
  ignoresCase: boolean,
): (file: string) => Item[] {
  const globs = guards.map(([typed, item]): { glob: string; item: Item; regex?: RegExp } => ({
    glob: typed.replaceAll('\\', '/').replace(/\/+$/, ''),
    item,
  }))
  const byWord = Map.groupBy(globs, ({ glob }) => wordOf(glob))
  return file =>
    [...new Set(['', ...file.toLowerCase().split(/[/.]/)])]
      .flatMap(word => byWord.get(word) ?? [])
      .filter(each => (each.regex ??= globRegex(each.glob, ignoresCase)).test(file))
      .map(each => each.item)
}

const letterRuns = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? []

/** Letters that every command line or path which the guard matches must have. A cmdlet has none, since it has aliases. */
function clueOf({ command, path = '' }: Guard): string | undefined {
  if (!command) return letterRuns(wordOf(path.replaceAll('\\', '/')))[0]
  const { program, wanted } = readCommand(command)
  if (!wanted) return undefined
  const subcommand = SPELLINGS.has(program) ? '' : (wanted.operands[0] ?? '')
  return letterRuns(`${subcommand} ${program}`)[0]
}

/** Whether a text could match any of the guards. Most calls cannot, and this spares them the parser and the disk. */
export function clueTest(guards: Guard[]): (text: string) => boolean {
  const clues = new Set(guards.map(clueOf))
  return text => clues.has(undefined) || letterRuns(text).some(run => clues.has(run))
}

/** What the model reads in place of the call's result. */
export function denialText(rules: string[], isStrict: boolean): string {
  const advice = isStrict
    ? 'It is denied every time. Follow the rule, or ask the user.'
    : 'Follow the rule. If the user asked for this very call, make it again and it will run.'
  return ["Not run: this call goes against the user's standing rule.", ...rules.map(rule => `- ${rule}`), advice].join(
    '\n',
  )
}
