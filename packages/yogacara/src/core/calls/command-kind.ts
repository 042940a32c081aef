// What each command of a line is for, and which one the line is about.
import type { ShellLine } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { isBuiltin } from '@dsh-mind/shared/shell/cmdlets'
import { allCommandsOf } from '@dsh-mind/shared/shell/commands'
import type { Command } from '@dsh-mind/shared/shell/types'
import { operandsOf, quotedLine, verbOf } from '@dsh-mind/shared/shell/words'
import type { CheckKind } from '../toolchains/types.ts'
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
  [
    'filler',
    'cd pushd popd export set unset source . echo printf true : clear exit tee break continue read shift trap',
  ],
  ['read', 'cat head tail less more nl bat sed awk wc cut sort uniq tr od xxd hexdump strings file stat jq yq'],
  ['read', 'diff cmp pwd whoami id uname printenv env du df md5sum sha256sum column base64 date'],
  ['read', 'basename dirname realpath readlink seq comm paste tac rev cksum shasum hostname nproc free man iconv'],
  ['search', 'grep egrep fgrep rg ag ack which whereis type command locate test [ findstr where'],
  ['list', 'ls dir tree find fd'],
  ['poll', 'sleep wait watch ps pgrep top jobs lsof netstat ss ping uptime nvidia-smi journalctl tasklist'],
  ['poll', 'squeue qstat pg_isready'],
  ['chore', 'rm rmdir mv cp mkdir touch chmod chown ln tar zip unzip gzip gunzip patch kill pkill killall wget'],
  ['chore', 'rsync scp mktemp taskkill robocopy xcopy chcp'],
]
const KIND_OF_PROGRAM = new Map(NAMES.flatMap(([kind, names]) => names.split(' ').map(name => [name, kind])))

/** The first that matches decides, and any other cmdlet is a chore. */
const CMDLETS: [CommandKind, RegExp][] = [
  ['exercise', /^invoke-(?:webrequest|restmethod)$/],
  ['list', /^get-childitem$|::(?:get|enumerate)(?:files|directories)$/],
  ['search', /^(?:select-string|test-path|get-command)$|::exists$/],
  ['poll', /^(?:start-sleep|wait-|receive-job|test-(?:net)?connection|get-(?:process|service|job|nettcp))/],
  [
    'filler',
    /^(?:write|out|format|foreach|where|select|sort|group|join|split|convert\w+|tee|push|pop)-|^set-(?:location|variable|strictmode)|^(?:new-object|add-(?:type|member)|import-module|clear-host)$|^io\.path::/,
  ],
  ['read', /^(?:get|measure|compare|resolve|import|test)-|::read/],
]

const GIT_READ =
  /^(?:diff|log|show|blame|status|branch|remote|rev-parse|ls-files|ls-tree|describe|reflog|merge-base|rev-list|cat-file|shortlog)$/
const STATUS_VERB = /^(?:status|ps|logs|get|describe|inspect|view|watch|checks|list|wait|is-active|capture-pane)$/
const SERVICES = /^(?:docker|docker-compose|podman|kubectl|helm|systemctl|service|pm2|tmux|aws|gcloud|az)$/
const STATUS_NAME = pattern(
  /^(?:\S{0,200}[^a-z\s])?(?:status|poll|healthz?|progress|wait)(?:[^a-z\s]\S*)?$/,
  'host/health',
  'await',
)
const INSTALL = /^(?:install|i|add|remove|uninstall|sync|update|init|new|create|g|generate|venv|fetch|fmt|format)$/

/** Looking at a CI run waits for it, and looking at an issue or a log reads. */
function forgeKind(words: string, args: string[]): CommandKind {
  const asksCi =
    /^(?:run|ci|pipeline) (?:view|watch|list|status)|^pr checks/.test(words) ||
    args.some(arg => arg.includes('statusCheck'))
  if (asksCi && !args.some(arg => arg.startsWith('--log'))) return 'poll'
  const isGet = words.startsWith('api') && !args.some(arg => /^(?:-[XfF]|--(?:method|input|(?:raw-)?field))/.test(arg))
  return words.startsWith('search')
    ? 'search'
    : isGet || /^\w+ (?:view|list|diff|status)/.test(words)
      ? 'read'
      : 'chore'
}

function kindOf(command: Command, check: Check | undefined): CommandKind {
  const { program, args } = command
  if (!program) return 'filler'
  if (isBuiltin(command) && !check) return CMDLETS.find(([, names]) => names.test(program))?.[0] ?? 'chore'
  const verb = verbOf(command)
  if (program === 'git') return verb === 'grep' ? 'search' : GIT_READ.test(verb) ? 'read' : 'chore'
  if (/^(?:tail|cat)$/.test(program) && args.some(arg => arg === '-f' || arg.endsWith('.log'))) return 'poll'
  const operands = operandsOf(command).slice(0, 3)
  if (/^(?:gh|glab)$/.test(program)) return forgeKind(operands.join(' '), args)
  if (SERVICES.test(program) && operands.some(word => STATUS_VERB.test(word))) return 'poll'
  const known = KIND_OF_PROGRAM.get(program)
  // `bin/test` is a project's script, not the shell's `test`.
  if (known && (program !== 'test' || command.path === 'test')) return known
  if (check) return check.kinds.length > 0 ? 'check' : 'chore'
  if (INSTALL.test(verb)) return 'chore'
  if (onlyAsks(command) || /^(?:-v|version|env)$/.test(args.join())) return 'read'
  return [program, ...operands].some(word => STATUS_NAME.test(word)) ? 'poll' : 'exercise'
}

/** A command inside `$(…)` counts when it is a check, or when the line does nothing but print what it gives. */
export function kindedCommands(shell: ShellLine): KindedCommand[] {
  const all = allCommandsOf(shell).map((command): KindedCommand => {
    const check = checkOf(command)
    return {
      ...command,
      check,
      kind: kindOf(command, check),
      exitHidden: command.exitHidden || command.substituted === true,
    }
  })
  const onlyPrints = all.every(
    ({ substituted, kind, changes }) => substituted || (kind === 'filler' && changes.length === 0),
  )
  return all.filter(({ substituted, kind }) => !substituted || onlyPrints || kind === 'check')
}

/** The checks of a command line that stands in a file or an output, and was not run as a call. */
export const checksOfText = (line: string): CheckKind[] =>
  kindedCommands(quotedLine(line)).flatMap(({ check }) => check?.kinds ?? [])

export const runsCode = ({ kind }: KindedCommand): boolean => kind === 'check' || kind === 'exercise'

const rank = (command: KindedCommand): number =>
  command.filters && !runsCode(command) && command.kind !== 'chore' ? KINDS.length : KINDS.indexOf(command.kind)

/** `cd app && pytest | tail` is about `pytest`. */
export const mainCommand = (commands: KindedCommand[]): KindedCommand | undefined =>
  commands.toSorted((one, other) => rank(one) - rank(other))[0]
