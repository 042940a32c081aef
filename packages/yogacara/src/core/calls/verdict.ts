import { endOf } from './quoting.ts'

const HEAD_CHARS = 1000
const TAIL_CHARS = 3000
const MAX_LINE_CHARS = 300
const MAX_FAULT_LINES = 8
const LAST_WORDS = 5

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(pattern => pattern.source).join('|'))

/** A cheap first look, which spares most lines the patterns below. */
const CUE =
  /fail|err|exception|pass|ok\b|success|not |no |cannot|can't|unable|denied|invalid|fatal|panic|abort|fault|problem|usage|ran 0|node\.js v|[✖✗×❌]|^E |失败|错误|通过|找不到/i

/** A runner's own word that checks failed. */
const FAILED = anyOf(
  /(?<![\w.])[1-9]\d{0,5} (?:tests? |specs? |examples? |checks? )?(?:failed|failing|failures?)\b/,
  /(?<![\w.])[1-9]\d{0,5} (?:errors?|exceptions?)(?:$|[,.)]| in | generated| found)/,
  /(?<!expected )\b(?:[Ff]ail(?:ures|ed)?|Errors)(?:: {1,6}|=)[1-9]\d{0,5}(?:$|[,)])|^[#ℹ] fail [1-9]/,
  /^(?:--- )?FAIL(?:ED|URES?)?\b|^not ok \d|\bBUILD FAIL|\bCOMPILATION ERROR|^test result: FAILED|\.\.\. FAIL/,
  /\berror(?: TS\d+|\[E\d+\]| CS\d+):|:\d+: (?:fatal )?error\b|^error: could not compile/,
  /^g?make(?:\[\d+\])?: \*\*\*|^npm (?:ERR!|error)|\bELIFECYCLE\b|\b(?:[Tt]ests?|[Bb]uild) (?:failed|FAILED)\b|测试失败/,
)

/** A runner's own word that checks passed. */
const PASSED = anyOf(
  /(?<![\w.])[1-9]\d{0,5} (?:tests? )?(?:passed|passing)\b|\b0 (?:failures|failed)\b|^[#ℹ] fail 0|\bFailures: 0, Errors: 0/,
  /^OK\b|^ok\s|^PASS(?:ED)?\b|\bBUILD SUCCESS|^test result: ok|^Success: no issues|\b(?:[Tt]ests?|checks) (?:passed|PASSED)|测试通过/,
)

/** The command never got as far as trying anything. */
const NEVER_RAN = anyOf(
  /: (?:command )?not found$|is not recognized as|: No module named [\w.]+$|can't open file|\bMissing script\b/,
  /^Ran 0 tests|\bno tests ran\b|^No tests? (?:files )?found|\bJAVA_HOME is not|No rule to make target/,
)

/** A program or the shell gave up. */
const CRASHED = anyOf(
  /^(?:Uncaught |Caused by: )?[\w.$]{0,100}(?:Error|Exception)(?: \[\w+\])?(?::|$)|^Exception in thread|^Traceback \(most/,
  /^(?:[\w./-]{1,60}: )?(?:error|ERROR|fatal|FATAL|panic)(?::|\[)|^\[ERROR\]|^E: |panicked at|Segmentation fault/,
  /^[\w./-]{1,60}: .{0,200}(?:No such file or directory|Permission denied|syntax error|unexpected EOF|Not a directory)/,
  /^curl: \(\d+\)|^Node\.js v\d/,
)

/** Part of the story of a failure, though no proof of one. */
const COMPLAINT =
  /^E {2,}|^[✖✗×❌]|\b(?:errors?|fail(?:s|ed|ure)?|abort(?:ed)?|invalid|cannot|unable to|not found|denied|refused)\b|^usage:|失败|错误|找不到/i

const ALL_CLEAR =
  /\b(?:0|no|without) (?:\w+ )?(?:errors?|fail)|(?:errors?|fail\w{0,4})\W{1,4}(?:0|none|null|false)\b|as expected/i

const UNSPECIFIC = /^Traceback|^Node\.js v|^npm (?:ERR!|error)|ELIFECYCLE|^g?make|^[=_ -]*(?:FAILURES|ERRORS)[=_ -]*$/
const FAILING_CASE = /^[✗×❌]|^✖ (?!\d)|\bERR_ASSERTION\b|^operator: '/
const DIAGNOSTIC = /^(?:vet: )?[\w./-]{1,200}:\d+:\d+: (?!warning|note|info)/i
const NAMES_CAUSE = /(?:Error|Exception|error(?: \w+|\[\w+\])?): \S|^E {2,}\S/

// oxlint-disable-next-line no-control-regex -- colour codes start with ESC
const COLOUR = /\u001b\[[\d;]{0,20}m/g

/** What an output says of itself, whatever the exit code was. */
export interface Verdict {
  says?: 'passed' | 'failed' | 'crashed' | 'never-ran'
  /** The last lines that complain. */
  complaints: string[]
  /** When more errors are listed than are kept here, their number and the first: working down a list is progress. */
  extent: string
  /** The last lines of all. */
  ending: string[]
}

/** Python reports a broken `.pth` file before every run, and goes on. */
const STARTUP_NOISE = /^Error processing line \d+ of [^]{0,1200}?^Remainder of file ignored/m

/** The name of a test that passed may speak of errors. */
const PASSING_CASE = /^(?:[✓✔√] (?!All )|ok \d|# Subtest)/

/** A traceback quotes source, whose words are no complaint. */
const QUOTED_CODE = /^(?:print|raise|throw|except|return|console\.|logger\.|self\.)/

function linesOf(output: string): string[] {
  const isLong = output.length > HEAD_CHARS + TAIL_CHARS
  const text = isLong ? output.slice(0, output.lastIndexOf('\n', HEAD_CHARS) + 1) + endOf(output, TAIL_CHARS) : output
  return text
    .replace(COLOUR, '')
    .replace(STARTUP_NOISE, '')
    .split('\n')
    .filter(line => line.trim() !== '' && line !== '[stderr]')
}

function classify(raw: string): Verdict['says'] | 'complaint' {
  if (!CUE.test(raw)) return undefined
  const line = raw.trim().slice(0, MAX_LINE_CHARS)
  if (QUOTED_CODE.test(line) || PASSING_CASE.test(line)) return undefined
  if (FAILED.test(line)) return 'failed'
  if (NEVER_RAN.test(line)) return 'never-ran'
  // An indented error is one that something else caught and reports.
  if (CRASHED.test(line)) return raw.startsWith(' ') ? 'complaint' : 'crashed'
  if (PASSED.test(line)) return 'passed'
  return COMPLAINT.test(line) && !ALL_CLEAR.test(line) ? 'complaint' : undefined
}

/** `exitedClean` is a visible exit code of 0, which only the way that the output ends can overrule. */
export function readVerdict(output: string, exitedClean = false): Verdict {
  const lines = linesOf(output)
  const complaints: string[] = []
  let says: Verdict['says']
  lines.forEach((line, index) => {
    const kind = classify(line)
    if (kind === 'failed') says = kind
    else if (kind === 'passed') {
      // Passing tests log errors too, and a runner says OK after running nothing.
      if (says !== 'never-ran' && (says !== 'failed' || exitedClean)) says = kind
    } else if (kind && kind !== 'complaint' && (!exitedClean || index >= lines.length - LAST_WORDS)) {
      if (says === undefined || says === 'crashed') says = kind
    }
    if (kind && kind !== 'passed' && !UNSPECIFIC.test(line)) complaints.push(line.trim())
  })
  const ending = lines.slice(-3).map(line => line.trim())
  const listed = exitedClean || complaints.length > 0 ? complaints : lines.filter(line => DIAGNOSTIC.test(line))
  const isCut = listed.length > (complaints.length > 0 ? MAX_FAULT_LINES : ending.length)
  const extent = isCut ? `${listed.length} ${listed[0]?.slice(0, MAX_LINE_CHARS)}` : ''
  return { says, complaints: complaints.slice(-MAX_FAULT_LINES), extent, ending }
}

export const tellingLine = ({ complaints, ending }: Verdict): string | undefined =>
  complaints.findLast(line => NAMES_CAUSE.test(line)) ?? complaints[0] ?? ending.at(-1)

/** Whether the piece of a check's output that a pipe let through is from a failure, though its summary is missing. */
export const showsFailure = ({ says, complaints, ending }: Verdict): boolean =>
  says === undefined &&
  [...complaints, ...ending].some(line => NAMES_CAUSE.test(line) || FAILING_CASE.test(line) || DIAGNOSTIC.test(line))
