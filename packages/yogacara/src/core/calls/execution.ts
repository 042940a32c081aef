// What a command line's run of the project's code showed.
import type { ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { operandsOf, pathFrom } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { TASK_RUNNERS } from '../toolchains/lookup.ts'
import { CHECK_KINDS, type CheckKind } from '../toolchains/types.ts'
import { scriptOf } from './checks.ts'
import { type KindedCommand, kindedCommands, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { type Place, tidyPath } from './paths.ts'
import { scopeOf, scopeOfChecks } from './scope.ts'
import type { Execution } from './types.ts'
import { endOf, type Verdict } from './verdict.ts'

const END_CHARS = 800

/** How npm, pnpm and yarn print the script that they are about to run. */
const ECHOED_SCRIPT = /(?<=^[>$] ).{1,300}$/gm
const CI_PASSED = pattern(
  /^(?![^]*(?:fail|pending|progress|queued))[^]*(?:\bpass\b|success)/i,
  'unit pass',
  'a pass\nb fail',
)
const CAVEAT = pattern(
  /^ {0,8}[⚠✖✗❌].*|^.{0,200}\b(?:using (?:a )?(?:mock|stub|dummy|fallback)|not available|falling back|skipping)\b.*/im,
  'no GPU, using a mock',
  'all good',
)
const REASSURANCE = pattern(/pass|success|\b(?:ok|good|works)\b|\bcorrect|[✓✔✅]|通过|成功/i, 'it works', 'total: 4')

const updatesSnapshots = ({ check, args }: KindedCommand): boolean =>
  args.some(
    arg =>
      /^--(?:update-?snapshots?|snapshot-update)$/i.test(arg) || (arg === '-u' && check?.toolchain === 'javascript'),
  )

/** The checks that only the output reveals: those inside a package script, or in a script that we do not know. */
function checksShown(commands: KindedCommand[], output: string, verdict: Verdict): CheckKind[] {
  const runsTask = commands.some(({ program }) => TASK_RUNNERS.has(program))
  const scripts = (runsTask && output.slice(0, END_CHARS).match(ECHOED_SCRIPT)) || []
  const inner = scripts.slice(0, 4).flatMap(line => kindedCommands({ dialect: 'bash', line }))
  return [...inner.flatMap(({ check }) => check?.kinds ?? []), ...(verdict.showsTestsPassed ? ['test' as const] : [])]
}

/** `commands` are those that ran code after the line's last edit. */
export function executionOf(
  commands: KindedCommand[],
  result: Execution['result'],
  { output }: ToolEvent,
  verdict: Verdict,
  place: Place,
): Execution {
  const checks = commands.filter(({ kind }) => kind === 'check')
  const scope = scopeOf(checks, place)
  const shown = result === 'passed' ? checksShown(commands, output, verdict) : []
  const scripts = commands.filter(runsCode).flatMap(command => {
    const script = scriptOf(command) ?? operandsOf(command)[0]
    return script ? [tidyPath(pathFrom(command.folder, script), place)] : []
  })
  // Scripts often swallow their errors, so without a runner's verdict the last words matter.
  const lastWords = result === 'passed' && verdict.says !== 'passed' ? endOf(output, END_CHARS) : ''
  const caveat = CAVEAT.exec(lastWords)?.[0]
  return {
    scope: { ...scope, checks: [...new Set([...scope.checks, ...shown])] },
    result,
    scripts: scripts.slice(0, 4),
    updatesSnapshots: checks.some(updatesSnapshots),
    caveat: caveat && excerpt(caveat, 70),
    isInconclusive: !isBlank(lastWords) && !REASSURANCE.test(lastWords),
  }
}

/** Checks that ran elsewhere and passed: those of a CI run that the line looked at. */
export function reportedExecution(main: KindedCommand | undefined, output: string): Execution | undefined {
  const isCi = main?.kind === 'poll' && /^(?:gh|glab)$/.test(main.program)
  if (!isCi || !CI_PASSED.test(output.slice(-END_CHARS))) return undefined
  return { scope: scopeOfChecks([...CHECK_KINDS]), result: 'passed', scripts: [] }
}
