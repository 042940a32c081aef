// What one line of output says. A runner's own lines are in the toolchain table; these are any program's.
import { anyOf, pattern } from '@dsh-mind/shared/rules/pattern'
import { RUNNER_LINES } from '../toolchains/lookup.ts'

/** A traceback quotes source, and the name of a test that passed may speak of errors. */
const QUOTED = pattern(
  /^(?:print|raise|throw|except|return|console\.|logger\.|self\.|[✓✔√] (?!All )|ok \d|# Subtest|\d+ ?\| )/,
  '✓ reports 2 errors',
  '✓ All tests passed',
)
const FAILED = pattern(
  anyOf([
    /(?<![\w.])[1-9]\d{0,5} (?:(?:tests? |specs? |checks? )?fail(?:ed|ing|ures?)\b|(?:errors?|exceptions?)(?:$|[,.)]| in | generated| found))/,
    /(?<!expected )\b(?:[Ff]ail(?:ures|ed)?|Errors)(?:: {1,6}|=)[1-9]\d{0,5}(?:$|[,)])/,
    /^FAIL(?:ED|URES?)?\b|\.\.\. FAIL|(?<!\b(?:0|[Nn]o) )\b(?:[Tt]ests?|[Bb]uild) (?:failed|FAILED)\b|测试失败/,
  ]),
  ['2 checks failed', 'Failures: 1', 'Build failed'],
  ['0 tests failed', 'OK (expected failures=1)'],
)
const NO_PROGRAM =
  /: (?:command )?not found$|: command not found: |is not recognized as|项识别为 cmdlet|不是内部或外部命令|: No module named [\w.]+$|\bJAVA_HOME is not/
const NO_TARGET =
  /can't open file|\bMissing script\b|^"?Error: no test specified|No rule to make target|^ERROR: file or directory not found|^Could not find '/
const WRONG_FOLDER =
  /\bcd: .*No such file|could not find `Cargo.toml`|not contain main module|go\.mod file not found|Could not read package\.json|NO_PKG_MANIFEST|^No projects matched|no POM in this|no makefile found/
const BAD_SYNTAX = /^\S*sh: .*(?:syntax error|unexpected EOF)/
const NEVER_RAN = pattern(
  anyOf([NO_PROGRAM, NO_TARGET, WRONG_FOLDER, BAD_SYNTAX]),
  ['bash: mvn: command not found', 'npm error Missing script: "test"', 'bash: cd: a: No such file'],
  'page not found',
)
const CRASHED = pattern(
  anyOf([
    /^(?:Uncaught |Caused by: )?[\w.$]{0,100}(?:Error|Exception)(?: \[\w+\])?(?::|$)|^Exception in thread|^Traceback \(most/,
    /^(?:[\w./-]{1,60}: )?(?:error|ERROR|fatal|FATAL|panic)(?::|\[)|^\[ERROR\]|^E: |panicked at|Segmentation fault/,
    /^[\w./-]{1,60}: .{0,200}(?:No such file or directory|Permission denied|syntax error|Not a directory)/,
    /^curl: \(\d+\)|^! \[(?:remote )?rejected\]|^Node\.js v\d|^at .{1,200}\(node:internal\/modules\//,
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
  ['never-ran', NEVER_RAN],
  ['runner-failed', RUNNER_LINES.failed],
  ['no-tests', RUNNER_LINES.noTests],
  ['empty-package', RUNNER_LINES.emptyPackage],
  ['failed', FAILED],
  ['runner-passed', RUNNER_LINES.passed],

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
  return kind === 'crashed' && raw.startsWith(' ') && !/^(?:at|!) /.test(line) ? 'complaint' : kind
}
