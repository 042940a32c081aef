import { pattern } from '../rules/pattern.ts'
import type { Invocation } from './types.ts'

/** A program whose job is to run another one. */
interface Wrapper {
  /** The subcommands under which it wraps; none when it always does. */
  verbs?: string[]
  /** Its options that take a value. */
  valued?: string[]
  /** Operands before the wrapped command, such as a duration or a container. */
  operands?: number
}

const words = (text: string): string[] => text.split(' ')

const CONTAINER: Wrapper = {
  verbs: ['exec', 'run'],
  valued: words('-e --env --env-file -u --user -w --workdir -v --volume -p --name --network --platform -f --mount'),
  operands: 1,
}
const NODE_RUNNER: Wrapper = { valued: words('-p --package -w --workspace') }
const NODE_MANAGER: Wrapper = { verbs: words('exec dlx x'), valued: words('--filter -F -C --dir --prefix --cwd -w') }
const PYTHON_RUNNER: Wrapper = { verbs: ['run'], valued: words('--with --python -p --project --extra --group -e -n') }
const CONDA: Wrapper = { verbs: ['run'], valued: words('-n --name -p --prefix') }

const WRAPPERS = new Map<string, Wrapper>([
  ...words('time nohup setsid exec stdbuf unbuffer xvfb-run corepack cross-env c8 nyc caffeinate').map(
    (name): [string, Wrapper] => [name, {}],
  ),
  ['sudo', { valued: words('-u -g') }],
  ['env', { valued: words('-u -C') }],
  ['nice', { valued: ['-n'] }],
  ['dotenv', { valued: ['-e'] }],
  ['xargs', { valued: words('-n -P -I -d -L') }],
  ['timeout', { valued: words('-s -k --signal --kill-after'), operands: 1 }],
  ['gtimeout', { valued: words('-s -k'), operands: 1 }],
  ['flock', { valued: ['-w'], operands: 1 }],
  ['npx', NODE_RUNNER],
  ['pnpx', NODE_RUNNER],
  ['bunx', NODE_RUNNER],
  ['npm', NODE_MANAGER],
  ['pnpm', { ...NODE_MANAGER, valued: words('--filter -F -C --dir') }],
  ['yarn', NODE_MANAGER],
  ['bun', NODE_MANAGER],
  ['uvx', { valued: words('--with --from --python') }],
  ...words('uv poetry pipenv pdm hatch rye pipx pixi').map((name): [string, Wrapper] => [name, PYTHON_RUNNER]),
  ...words('conda mamba micromamba').map((name): [string, Wrapper] => [name, CONDA]),
  ['coverage', { verbs: ['run'], valued: words('--source --rcfile') }],
  ['bundle', { verbs: ['exec'] }],
  ['composer', { verbs: ['exec'] }],
  ['mise', { verbs: words('exec x') }],
  ['rustup', { verbs: ['run'], operands: 1 }],
  ['docker', CONTAINER],
  ['docker-compose', CONTAINER],
  ['podman', CONTAINER],
  ['kubectl', { verbs: ['exec'], valued: words('-n --namespace -c --container'), operands: 1 }],
])

const SHELLS = new Set(words('bash sh zsh dash pwsh powershell cmd'))
const ASSIGNMENT = pattern(/^[A-Za-z_]\w*=/, 'CI=1', '--ci=1')
const MAX_LAYERS = 6

/** `/usr/bin/python3.12` is `python`, and `.\gradlew.bat` is `gradlew`. */
export function programName(path: string): string {
  if (/^[a-z]{3,20}$/.test(path)) return path
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).slice(0, 200)
  return name
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$|@[\w.^~]{1,20}$/, '')
    .replace(/^(python|pip|pytest|ruby|php)[\d.]+$/, '$1')
    .replace(/^py\.test$/, 'pytest')
    .replace(/^py$/, 'python')
}

function skipOptions(all: string[], from: number, valued: string[] = []): number {
  let index = from
  for (let word = all[index]; word?.startsWith('-') || ASSIGNMENT.test(word ?? ''); word = all[index]) {
    index += valued.includes(word ?? '') ? 2 : 1
  }
  return index
}

function wrappedBy(wrapper: Wrapper, all: string[]): string[] {
  let index = skipOptions(all, all[1] === 'compose' ? 2 : 1, wrapper.valued)
  if (wrapper.verbs) {
    if (!wrapper.verbs.includes(all[index] ?? '')) return []
    index = skipOptions(all, index + 1, wrapper.valued)
  }
  return all.slice(wrapper.operands ? skipOptions(all, index + wrapper.operands, wrapper.valued) : index)
}

function peel(all: string[]): string[] {
  const program = programName(all[0] ?? '')
  if (program === 'python') {
    const index = skipOptions(all, 1, ['-W', '-X'])
    return all[index - 1] === '-m' ? all.slice(index) : []
  }
  const wrapper = WRAPPERS.get(program)
  return wrapper ? wrappedBy(wrapper, all) : []
}

/** The `NAME=value` words among these. */
export const assignmentsIn = (all: string[]): Record<string, string> =>
  Object.fromEntries(all.filter(word => ASSIGNMENT.test(word)).map(word => word.split(/=(.*)/s, 2)))

const invocationOf = ([path = '', ...args]: string[]): Invocation => ({ program: programName(path), path, args })

interface Unwrapped {
  wrappers: Invocation[]
  /** What the wrappers set, as in `env CI=1`. */
  env: Record<string, string>
  /** The program that really runs, or the script that is handed to another shell. */
  inner: Invocation | string
}

export function unwrap(outer: string[], input?: string): Unwrapped {
  const wrappers: Invocation[] = []
  let all = outer
  for (let inner = peel(all); inner.length > 0 && wrappers.length < MAX_LAYERS; inner = peel(all)) {
    wrappers.push(invocationOf(all))
    all = inner
  }
  const env = assignmentsIn(outer.slice(0, -all.length))
  const last = invocationOf(all)
  if (!SHELLS.has(last.program)) return { wrappers, env, inner: last }
  const start = skipOptions(all, 1, ['-o'])
  const flag = all.findIndex(word => /^(?:-[a-z]{0,3}c|-command|\/c)$/i.test(word))
  const inner = flag > 0 && flag <= start ? (all[flag + 1] ?? '') : all[start] ? invocationOf(all.slice(start)) : input
  return inner === undefined ? { wrappers, env, inner: last } : { wrappers: [...wrappers, last], env, inner }
}
