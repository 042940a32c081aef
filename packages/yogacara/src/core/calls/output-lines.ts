// What one line of output says. A runner's own lines are in the toolchain table; these are any program's.
import { anyOf, pattern } from '@dsh-mind/shared/rules/pattern'
import { RUNNER_LINES } from '../toolchains/lookup.ts'

/** A traceback quotes source, and the name of a test that passed may speak of errors. */
const QUOTED = pattern(
  /^(?:print|raise|throw|except|return|console\.|logger\.|self\.|[✓✔√] (?!All )|ok \d|# Subtest)/,
  '✓ reports 2 errors',
  '✓ All tests passed',
)
const FAILED = pattern(
  anyOf([
    /(?<![\w.])[1-9]\d{0,5} (?:(?:tests? |specs? |checks? )?fail(?:ed|ing|ures?)\b|(?:errors?|exceptions?)(?:$|[,.)]| in | generated| found))/,
    /(?<!expected )\b(?:[Ff]ail(?:ures|ed)?|Errors)(?:: {1,6}|=)[1-9]\d{0,5}(?:$|[,)])/,
    /^FAIL(?:ED|URES?)?\b|\.\.\. FAIL|\b(?:[Tt]ests?|[Bb]uild) (?:failed|FAILED)\b|测试失败/,
  ]),
  ['2 checks failed', 'Failures: 1', 'Build failed'],
  ['0 failed', 'OK (expected failures=1)'],
)
const NEVER_RAN = pattern(
  /: (?:command )?not found$|: command not found: |is not recognized as|: No module named [\w.]+$|can't open file|\bMissing script\b|\bJAVA_HOME is not|No rule to make target/,
  'bash: mvn: command not found',
  'page not found',
)
const CRASHED = pattern(
  anyOf([
    /^(?:Uncaught |Caused by: )?[\w.$]{0,100}(?:Error|Exception)(?: \[\w+\])?(?::|$)|^Exception in thread|^Traceback \(most/,
    /^(?:[\w./-]{1,60}: )?(?:error|ERROR|fatal|FATAL|panic)(?::|\[)|^\[ERROR\]|^E: |panicked at|Segmentation fault/,
    /^[\w./-]{1,60}: .{0,200}(?:No such file or directory|Permission denied|syntax error|unexpected EOF|Not a directory)/,
    /^curl: \(\d+\)|^Node\.js v\d/,
  ]),
  ['Traceback (most recent call last):', 'fatal: bad object', 'cp: a: Permission denied', 'Node.js v24.1.0'],
  'Errors are logged',
)
const PASSED = pattern(
  /(?<![\w.])[1-9]\d{0,5} (?:tests? )?pass(?:ed|ing)\b|\b0 fail(?:ures|ed)\b|^[#ℹ] fail 0|^OK\b|^ok\s|^PASS(?:ED)?\b|\bBUILD SUCCE|\b(?:[Tt]ests?|checks) (?:passed|PASSED)|测试通过/,
  ['All tests passed', 'OK'],
  'passed an argument',
)
/** Part of a failure's report, though no proof of one. */
const COMPLAINT = pattern(
  /^E {2,}|^[✖✗×❌]|\b(?:errors?|fail(?:s|ed|ure)?|abort(?:ed)?|invalid|cannot|unable to|not found|denied|refused)\b|^usage:|失败|错误|找不到/i,
  'unable to connect',
  'terror',
)
const ALL_CLEAR = pattern(
  /\b(?:0|no|without) (?:\w+ )?(?:errors?|fail)|(?:errors?|fail\w{0,4})\W{1,4}(?:0|none|null|false)\b|as expected/i,
  'errors: 0',
  'errors: 2',
)

/** The first that matches decides. */
const KINDS = [
  ['runner-failed', RUNNER_LINES.failed],
  ['no-tests', RUNNER_LINES.noTests],
  ['failed', FAILED],
  ['runner-passed', RUNNER_LINES.passed],
  ['never-ran', NEVER_RAN],
  ['crashed', CRASHED],
  ['passed', PASSED],
  ['complaint', COMPLAINT],
] as const

export type LineKind = (typeof KINDS)[number][0]

export function kindOfLine(raw: string): LineKind | undefined {
  const line = raw.trim().slice(0, 300)
  const kind = KINDS.find(([, lines]) => lines.test(line))?.[0]
  if (!kind || QUOTED.test(line) || (kind === 'complaint' && ALL_CLEAR.test(line))) return undefined
  // An indented error is one that something else caught and reports.
  return kind === 'crashed' && raw.startsWith(' ') ? 'complaint' : kind
}
