// What a guard is, and which commands and files it matches.
import type { Invocation } from '@dsh-mind/shared/shell/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import picomatch from 'picomatch/posix.js'
import type { Guard } from './types.ts'

const MAX_GUARD_CHARS = 200
/** Each wildcard multiplies the time that a near miss takes. */
const MAX_WILDCARDS = 5

const CONTAINER_OPTIONS = '-H --host --context -f --file -p --project-name --profile --env-file'
const CLUSTER_OPTIONS = '-n --namespace --context --kube-context --kubeconfig'

/** Options whose value is the next word, which is then no subcommand: `git -C app push`. */
const VALUED_OPTIONS = new Map(
  Object.entries({
    git: '-C -c --git-dir --work-tree -m --message',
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

export function checkGuard({ command, path }: Guard): void {
  if ((command === undefined) === (path === undefined)) throw new Error('a guard has either a command or a path')
  const text = command ?? path ?? ''
  if (!text.trim()) throw new Error(`give the guard's ${path === undefined ? 'command' : 'path'}`)
  if (text.length > MAX_GUARD_CHARS) throw new Error(`a guard has at most ${MAX_GUARD_CHARS} characters`)
  if ((path?.match(/\*+/g)?.length ?? 0) > MAX_WILDCARDS)
    throw new Error(`a guard's path has at most ${MAX_WILDCARDS} wildcards`)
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

/** The names that a guard may know a command by: as typed, and the cmdlet behind a PowerShell alias. */
export const namesOf = ({ path, program }: Invocation): string[] => [
  ...new Set([bareName(path), ...(program.includes('-') ? [program] : [])]),
]

function splitArguments(program: string, args: string[]): Record<'flags' | 'values' | 'operands', string[]> {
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
  return { flags, values, operands }
}

/** `-rf` is also found in `-fr` and in `-r -f`, and `--force` in `--force=true`. */
function hasFlag(flags: string[], flag: string): boolean {
  const isShort = (word: string): boolean => /^-[a-z]{1,4}$/i.test(word)
  if (flags.some(each => each === flag || each.startsWith(`${flag}=`))) return true
  const letters = flags.filter(isShort).join('')
  return isShort(flag) && flag.split('').every(letter => letters.includes(letter))
}

export interface CommandMatcher {
  program: string
  /** The guard's subcommands must come first, in order. Its options may stand anywhere. */
  takes(args: string[]): boolean
}

export function commandMatcher(command: string): CommandMatcher {
  const [first = '', ...words] = (command.match(/"[^"]*"|'[^']*'|\S+/g) ?? []).map(word =>
    word.replace(/^(["'])(.*)\1$/, '$2'),
  )
  const program = bareName(first)
  // A cmdlet, such as Remove-Item, ignores letter case.
  const fold = (args: string[]): string[] =>
    /^[A-Z][a-z]+-[A-Z]/.test(first) ? args.map(arg => arg.toLowerCase()) : args
  const wanted = splitArguments(program, fold(words))
  return {
    program,
    takes(args) {
      const { flags, values, operands } = splitArguments(program, fold(args))
      return (
        wanted.operands.every((word, index) => operands[index] === word) &&
        wanted.flags.every(flag => hasFlag(flags, flag)) &&
        wanted.values.every(value => values.includes(value))
      )
    },
  }
}

/** As in .gitignore: a name without a slash matches at any depth, and a folder covers what is in it. */
export function pathMatcher(glob: string, ignoresCase: boolean): RegExp {
  const typed = glob.replaceAll('\\', '/').replace(/\/+$/, '')
  // picomatch would read these marks as parts of a regular expression.
  const literal = typed.replace(/^\.\//, '').replace(/[()|!+^$"]/g, '\\$&')
  const anchored = typed.includes('/') ? literal : `**/${literal}`
  const options = { dot: true, noextglob: true, nocase: ignoresCase }
  const forms = [anchored, `${anchored}/**`].map(form => picomatch.makeRe(form || '/', options).source)
  return new RegExp(forms.join('|'), ignoresCase ? 'i' : '')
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
