// What each command of a line is for, and which one the line is about.
import type { ShellLine } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { commandsOf } from '@dsh-mind/shared/shell/commands'
import type { Command } from '@dsh-mind/shared/shell/types'
import { operandsOf, verbOf } from '@dsh-mind/shared/shell/words'
import { type Check, checkOf, onlyAsks } from './checks.ts'

/**
 * A line is about its first command of the earliest kind here. `exercise` runs the project's code, `chore` moves
 * files or installs things, and `filler` prepares for another command.
 */
const KINDS = ['check', 'exercise', 'chore', 'poll', 'search', 'list', 'read', 'filler'] as const

export type CommandKind = (typeof KINDS)[number]

export interface KindedCommand extends Command {
  kind: CommandKind
  check?: Check
}

const NAMES: [CommandKind, string][] = [
  ['filler', 'cd pushd popd export set unset source . echo printf true : clear exit tee set-location write-host'],
  ['read', 'cat head tail less more nl bat sed awk wc cut sort uniq tr od xxd hexdump strings file stat jq yq'],
  ['read', 'diff cmp pwd whoami id uname printenv env du df md5sum sha256sum column base64 get-content'],
  ['search', 'grep egrep fgrep rg ag ack which whereis type command locate test [ select-string findstr'],
  ['list', 'ls dir tree find fd get-childitem'],
  ['poll', 'sleep wait watch ps pgrep top jobs lsof netstat ss ping date uptime nvidia-smi journalctl start-sleep'],
  ['poll', 'squeue qstat pg_isready'],
  ['chore', 'rm rmdir mv cp mkdir touch chmod chown ln tar zip unzip gzip gunzip patch kill pkill killall wget gh'],
]
const KIND_OF_PROGRAM = new Map(NAMES.flatMap(([kind, names]) => names.split(' ').map(name => [name, kind])))

const GIT_READ = /^(?:diff|log|show|blame|status|branch|remote|rev-parse|ls-files|describe|reflog)$/
const STATUS_VERB = /^(?:status|ps|logs|get|describe|inspect|view|watch|checks|list|wait|is-active|capture-pane)$/
const SERVICES = /^(?:gh|glab|docker|docker-compose|podman|kubectl|helm|systemctl|service|pm2|tmux|aws|gcloud|az)$/
const STATUS_NAME = pattern(
  /^(?:\S{0,200}[^a-z\s])?(?:status|poll|healthz?|progress|wait)(?:[^a-z\s]\S*)?$/,
  'host/health',
  'await',
)
const INSTALL = /^(?:install|i|add|remove|uninstall|sync|update|init|venv|fetch|fmt|format)$/

function kindOf(command: Command, check: Check | undefined): CommandKind {
  const { program, args } = command
  if (!program) return 'filler'
  const verb = verbOf(command)
  if (program === 'git') return verb === 'grep' ? 'search' : GIT_READ.test(verb) ? 'read' : 'chore'
  if (/^(?:tail|cat)$/.test(program) && args.some(arg => arg === '-f' || arg.endsWith('.log'))) return 'poll'
  const operands = operandsOf(command).slice(0, 3)
  if (SERVICES.test(program) && operands.some(word => STATUS_VERB.test(word))) return 'poll'
  const known = KIND_OF_PROGRAM.get(program)
  // `bin/test` is a project's script, not the shell's `test`.
  if (known && (program !== 'test' || command.path === 'test')) return known
  if (check) return check.kinds.length > 0 ? 'check' : 'chore'
  if (INSTALL.test(verb)) return 'chore'
  if (onlyAsks(command) || args.join() === '-v') return 'read'
  return [program, ...operands].some(word => STATUS_NAME.test(word)) ? 'poll' : 'exercise'
}

export const kindedCommands = (shell: ShellLine): KindedCommand[] =>
  commandsOf(shell).map(command => {
    const check = checkOf(command)
    return { ...command, check, kind: kindOf(command, check) }
  })

export const runsCode = ({ kind }: KindedCommand): boolean => kind === 'check' || kind === 'exercise'

const rank = (command: KindedCommand): number =>
  command.filters && !runsCode(command) ? KINDS.length : KINDS.indexOf(command.kind)

/** `cd app && pytest | tail` is about `pytest`. */
export const mainCommand = (commands: KindedCommand[]): KindedCommand | undefined =>
  commands.toSorted((one, other) => rank(one) - rank(other))[0]
