// Checks that a command line does not name, and that only its output reveals.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { verbOf } from '@dsh-mind/shared/shell/words'
import { TASK_RUNNERS } from '../toolchains/lookup.ts'
import { checksOfTask } from '../toolchains/tasks.ts'
import { CHECK_KINDS, type CheckKind } from '../toolchains/types.ts'
import { checksOfText, type KindedCommand } from './command-kind.ts'
import { scopeOfChecks } from './scope.ts'
import type { Execution } from './types.ts'
import { readVerdict } from './verdict.ts'

const END_CHARS = 800
const HOOK_CHARS = 6000

/** How npm, pnpm and yarn print the script that they are about to run. */
const ECHOED_SCRIPT = /(?<=^[>$] ).{1,300}$/gm
const CI_PASSED = pattern(
  /^(?![^]*(?:fail|pending|progress|queued))[^]*(?:\bpass\b|success)/i,
  'unit pass',
  'a pass\nb fail',
)
/** A step of lint-staged, lefthook, pre-commit or a package script. */
const HOOK_STEP = pattern(
  /(?<=^\s{0,8}(?:\[(?:COMPLETED|SUCCESS|FAILED)\]|[>$✔✓✖🥊]\ufe0f?) )[a-z][ -~]{1,80}|^\w[ -~]{1,60}?(?=\.{3,}(?:Passed|Failed))/gmu,
  ['[COMPLETED] eslint --fix', 'mypy......Passed'],
  ['[STARTED] eslint', 'mypy......Skipped'],
)
/** lint-staged does not always name its tasks. */
const STAGED_TASKS = pattern(
  /(?:\[COMPLETED\]|✔) Running tasks for staged/,
  '✔ Running tasks for staged files',
  '✖ tasks',
)
/** A commit's message is no verdict, whether the commit or a log prints it. */
const COMMIT_SUBJECT = pattern(
  /^(?:\[[^\]\n]{1,200} [\da-f]{7,40}\]|[\da-f]{7,40}) .*/gm,
  '[main 1a2b3c4] Fix',
  '[STARTED] a',
)

const checksOfLines = (lines: string[]): CheckKind[] => lines.slice(0, 8).flatMap(checksOfText)

/** The checks inside a package script. */
export const checksEchoed = (commands: KindedCommand[], output: string): CheckKind[] =>
  commands.some(({ program }) => TASK_RUNNERS.has(program))
    ? checksOfLines(output.slice(0, END_CHARS).match(ECHOED_SCRIPT) ?? [])
    : []

export const reported = (checks: readonly CheckKind[], result: Execution['result'] = 'passed'): Execution | undefined =>
  checks.length > 0 ? { scope: scopeOfChecks([...new Set(checks)]), result, scripts: [], failingTests: [] } : undefined

function hookExecution(output: string, isOk: boolean): Execution | undefined {
  const text = output.slice(-HOOK_CHARS)
  const { says, showsTests } = readVerdict(text.replace(COMMIT_SUBJECT, ''))
  const steps = [...new Set(text.match(HOOK_STEP))]
  const named = steps.flatMap(step => (/^[\w:-]+(?: \(|$)/.test(step) ? checksOfTask(step.split(' ')[0] ?? '') : []))
  const checks = [...(showsTests ? ['test' as const] : []), ...checksOfLines(steps), ...named]
  if (STAGED_TASKS.test(text)) checks.push('lint')
  if (says === 'failed') return isOk ? undefined : reported(checks, 'failed')
  // The push may have failed after a commit whose hook passed.
  return isOk || says === 'passed' || text.search(COMMIT_SUBJECT) >= 0 ? reported(checks) : undefined
}

/** The checks of a git hook that the line set off, or of a CI run that it looked at. */
export function reportedExecution(commands: KindedCommand[], output: string, isOk: boolean): Execution | undefined {
  if (commands.some(command => command.program === 'git' && /^(?:commit|push)$/.test(verbOf(command))))
    return hookExecution(output, isOk)
  const isCi = commands.some(({ kind, program }) => kind === 'poll' && /^(?:gh|glab)$/.test(program))
  return reported(isOk && isCi && CI_PASSED.test(output.slice(-END_CHARS)) ? CHECK_KINDS : [])
}
