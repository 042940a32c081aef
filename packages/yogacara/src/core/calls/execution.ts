// What a command line's run of the project's code showed.

import { pattern } from '@dsh-mind/shared/rules/pattern'
import { operandsOf, pathFrom } from '@dsh-mind/shared/shell/words'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { scriptOf } from './checks.ts'
import { type KindedCommand, runsCode } from './command-kind.ts'
import { isBlank } from './fingerprints.ts'
import { type Place, tidyPath } from './paths.ts'
import { checksEchoed } from './reported-checks.ts'
import { setupPrint } from './retries.ts'
import { judgedScope, scopeOf } from './scope.ts'
import type { Line } from './shell-line.ts'
import type { Ending } from './shell-outcome.ts'
import type { Execution } from './types.ts'
import { endOf } from './verdict.ts'

const END_CHARS = 800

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

export function executionOf(
  { commands: all, executed: commands }: Line,
  { verdict, isHidden, wasRetried }: Ending,
  result: Execution['result'],
  output: string,
  place: Place,
): Execution {
  const checks = commands.filter(({ kind }) => kind === 'check')
  const scope = judgedScope(scopeOf(checks, place), verdict)
  const shown =
    result === 'passed'
      ? checksEchoed(commands, output).filter(kind => kind !== 'test' || verdict.says !== 'no-tests')
      : []
  if (result === 'passed' && verdict.showsTests) shown.push('test')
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
    failingTests: result === 'failed' ? verdict.failingTests : [],
    setup: setupPrint(all),
    wasRetried,
    isUnsure: result === 'passed' && isHidden && !verdict.says && scope.checks.includes('test'),
    updatesSnapshots: checks.some(updatesSnapshots),
    caveat: caveat && excerpt(caveat, 70),
    isInconclusive: !isBlank(lastWords) && !REASSURANCE.test(lastWords),
  }
}
