// Words for what cured a failure: another way to start the command, or a command that provided something.
import { pattern, regexWith } from '@dsh-mind/shared/rules/pattern'
import { clip } from '@dsh-mind/shared/text/clip'
import type { Place } from '../calls/paths.ts'
import { type Act, isCommand, isFailure } from '../calls/types.ts'
import { pushBounded } from '../text.ts'
import { cueOf } from './cues.ts'

const COMMAND_CHARS = 160
const MAX_LISTED = 3

const PROVIDES = pattern(
  /(?<![a-z_])(?:install|i|add|sync|ci|restore|up|start|serve|server|run -d|activate|export|source|migrate|generate|setup|bootstrap|init|venv|chmod|createdb|compile|build|rebuild|tidy|download)(?![a-z]| -h| --help)/i,
  ['pip install six', 'docker compose up -d db', './scripts/start-db.sh', 'redis-server'],
  ['docker ps', 'git stash', 'pg_isready', 'npm install --help'],
)
const ONLY_GIT = pattern(/^(?:git(?! submodule| lfs)|gh) /, 'git add src', 'git submodule init')
const INLINE_SCRIPT = pattern(/ -[ce] +["']|<</, 'python -c "import a"', 'pip install -e .')
const OUTPUT_PIPES = pattern(
  / *2>&1| *\| *(?:tail|head|grep|Select-Object)\b(?:"[^"]*"|'[^']*'|[^;&])*?(?= *(?:[;&]|$))/g,
  'make | tail -5',
  'yes | make',
)
const FULL_CD = pattern(/^cd +["']?((?:\/|[a-z]:)[^"'&;]*?)["']? *(?:&&|;) */i, 'cd /a/shop && make', 'cd web && make')

/** Without the pipes that shorten its output, and with its `cd` taken from the top of the checkout. */
export function tidyLine(line: string, { cwd = '', root = cwd }: Place): string {
  const top = root.split(/[\\/]/).at(-1) ?? ''
  return line.replace(OUTPUT_PIPES, '').replace(FULL_CD, (_, folder: string) => {
    const parts = folder.split(/[\\/]/).filter(Boolean)
    const inside = parts.includes(top) ? parts.slice(parts.lastIndexOf(top) + 1).join('/') : ''
    return inside && `cd ${inside.includes(' ') ? `"${inside}"` : inside} && `
  })
}

export const lineOf = (act: Act): string => (isCommand(act) ? act.line : act.label)

/** A long line or an inline script was written for one occasion. */
export const isQuotable = (line: string): boolean =>
  line.length <= COMMAND_CHARS && !line.endsWith('…') && !INLINE_SCRIPT.test(line)

/** The act's line, when it installs, starts, builds or sets something. */
export function providingLine(act: Act): string | undefined {
  const line = lineOf(act)
  const runs = isCommand(act) || (act.kind === 'wait' && act.runsFirst)
  const provides = PROVIDES.test(line.replace(/"[^"]*"|'[^']*'/g, '')) && !ONLY_GIT.test(line)
  return runs && provides && !isFailure(act.outcome) && isQuotable(line) ? line : undefined
}

export function addOnce(list: string[], item: string | undefined): void {
  if (item && !list.includes(item)) pushBounded(list, item, MAX_LISTED)
}

/** A line up to its main program: `CI=1 .venv/bin/pytest` in `CI=1 .venv/bin/pytest -q`. */
export function launcherOf(line: string, situation: string): string {
  // In `npm ci && npm test`, the main program is the second `npm`.
  const words = situation
    .toLowerCase()
    .slice(situation.indexOf(':') + 1)
    .split('-')
  const commands = line.split(/(?<=&&|;)/)
  const at = Math.max(
    0,
    commands.findIndex(command => words.every(word => command.toLowerCase().includes(word))),
  )
  const upToProgram = regexWith('i')`^.*?\b${cueOf(situation)}[\w.]*`.exec(commands.slice(at).join(''))?.[0]
  return upToProgram ? commands.slice(0, at).join('') + upToProgram : ''
}

export interface Cure {
  /** The line that worked, when it is started another way. */
  line?: string
  ran: string[]
  edited: string[]
}

const quoted = (command: string): string => `\`${clip(command, COMMAND_CHARS)}\``

/** Such as " as `CI=1 make` after running `npm ci`". Empty when nothing changed. */
export function describeCure({ line, ran, edited }: Cure): string {
  const steps = [edited[0] && `editing ${edited.join(', ')}`, ran[0] && `running ${ran.map(quoted).join(', ')}`]
  const after = steps.filter(Boolean).join(' and ')
  return `${line ? ` as ${quoted(line)}` : ''}${after && ` after ${after}`}`
}
