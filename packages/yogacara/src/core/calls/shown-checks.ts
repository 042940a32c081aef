import { CHECK_KINDS, checksOf, isTaskRunner } from './checks.ts'
import { parseCommands } from './shell.ts'
import type { CheckKind } from './types.ts'

const END_CHARS = 800
const MAX_ECHOED = 4

/** How npm, pnpm and yarn print the script that they are about to run. */
const ECHOED_SCRIPT = /^[>$] (.{1,300})$/gm
const TESTS_PASSED =
  /\b[1-9]\d{0,5} (?:tests? )?(?:passed|passing)\b|\b[Aa]ll (?:\d+ )?tests passed|^Ran [1-9]\d{0,5} tests?/m
const CI_PASSED = /\bpass\b|success/i
const CI_NOT_PASSED = /fail|pending|progress|queued/i

/** The checks that only a call's output reveals: those inside a package script, an unknown script or a CI run. */
export function checksShownBy(program: string, output: string): CheckKind[] {
  const ending = output.slice(-END_CHARS)
  if (program === 'gh' || program === 'glab')
    return CI_PASSED.test(ending) && !CI_NOT_PASSED.test(ending) ? CHECK_KINDS : []
  const echoed = isTaskRunner(program)
    ? [...output.slice(0, END_CHARS).matchAll(ECHOED_SCRIPT)].slice(0, MAX_ECHOED)
    : []
  const kinds = echoed.flatMap(([, script = '']) => parseCommands(script).flatMap(checksOf))
  return TESTS_PASSED.test(ending) ? [...kinds, 'test'] : kinds
}
