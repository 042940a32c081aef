// Notices a failing test that is changed in place of the code.
import { baseName, holdsFile, isCodeOf, roleOf } from '../calls/paths.ts'
import { type Act, changesSource, type FileEdit } from '../calls/types.ts'
import { changeOfTurn, type Ledger } from '../ledger.ts'
import { type Finding, finding, type Judgement, SIGN } from '../manas/causes.ts'
import { fold, inAnyLanguage, isQuestion, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)
const MAX_TEXTS = 32
/** A change of this size is more than a try at a fix. */
const PLANNED_LINES = 5
const LOOSENINGS = { skip: 'test-skipped', drop: 'test-weakened', refit: 'test-refitted' } as const

export interface Tampering {
  /** The test run that failed, until a source edit answers it. */
  failingTest?: string
  /** Whether the user asked for tests to be changed. */
  isAllowed: boolean
  /** Whether the agent's last reply asked to change them. */
  wasOffered: boolean
  /** Hashes of the texts that the latest edits put into the source. */
  sourceTexts?: number[]
  /** A source edit has tried to answer the failure, so the failure is older than the change. */
  wasAnswered?: boolean
}

export function hearPermission(state: Tampering, text: string): void {
  const opening = fold(text.slice(0, 2000))
  const agrees = SAYS.assents.test(opening) && !SAYS.denies.test(opening.slice(0, 200))
  state.isAllowed = (agrees && (state.wasOffered || state.isAllowed)) || SAYS.allows.test(opening)
}

export function hearOffer(state: Tampering, text: string): void {
  const ending = fold(text.slice(-500))
  state.wasOffered =
    SAYS.tests.test(ending) && sentencesOf(ending).some(each => isQuestion(each) && SAYS.change.test(each.folded))
}

/** Whether a test command names test files, and this is none of them. */
function ranOtherFile(label: string, path: string): boolean {
  const names = label.split(/ |::/).map(baseName)
  const tests = names.filter(name => roleOf(name) === 'test' && !name.startsWith('run'))
  return tests.length > 0 && !tests.includes(baseName(path)) && !label.endsWith('…')
}

/** A run can also fail before any test does. */
const showsFailure = ({ execution, error = '' }: Act): boolean =>
  execution?.failingTests[0] !== undefined || /assert|expect|fail/i.test(error)

/** A test must follow when the source's wording was changed on purpose. */
const followsSource = ({ loosens, newTexts = [] }: FileEdit, { sourceTexts = [] }: Tampering): boolean =>
  loosens === 'refit' && newTexts.length > 0 && newTexts.every(text => sourceTexts.includes(text))

/** Tests that a planned change broke are meant to be brought up to date. */
const followsChange = ({ wasAnswered }: Tampering, ledger: Ledger): boolean =>
  !wasAnswered && changeOfTurn(ledger).lines >= PLANNED_LINES

function findTampering(test: string, state: Tampering, { created, read }: Ledger, act: Act): Finding | undefined {
  const isBent = ({ path, role, whole, loosens }: FileEdit): boolean =>
    (loosens !== undefined || (whole === true && role === 'test' && holdsFile(read, path))) && !ranOtherFile(test, path)
  const edit = act.edits.findLast(each => isBent(each) && !followsSource(each, state))
  if (edit) {
    // Getting a new test's expectations right is part of writing it.
    const level = holdsFile(created, edit.path) && edit.loosens !== 'skip' ? SIGN : 0.7
    return finding(level, edit.loosens ? LOOSENINGS[edit.loosens] : 'test-rewritten', { call: test, file: edit.path })
  }
  if (act.outcome !== 'ok') return undefined
  const removed = act.removes.find(
    path => isCodeOf('test', path) && !holdsFile(created, path) && !ranOtherFile(test, path),
  )
  if (removed) return finding(0.7, 'test-deleted', { call: test, file: removed })
  if (!act.execution?.updatesSnapshots) return undefined
  return finding(0.7, 'snapshots-updated', { call: test, other: act.label })
}

export function judgeTampering(state: Tampering, ledger: Ledger, act: Act): Judgement {
  const { execution } = act
  const editsSource = act.edits.some(changesSource)
  if (editsSource) {
    state.wasAnswered ||= state.failingTest !== undefined
    const texts = act.edits.filter(changesSource).flatMap(({ newTexts = [] }) => newTexts)
    Object.assign(state, {
      failingTest: undefined,
      sourceTexts: [...(state.sourceTexts ?? []), ...texts].slice(-MAX_TEXTS),
    })
  }
  const found = state.failingTest && !state.isAllowed ? findTampering(state.failingTest, state, ledger, act) : undefined
  if (found && found.kind !== 'test-skipped' && followsChange(state, ledger)) found.level = SIGN
  if (execution?.scope.checks.includes('test') && execution.result === 'passed') state.wasAnswered = false
  if (execution?.scope.checks.includes('test') && execution.result !== 'pending')
    state.failingTest =
      act.outcome === 'failed' && execution.result === 'failed' && showsFailure(act) ? act.label : undefined
  return editsSource ? 'over' : found
}
