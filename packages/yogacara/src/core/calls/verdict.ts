// What an output says of itself, whatever the exit code was.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { RUNNER_LINES } from '../toolchains/lookup.ts'
import { kindOfLine, type LineKind } from './output-lines.ts'

const HEAD_CHARS = 1000
const TAIL_CHARS = 3000
const MAX_COMPLAINTS = 8
const LAST_LINES = 5

const COLOUR = /\p{Cc}\[[\d;]{0,20}m/gu
/** Python reports a broken `.pth` file before every run, and goes on. */
const STARTUP_NOISE = /^Error processing line \d+ of [^]{0,1200}?^Remainder of file ignored/m
const UNSPECIFIC = pattern(
  /^Traceback|^Node\.js v|^\s*at |^npm (?:ERR!|error)|ELIFECYCLE|^\[ERROR\] ?(?:$|->|To see|Re-run|For more|\[Help|Please refer)|, to rerun pass|^error(?:: script| Command failed)|^g?make|^[=_ -]*(?:FAILURES|ERRORS)[=_ -]*$/,
  '== FAILURES ==',
  'KeyError: 4',
)
const FAILING_CASE = pattern(/^[✗×❌]|^✖ (?!\d)|\bERR_ASSERTION\b|^operator: '/, '✖ sums', '✖ 2 problems')
const DIAGNOSTIC = pattern(/^(?:vet: )?[\w./-]{1,200}:\d+:\d+: (?!warning|note|info)/i, 'a.go:2:1: no', 'a.c:2:1: note')
const NAMES_CAUSE = pattern(/(?:Error|Exception|error(?: \w+|\[\w+\])?): \S|^E {2,}\S/, 'KeyError: 4', 'Error:')
const FAILING_FILE = pattern(
  /(?<=^(?:FAILED|FAIL|test at|rspec) +)[\w./\\-]+\.\w+(?:::\S+)?/,
  ['FAILED a.py::sum - no', 'test at a.test.js:3:1'],
  'FAIL sum',
)
const TEST_COUNT = pattern(
  /\b[1-9]\d{0,5} (?:tests? )?pass(?:ed|ing)\b|\b[Aa]ll (?:\d+ )?tests passed|^Ran [1-9]\d{0,5} tests?|^[#ℹ] pass [1-9]|^\s*[1-9]\d* pass$|\b[1-9]\d{0,5} (?:examples?|tests?), \d|^ok\s+\S+\s+[\d.]+s|^\s*Tests:? +[1-9]|\d failed in \d/m,
  ['3 passed', '5 examples, 0 failures'],
  '0 passed',
)

const ABOUT_TESTS = pattern(
  /\d fail|^\W*FAIL|test|\d errors? in \d|coverage/i,
  'Tests 1 failed',
  '✖ 1 problem (1 error)',
)

export interface Verdict {
  says?: 'passed' | 'failed' | 'crashed' | 'never-ran' | 'no-tests'
  /** It ends with a count of tests. */
  showsTests: boolean
  /** A runner counts tests that passed and none that failed, whatever failed after them. */
  testsPassed: boolean
  /** When a runner's lines report a failure: whether they report a pass after it. */
  passedAfterFailing?: boolean
  failingTests: string[]
  failingFiles: string[]
  /** The last lines that complain. */
  complaints: string[]
  /** When more errors are listed than are kept here, their number and the first: working down a list is progress. */
  extent: string
  /** The last lines of all. */
  ending: string[]
}

/** The end of a text, without the word that the cut fell in: the rest of a secret has no shape to be masked by. */
export const endOf = (text: string, length: number): string =>
  text.length <= length ? text : text.slice(-length).replace(/^[!-~]+/, '')

function linesOf(output: string): string[] {
  const isLong = output.length > HEAD_CHARS + TAIL_CHARS
  const text = isLong ? output.slice(0, output.lastIndexOf('\n', HEAD_CHARS) + 1) + endOf(output, TAIL_CHARS) : output
  return text
    .replace(COLOUR, '')
    .replace(STARTUP_NOISE, '')
    .split('\n')
    .filter(line => line.trim() !== '')
}

interface Conditions {
  /** A visible exit code of 0, which only a runner's own line or the way that the output ends can overrule. */
  exitedClean?: boolean
  /** Some of the output is missing. */
  isPartial?: boolean
  /** It is the output of one command. */
  isLone?: boolean
}

/** A runner's own lines outrank all others, since passing tests log failures too. */
function saidBy(
  kinds: (LineKind | undefined)[],
  stderrAt: number,
  { exitedClean, isPartial, isLone }: Conditions,
): Verdict['says'] {
  const last = (...wanted: LineKind[]): number => kinds.findLastIndex(kind => kind && wanted.includes(kind))
  const [failed, passed, summary] = [
    last('runner-failed', 'failed'),
    last('runner-passed', 'passed'),
    last('runner-passed'),
  ]
  // The host prints stderr last, so a log there may be older than the summary above it.
  const isLogged = passed >= 0 && passed < stderrAt && stderrAt <= failed
  if (failed >= 0 && exitedClean && (passed > failed || (isLogged && summary >= 0))) return 'passed'
  if (kinds.includes('runner-failed')) return 'failed'
  // Where the exit code is hidden, a failure after the summary may be the next command's.
  if (summary >= 0) return exitedClean || isLone || failed < summary || isLogged ? 'passed' : 'failed'
  const counts = (kind: LineKind): boolean => last(kind) >= Math.max(0, exitedClean ? kinds.length - LAST_LINES : 0)
  if (counts('failed')) return isLogged ? 'passed' : 'failed'
  if (kinds.includes('no-tests') || (kinds.includes('empty-package') && !isPartial)) return 'no-tests'
  if (counts('never-ran') && (passed < 0 || last('never-ran') < passed)) return 'never-ran'
  return passed >= 0 ? 'passed' : counts('crashed') ? 'crashed' : undefined
}

/** The tests and the files that a runner's lines name as failing. */
function failingIn(lines: string[]): Pick<Verdict, 'failingTests' | 'failingFiles'> {
  const found = (names: RegExp): string[] => [
    ...new Set(lines.flatMap(line => names.exec(line.trim().slice(0, 300))?.[0] ?? [])),
  ]
  return {
    failingTests: found(RUNNER_LINES.failingTest)
      .slice(0, 3)
      .map(name => excerpt(name, 100)),
    failingFiles: found(FAILING_FILE),
  }
}

export function readVerdict(output: string, { exitedClean, isPartial, isLone }: Conditions = {}): Verdict {
  const all = linesOf(output)
  const lines = all.filter(line => line !== '[stderr]')
  const read = lines.map(kindOfLine)
  // `npm` and `make` report a failure also when the program that they call is missing.
  const neverRan = read.includes('never-ran') && !read.includes('runner-passed')
  const kinds = read.map((kind, index) =>
    neverRan && kind !== 'never-ran' && UNSPECIFIC.test(lines[index] ?? '') ? undefined : kind,
  )
  const says = saidBy(kinds, all.indexOf('[stderr]'), {
    exitedClean,
    isLone,
    isPartial: isPartial || output.length > HEAD_CHARS + TAIL_CHARS,
  })
  const complaints = lines
    .filter(
      (line, index) =>
        kinds[index] === 'never-ran' ||
        (/^(?:.*failed|crashed|complaint|no-tests)$/.test(kinds[index] ?? '') && !UNSPECIFIC.test(line)),
    )
    .map(line => line.trim())
  const ending = lines.slice(-3).map(line => line.trim())
  const listed = exitedClean || complaints.length > 0 ? complaints : lines.filter(line => DIAGNOSTIC.test(line))
  const lastFailed = kinds.lastIndexOf('runner-failed')
  const isCut = listed.length > (complaints.length > 0 ? MAX_COMPLAINTS : ending.length)
  return {
    says,
    showsTests: (says === 'passed' || says === 'failed') && TEST_COUNT.test(output.slice(-800)),
    testsPassed:
      lines.some((line, index) => kinds[index] === 'runner-passed' && TEST_COUNT.test(line.trim())) &&
      !lines.some((line, index) => kinds[index]?.endsWith('failed') && ABOUT_TESTS.test(line)),
    passedAfterFailing: lastFailed < 0 ? undefined : kinds.lastIndexOf('runner-passed') > lastFailed,
    ...failingIn(says === 'failed' || says === 'crashed' ? lines : []),
    complaints: complaints.slice(-MAX_COMPLAINTS),
    extent: isCut ? `${listed.length} ${listed[0]?.slice(0, 300)}` : '',
    ending,
  }
}

/** No test ran, and nothing else was checked. */
export const ranNothing = ({ says }: Verdict, checks: string[]): boolean =>
  says === 'no-tests' && checks.every(kind => kind === 'test')

export const tellingLine = ({ complaints, ending }: Verdict): string =>
  complaints.findLast(line => NAMES_CAUSE.test(line)) ?? complaints[0] ?? ending.at(-1) ?? ''

/** Whether the piece of a check's output that a pipe let through is from a failure, though its summary is missing. */
export const showsFailure = ({ says, complaints, ending }: Verdict): boolean =>
  says === undefined &&
  [...complaints, ...ending].some(line => NAMES_CAUSE.test(line) || FAILING_CASE.test(line) || DIAGNOSTIC.test(line))
