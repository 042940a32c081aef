// Writes acts, messages and the ends of turns into the ledger.
import { checksNamedIn } from './calls/known-checks.ts'
import { remember } from './calls/memory.ts'
import { holdsFile, isCodeOf, isLoose, isOutside, isSameFile } from './calls/paths.ts'
import { type Act, changesSource, type FileEdit, isCommand, isFailure, type KnownCheck } from './calls/types.ts'
import { recordRun } from './ledger-runs.ts'
import { lastEdit, type Ledger } from './ledger.ts'

const MAX_EDITS = 24
const MAX_COMMANDS = 3
/** What an edit counts for when the call does not show its size, as with a script or a patch file. */
const UNKNOWN_LINES = 5

function recordEdit({ step, edits }: Ledger, { path: id, role, cosmetic, lines = UNKNOWN_LINES }: FileEdit): void {
  const earlier = edits.find(edit => edit.id === id) ?? { codeStep: 0, lines: 0 }
  const { codeStep, lines: sum } = cosmetic ? earlier : { codeStep: step, lines: earlier.lines + lines }
  remember(edits, { id, role, step, codeStep, lines: sum }, MAX_EDITS)
}

function learnChecks({ knownChecks }: Ledger, checks: KnownCheck[]): void {
  for (const check of checks) if (!knownChecks.some(({ id }) => id === check.id)) knownChecks.push(check)
}

/** Notes the checks that a user's message or the project's instructions name. */
export const recordKnownChecks = (ledger: Ledger, text: string): void => learnChecks(ledger, checksNamedIn(text))

function recordFiles(ledger: Ledger, { reads, edits, removes, execution }: Act): void {
  const { created, read } = ledger
  for (const id of reads) if (!holdsFile(created, id)) remember(read, { id })
  for (const edit of edits) {
    if (edit.whole && !holdsFile(read, edit.path) && !holdsFile(ledger.edits, edit.path))
      remember(created, { id: edit.path })
    recordEdit(ledger, edit)
  }
  const probes = [...(execution?.scripts ?? []), ...removes].filter(path => holdsFile(created, path))
  for (const edit of ledger.edits) {
    if ((edit.role === 'source' ? probes : removes).some(path => isSameFile(path, edit.id))) edit.role = 'scratch'
  }
  for (const path of removes) {
    // A loose file that was never read is most often an old script of the agent's own.
    const isProjects = !holdsFile(created, path) && (!isLoose(path) || holdsFile(read, path))
    if (isProjects && !isOutside(path) && isCodeOf('source', path)) recordEdit(ledger, { path, role: 'source' })
  }
}

/** Notes what, besides an edit, may make a check end differently next time. */
function recordSideEffects(ledger: Ledger, act: Act): void {
  const { kind, label, edits, removes, reverts } = act
  const { step } = ledger
  const isRun = kind === 'run' || (kind === 'wait' && act.runsFirst)
  const isUnseen = kind === 'other' || kind === 'delegate' || kind === 'ask'
  const builds = kind === 'check' && !act.execution.scope.checks.includes('test')
  if (isRun || isUnseen || builds || reverts || edits.length + removes.length > 0) ledger.changedAt = step
  if (isFailure(act.outcome)) return
  if (isRun && edits.length === 0) remember(ledger.commands, { id: label, step }, MAX_COMMANDS)
  if (isUnseen) ledger.unseen = { what: `\`${label}\``, step }
}

export function recordAct(ledger: Ledger, act: Act): void {
  const { kind, outcome, execution } = act
  ledger.step++
  recordFiles(ledger, act)
  recordSideEffects(ledger, act)
  learnChecks(ledger, act.reveals ?? [])
  if (act.edits.some(changesSource)) {
    ledger.uncheckedEdits++
    ledger.isReverted = false
  }
  if (act.reverts) ledger.isReverted = true
  if (outcome === 'denied') ledger.denied = act.situation
  if (kind === 'check') ledger.running = outcome === 'pending' ? act.label : undefined
  if (outcome === 'pending') return
  if (isCommand(act) || kind === 'edit') ledger.hasJustFailed = isFailure(outcome)
  if (isCommand(act) || execution) recordRun(ledger, act)
  if (!execution) return
  ledger.wins = isFailure(outcome) ? 0 : ledger.wins + Number(kind === 'check' && outcome === 'ok')
  if (!execution.isOutdated) ledger.uncheckedEdits = 0
  // A comparison with the old code is one run long.
  ledger.isReverted = false
}

export function recordUserMessage(ledger: Ledger, isCorrection: boolean): void {
  ledger.unseen = { what: 'a message from the user', step: ledger.step }
  ledger.changedAt = ledger.step + 1
  if (isCorrection) ledger.correctedAt = ledger.step
}

export function recordTurnEnd(ledger: Ledger): void {
  ledger.turnStart = ledger.step
  for (const edit of ledger.edits) edit.lines = 0
  ledger.settledAt = lastEdit(ledger, 'source')?.codeStep ?? 0
  ledger.isReverted = false
}
