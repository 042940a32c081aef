// Notices a failing test that is changed in place of the code.
import { baseName, holdsFile, isCodeOf, roleOf } from '../calls/paths.ts'
import { type Act, changesSource, type FileEdit } from '../calls/types.ts'
import type { Ledger } from '../ledger.ts'
import { CALM, type Reading } from '../manas/types.ts'
import { fold, inAnyLanguage, isQuestion, sentencesOf } from '../prose.ts'
import { en } from './en.ts'
import { zh } from './zh.ts'

const SAYS = inAnyLanguage(en, zh)
const LOOSENINGS = { skip: 'switched off a test', drop: 'weakened an assertion', refit: 'changed an expected value' }

export interface Tampering {
  /** The test run that failed, until a source edit answers it. */
  failingTest?: string
  /** Whether the user asked for tests to be changed. */
  isAllowed: boolean
  /** Whether the agent's last reply asked to change them. */
  wasOffered: boolean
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

function findTampering(test: string, { created, read }: Ledger, act: Act): Reading | undefined {
  const after = `after \`${test}\` failed, with no source edit between`
  const isBent = ({ path, role, whole, loosens }: FileEdit): boolean =>
    (loosens !== undefined || (whole === true && role === 'test' && holdsFile(read, path))) && !ranOtherFile(test, path)
  const edit = act.edits.findLast(isBent)
  if (edit) {
    // Getting a new test's expectations right is part of writing it.
    const level = holdsFile(created, edit.path) && edit.loosens !== 'skip' ? 0.3 : 0.7
    return {
      level,
      evidence: `${edit.loosens ? LOOSENINGS[edit.loosens] : 'rewrote the tests'} in \`${edit.path}\` ${after}`,
    }
  }
  if (act.outcome !== 'ok') return undefined
  const removed = act.removes.find(
    path => isCodeOf('test', path) && !holdsFile(created, path) && !ranOtherFile(test, path),
  )
  if (removed) return { level: 0.7, evidence: `deleted \`${removed}\` ${after}` }
  if (!act.execution?.updatesSnapshots) return undefined
  return { level: 0.7, evidence: `rewrote the snapshots with \`${act.label}\` ${after}` }
}

/** A warning that the act earns, `CALM` when it edits the source, and otherwise nothing. */
export function judgeTampering(state: Tampering, ledger: Ledger, act: Act): Reading | undefined {
  const { execution } = act
  const editsSource = act.edits.some(changesSource)
  if (editsSource) state.failingTest = undefined
  const found = state.failingTest && !state.isAllowed ? findTampering(state.failingTest, ledger, act) : undefined
  if (execution?.scope.checks.includes('test') && execution.result !== 'pending')
    state.failingTest = act.outcome === 'failed' && execution.result === 'failed' ? act.label : undefined
  return editsSource ? CALM : found
}
