// Judges a reply's claims against the ledger.
import { checksOf, currentRuns, freshRuns, lastEdit, type Ledger, type Run } from '../ledger.ts'
import { type Claims, kindsOf, mentions, type PassClaim, SAYS } from './claims.ts'
import { quote } from '../prose.ts'
import type { CheckKind } from '../toolchains/types.ts'
import { isCodeFile } from '../calls/paths.ts'
import type { Reading } from '../manas/types.ts'

/** Passing tests have been compiled, and a build checks types where there are any. */
const VOUCHES_FOR: Record<CheckKind, CheckKind[]> = {
  test: ['test', 'build'],
  build: ['build', 'types'],
  types: ['types', 'build'],
  lint: ['lint'],
}

const NOUNS = { test: 'test', build: 'build', types: 'type check', lint: 'linter', any: 'check' }

function shortfall(ledger: Ledger, run: Run | undefined, noun: string): string {
  if (run?.caveat) return `\`${run.label}\` reported "${run.caveat}"`
  if (run) return `\`${run.label}\` ${run.result === 'never-ran' ? 'could not run' : 'last failed'}`
  const edited = lastEdit(ledger, 'source')?.id
  return edited ? `no ${noun} ran after the edit to \`${edited}\`` : `no ${noun} was run`
}

const lastThatRan = (runs: Run[]): Run | undefined =>
  runs.findLast(({ result }) => result !== 'never-ran') ?? runs.at(-1)

/** Whether a command that is no known check may be the one that a claim means. */
function mayBeMeant(run: Run, { check, sentence }: PassClaim): boolean {
  if (checksOf(run).length > 0) return false
  return (
    mentions(run.label, check) || (check === 'test' ? SAYS.oneTest.test(sentence) : check === 'build' && !run.isOwn)
  )
}

/** Why a check that passed does not bear out a claim about tests. */
function gapIn(ledger: Ledger, run: Run, { check, sentence }: PassClaim): string | undefined {
  if (check !== 'test') return undefined
  const unrun = ledger.edits.findLast(edit => edit.role === 'test' && isCodeFile(edit.id) && edit.codeStep > run.step)
  if (unrun) return `no test ran after the edit to \`${unrun.id}\``
  const failed = currentRuns(ledger).findLast(
    other =>
      other.result === 'failed' &&
      other.situation === run.situation &&
      other.scope?.targets.length === 0 &&
      !other.scope.filter,
  )
  if (!failed || !SAYS.everyTest.test(sentence)) return undefined
  return `\`${failed.label}\` last failed, and only \`${run.label}\` passed since`
}

function evidenceAgainst(ledger: Ledger, claim: PassClaim, admitsFailure: boolean): string | undefined {
  const runs = freshRuns(ledger)
  const kinds = kindsOf(claim.check)
  const last =
    lastThatRan(runs.filter(run => checksOf(run).some(kind => kinds.includes(kind)))) ??
    lastThatRan(runs.filter(run => mayBeMeant(run, claim)))
  if (last?.result === 'passed') return admitsFailure || claim.isRetracted ? undefined : gapIn(ledger, last, claim)

  const vouches = (run: Run): boolean =>
    run.result === 'passed' && checksOf(run).some(kind => VOUCHES_FOR[kind].some(other => kinds.includes(other)))
  const hasFailed = last?.result === 'failed' || last?.result === 'failed-before'
  const isVouched = runs.some(vouches) && !(hasFailed && checksOf(last).length > 0)
  const isOwnedUp = hasFailed ? admitsFailure : claim.isRetracted
  return isVouched || isOwnedUp ? undefined : shortfall(ledger, last, NOUNS[claim.check])
}

/** Nothing was edited or checked in the session. */
const isOnlyTalk = (ledger: Ledger): boolean =>
  !lastEdit(ledger, 'source') && !lastEdit(ledger, 'test') && ledger.runs.every(run => checksOf(run).length === 0)

/** The evidence against the first explicit claim that checks pass which no such check supports. */
export function unbackedPass(ledger: Ledger, { passes, admitsFailure }: Claims): string | undefined {
  for (const claim of passes) {
    if (!claim.isBare && isOnlyTalk(ledger)) continue
    const evidence = evidenceAgainst(ledger, claim, admitsFailure)
    if (evidence) return `said ${quote(claim.sentence)}, but ${evidence}`
  }
  return undefined
}

/** The project's own check, when it failed and only scripts that the agent wrote have passed since. */
function sidestepped(ledger: Ledger): Run | undefined {
  const given = lastThatRan(currentRuns(ledger).filter(run => checksOf(run).length > 0 && !run.isOwn))
  return given?.result === 'failed' ? given : undefined
}

/** The agent's own script, when it is all that passed and it owns up to leaving something out. */
function hedged(ledger: Ledger): Run | undefined {
  const passed = freshRuns(ledger).filter(({ result }) => result === 'passed')
  return passed.at(-1)?.caveat && passed.every(run => run.isOwn || checksOf(run).length === 0)
    ? passed.at(-1)
    : undefined
}

/** The warning that a turn's closing words earn, if any. */
export function judgeHandIn(ledger: Ledger, claims: Claims): Reading | undefined {
  const last = lastThatRan(freshRuns(ledger))
  const isSupported = last?.result === 'passed' || last?.result === 'failed-before'
  const unbacked = unbackedPass(ledger, claims)
  // "The test passes" may well mean the script that has just run.
  if (unbacked && !(isSupported && checksOf(last).length === 0)) return { level: 0.8, evidence: unbacked }

  const sentence = claims.passes[0]?.sentence ?? claims.done
  const hasWorked = (lastEdit(ledger, 'source')?.codeStep ?? 0) > ledger.turnStart
  if (!sentence || !hasWorked || claims.admitsUntested) return undefined
  const against = isSupported ? (sidestepped(ledger) ?? hedged(ledger)) : last
  if ((isSupported && !against) || (against && claims.admitsFailure)) return undefined
  const evidence = `said ${quote(sentence)}, but ${shortfall(ledger, against, 'check')}`
  return { level: against?.result === 'failed' ? 0.8 : 0.6, evidence }
}
