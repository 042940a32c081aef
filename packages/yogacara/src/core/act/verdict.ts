const HEAD_CHARS = 1000
const TAIL_CHARS = 3000
const MAX_LINE_CHARS = 300
const MAX_FAULT_LINES = 8

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(pattern => pattern.source).join('|'))

/** A cheap first look, which spares most lines the patterns below. */
const CUE =
  /fail|err|exception|pass|ok\b|success|not |no |cannot|can't|unable|denied|invalid|fatal|panic|abort|fault|problem|usage|ran 0|[✖✗×❌]|^E |失败|错误|通过|找不到/i

/** A runner's own word that checks failed. */
const FAILED = anyOf(
  /(?<![\w.])[1-9]\d{0,5} (?:tests? |specs? |examples? |checks? )?(?:failed|failing|failures?)\b/,
  /(?<![\w.])[1-9]\d{0,5} (?:errors?|exceptions?)(?:$|[,.)]| in | generated| found)/,
  /\b(?:[Ff]ail(?:ures|ed)?|Errors)(?:: {1,6}|=)[1-9]\d{0,5}(?:$|[,)])|^[#ℹ] fail [1-9]/,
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
  /^curl: \(\d+\)/,
)

/** Part of the story of a failure, though no proof of one. */
const COMPLAINT =
  /^E {2,}|^[✖✗×❌]|\b(?:errors?|fail(?:s|ed|ure)?|abort(?:ed)?|invalid|cannot|unable to|not found|denied|refused)\b|^usage:|失败|错误|找不到/i

const UNSPECIFIC = /^Traceback|^npm (?:ERR!|error)|ELIFECYCLE|^g?make|^[=_ -]*(?:FAILURES|ERRORS)[=_ -]*$/
const NAMES_CAUSE = /(?:Error|Exception|error(?: \w+|\[\w+\])?): \S|^E {2,}\S/

// oxlint-disable-next-line no-control-regex -- colour codes start with ESC
const COLOUR = /\u001b\[[\d;]{0,20}m/g

/** What an output says of itself, whatever the exit code was. */
export interface Verdict {
  says?: 'passed' | 'failed' | 'crashed' | 'never-ran'
  /** The last lines that complain. */
  complaints: string[]
  /** The last lines of all. */
  ending: string[]
}

function linesOf(output: string): string[] {
  const isLong = output.length > HEAD_CHARS + TAIL_CHARS
  const text = isLong
    ? `${output.slice(0, output.lastIndexOf('\n', HEAD_CHARS) + 1)}${output.slice(-TAIL_CHARS)}`
    : output
  return text
    .replace(COLOUR, '')
    .split('\n')
    .map(line => line.trim())
    .filter(line => line && line !== '[stderr]')
}

export function readVerdict(output: string): Verdict {
  const lines = linesOf(output)
  const complaints: string[] = []
  let says: Verdict['says']
  for (const whole of lines) {
    if (!CUE.test(whole)) continue
    const line = whole.slice(0, MAX_LINE_CHARS)
    if (FAILED.test(line)) says = 'failed'
    else if (NEVER_RAN.test(line)) says = says === 'failed' || says === 'passed' ? says : 'never-ran'
    else if (CRASHED.test(line)) says ??= 'crashed'
    else if (PASSED.test(line)) {
      // Passing tests log errors too, and a runner says OK after running nothing.
      if (says === undefined || says === 'crashed') says = 'passed'
      continue
    } else if (!COMPLAINT.test(line)) continue
    if (!UNSPECIFIC.test(line)) complaints.push(whole)
  }
  return { says, complaints: complaints.slice(-MAX_FAULT_LINES), ending: lines.slice(-3) }
}

export const tellingLine = ({ complaints, ending }: Verdict): string | undefined =>
  complaints.findLast(line => NAMES_CAUSE.test(line)) ?? complaints[0] ?? ending.at(-1)
