import { checksOf } from './checks.ts'
import { type Command, operandsOf } from './shell.ts'

/** `chore` moves files or installs things, and `filler` only sets the scene: neither runs the project's code. */
export type CommandKind = 'check' | 'exercise' | 'chore' | 'poll' | 'search' | 'list' | 'read' | 'filler'

const NAMES: [CommandKind, string][] = [
  ['filler', 'cd pushd popd export set unset source . echo printf true : clear exit tee set-location write-host'],
  ['read', 'cat head tail less more nl bat sed awk wc cut sort uniq tr od xxd hexdump strings file stat jq yq'],
  ['read', 'diff cmp pwd whoami id uname printenv env du df md5sum sha256sum column base64 get-content'],
  ['search', 'grep egrep fgrep rg ag ack which whereis type command locate test [ select-string findstr'],
  ['list', 'ls dir tree find fd get-childitem'],
  ['poll', 'sleep wait watch ps pgrep top jobs lsof netstat ss ping date uptime nvidia-smi journalctl start-sleep'],
  ['poll', 'squeue qstat pg_isready'],
  ['chore', 'rm rmdir mv cp mkdir touch chmod chown ln tar zip unzip gzip gunzip patch kill pkill killall wget git gh'],
  [
    'chore',
    'pip conda mamba apt apt-get apk yum dnf brew gem venv virtualenv prettier black isort oxfmt gofmt rustfmt',
  ],
]
const KIND_OF_PROGRAM = new Map(NAMES.flatMap(([kind, names]) => names.split(' ').map(name => [name, kind])))

const GIT_READ = /^(?:diff|log|show|blame|status|branch|remote|rev-parse|ls-files|describe|reflog)$/
const STATUS_VERB = /^(?:status|ps|logs|get|describe|inspect|view|watch|checks|list|wait|is-active|capture-pane)$/
const SERVICES = /^(?:gh|glab|docker|docker-compose|podman|kubectl|helm|systemctl|service|pm2|tmux|aws|gcloud|az)$/
const STATUS_NAME = /(?:^|[^a-z])(?:status|poll|healthz?|progress|wait)(?:[^a-z]|$)/
const INSTALL = /^(?:install|i|ci|add|remove|uninstall|sync|update|init|venv|fetch|fmt|format)$/

function gitKind(verb: string): CommandKind {
  return verb === 'grep' ? 'search' : GIT_READ.test(verb) ? 'read' : 'chore'
}

/** The word after `git`, past `-C folder` and `-c key=value`. */
export function verbOf({ args }: Command): string {
  const isValue = (index: number): boolean => /^(?:-[CcFw]|--(?:filter|prefix|dir|cwd))$/.test(args[index - 1] ?? '')
  return args.find((arg, index) => !arg.startsWith('-') && !isValue(index)) ?? ''
}

export function kindOf(command: Command): CommandKind {
  const { program, args } = command
  if (!program) return 'filler'
  if (program === 'git') return gitKind(verbOf(command))
  if (/^(?:tail|cat)$/.test(program) && args.some(arg => arg === '-f' || arg.endsWith('.log'))) return 'poll'
  const operands = operandsOf(command).slice(0, 3)
  if (SERVICES.test(program) && operands.some(word => STATUS_VERB.test(word))) return 'poll'
  const known = KIND_OF_PROGRAM.get(program)
  // `bin/test` is a project's script, not the shell's `test`.
  if (known && known !== 'chore' && (program !== 'test' || command.path === 'test')) return known
  if (checksOf(command).length > 0) return 'check'
  if (known === 'chore' || INSTALL.test(verbOf(command))) return 'chore'
  if (args.length === 1 && /^(?:--?version|--help|-[hvV])$/.test(args[0] ?? '')) return 'read'
  const isStatus = [program, ...operands].some(
    word => word.length < 200 && !word.includes(' ') && STATUS_NAME.test(word),
  )
  return isStatus ? 'poll' : 'exercise'
}

const RANK: CommandKind[] = ['check', 'exercise', 'chore', 'poll', 'search', 'list', 'read', 'filler']

export interface KindedCommand extends Command {
  kind: CommandKind
}

/** The command that a line is about: `cd app && pytest | tail` is about `pytest`. */
export function mainCommand(commands: KindedCommand[]): KindedCommand | undefined {
  const rank = ({ kind, filters }: KindedCommand): number =>
    filters && kind !== 'check' && kind !== 'exercise' ? RANK.length : RANK.indexOf(kind)
  let main = commands[0]
  for (const command of commands) if (main && rank(command) < rank(main)) main = command
  return main
}

export const runsCode = ({ kind }: KindedCommand): boolean => kind === 'check' || kind === 'exercise'
