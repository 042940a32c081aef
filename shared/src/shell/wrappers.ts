import type { ShellLine } from '../events/types.ts'
import { pattern } from '../rules/pattern.ts'
import { cmdletOf, parametersOf, takeParameter } from './cmdlets.ts'
import { givenToShell } from './nested-shells.ts'
import type { Invocation, Place } from './types.ts'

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
  ...words('time nohup setsid exec stdbuf unbuffer xvfb-run corepack cross-env c8 nyc caffeinate rtk').map(
    (name): [string, Wrapper] => [name, {}],
  ),
  ['sudo', { valued: words('-u -g') }],
  ['wsl', { valued: words('-d --distribution -u --user --cd') }],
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

const ASSIGNMENT = pattern(/^[A-Za-z_]\w*=/, 'CI=1', '--ci=1')
const MAX_LAYERS = 6

/** `/usr/bin/python3.12` is `python`, and `.\gradlew.bat` is `gradlew`. */
function programName(path: string): string {
  if (/^[a-z]{3,20}$/.test(path)) return path
  const name = path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1).slice(0, 200)
  return name
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat)$|@[\w.^~]{1,20}$/, '')
    .replace(/^(python|pip|pytest|ruby|php)[\d.]+$/, '$1')
    .replace(/^(np[mx]|pnp[mx]|yarn)\.ps1$/, '$1')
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
  if (program === 'command') return all[1]?.startsWith('-') ? [] : all.slice(1)
  if (program === 'start-process') {
    const parameters = parametersOf(invocationOf(all))
    const file = takeParameter(parameters, 'filepath')
    const args = takeParameter(parameters, 'argumentlist', 'args')?.match(/"[^"]*"|[^\s,]+/g) ?? []
    return file ? [file, ...args.map(arg => arg.replaceAll('"', ''))] : []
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
  /** How the wrappers change the command's place. */
  marks?: Partial<Place>
  /** The program that really runs, or the line that is handed to another shell. */
  inner: Invocation | ShellLine
}

export function unwrap(outer: string[], dialect: ShellLine['dialect'], input?: string): Unwrapped {
  const cmdlet = dialect === 'powershell' ? cmdletOf(outer[0] ?? '') : undefined
  const wrappers = cmdlet ? [invocationOf(outer)] : []
  let all = cmdlet ? outer.with(0, cmdlet) : outer
  const isStarted = all[0]?.toLowerCase() === 'start-process'
  const marks = isStarted ? { exitHidden: true, detached: !all.some(word => /^-wait$/i.test(word)) } : undefined
  for (let inner = peel(all); inner.length > 0 && wrappers.length < MAX_LAYERS; inner = peel(all)) {
    wrappers.push(invocationOf(all))
    all = inner
  }
  const env = assignmentsIn(outer.slice(0, -all.length))
  const last = invocationOf(all)
  const given = givenToShell(last, input)
  if (!given) return { wrappers, env, marks, inner: last }
  return { wrappers: [...wrappers, last], env, marks, inner: Array.isArray(given) ? invocationOf(given) : given }
}
