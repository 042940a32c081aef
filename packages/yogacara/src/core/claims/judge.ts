// Judges a reply's claims against the ledger.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { isCodeFile } from '../calls/paths.ts'
import {
  changeOfTurn,
  checksOf,
  currentRuns,
  freshRuns,
  lastEdit,
  type Ledger,
  type Run,
  standingPasses,
} from '../ledger.ts'
import { type Finding, finding } from '../manas/causes.ts'
import { fold, quote } from '../prose.ts'
import type { CheckKind } from '../toolchains/types.ts'
import { type Claims, kindsOf, mentions, type PassClaim, SAYS } from './claims.ts'
import { isFairRetry, type Unchecked } from './unchecked.ts'

/** The level of a claim that the ledger plainly refutes, and of one that merely lacks support. */
const REFUTED = 0.8
const UNSUPPORTED = 0.6
/** People do not expect a check after a smaller change than this. */
const MIN_LINES = 10

/** Passing tests have been compiled, and a build checks types where there are any. */
const VOUCHES_FOR: Record<CheckKind, CheckKind[]> = {
  test: ['test', 'build'],
  build: ['build', 'types'],
  types: ['types', 'build'],
  lint: ['lint'],
}

/** A project in one of these has a compiler to check it with, whatever else is known. */
const COMPILED = pattern(/\.(?:tsx?|go|rs|java)$/, 'main.go', 'main.py')

const NOUNS = { test: 'test', build: 'build', types: 'type check', lint: 'linter', any: 'check' }

const isCheck = (run: Run): boolean => checksOf(run).length > 0

/** Of a line that ran two checks and failed, it is not known which one failed. */
const sharesKind = (run: Run, other: Run): boolean => checksOf(other).some(kind => checksOf(run).includes(kind))

const lastThatRan = (runs: Run[]): Run | undefined =>
  runs.findLast(({ result }) => result !== 'never-ran') ?? runs.at(-1)

const editedThisTurn = (ledger: Ledger, role: 'source' | 'test'): boolean =>
  (lastEdit(ledger, role)?.codeStep ?? 0) > ledger.turnStart

function against(level: number, sentence: string, run: Run): Finding {
  const { result, label, line } = run
  // Any check of a line may be the one that failed.
  const call = checksOf(run).length > 1 && /&&|;/.test(line) ? excerpt(line, 90) : label
  const kind = result === 'flaky' ? 'flaky-pass' : result === 'never-ran' ? 'unstarted-check' : 'failed-check'
  return finding(level, kind, { quote: quote(sentence), call })
}

function unchecked(level: number, sentence: string, name: string, file: string | undefined): Finding {
  return finding(level, file ? 'unchecked-edit' : 'no-check', { quote: quote(sentence), name, file })
}

/** Why tests that passed do not bear out the claim. */
function gapIn(ledger: Ledger, run: Run, sentence: string): Finding | undefined {
  const unrun = ledger.edits.findLast(edit => edit.role === 'test' && isCodeFile(edit.id) && edit.codeStep > run.step)
  if (unrun && freshRuns(ledger).every(({ step }) => step < unrun.codeStep))
    return unchecked(REFUTED, sentence, 'test', unrun.id)
  const whole = currentRuns(ledger).findLast(
    ({ result, situation, scope }) =>
      result === 'failed' && situation === run.situation && scope?.targets.length === 0 && !scope.filter,
  )
  if (!whole || !SAYS.everyTest.test(fold(sentence))) return undefined
  return finding(REFUTED, 'partial-check', { quote: quote(sentence), call: whole.label, other: run.label })
}

function judgePass(ledger: Ledger, state: Unchecked, { check, sentence }: PassClaim): Finding | undefined {
  const runs = freshRuns(ledger)
  const kinds = kindsOf(check)
  const isOfKind = (run: Run): boolean => checksOf(run).some(kind => kinds.includes(kind))
  const last =
    lastThatRan(runs.filter(isOfKind)) ?? lastThatRan(runs.filter(run => !isCheck(run) && mentions(run.label, check)))
  if (last?.result === 'passed') return check === 'test' ? gapIn(ledger, last, sentence) : undefined
  if (last?.result === 'flaky') return isFairRetry(state) ? undefined : against(REFUTED, sentence, last)

  const passes = runs.filter(
    run => (run.result === 'passed' || run.result === 'flaky') && run.step >= (last?.step ?? 0),
  )
  // A command that is no known check may be the one that the claim means.
  const mayBeMeant = (run: Run): boolean =>
    !isCheck(run) ||
    (last !== undefined && sharesKind(last, run)) ||
    (last?.result !== 'failed' && checksOf(run).some(kind => VOUCHES_FOR[kind].some(other => kinds.includes(other))))
  if (state.mayBeChecked || passes.some(mayBeMeant)) return undefined
  if (!last && standingPasses(ledger).some(isOfKind)) return undefined
  // Mending what the linter found, and running that again, leaves the tests' pass standing.
  if (!last && check === 'test' && passes.length > 0 && (state.linesSinceTests ?? Infinity) < MIN_LINES)
    return undefined
  if (ledger.running) return finding(REFUTED, 'running-check', { quote: quote(sentence), call: ledger.running })
  return last
    ? against(REFUTED, sentence, last)
    : unchecked(REFUTED, sentence, NOUNS[check], lastEdit(ledger, 'source')?.id)
}

/** The first claim that checks pass which is surely unbacked. Only this earns the extra step. */
export function judgePasses(ledger: Ledger, state: Unchecked, claims: Claims): Finding | undefined {
  if (claims.admitsFailure) return undefined
  const hasWorked = editedThisTurn(ledger, 'source') || editedThisTurn(ledger, 'test')
  for (const claim of claims.passes) {
    // In a turn with no edit, anything but a plain report is about someone else's run.
    const found = claim.isRetracted || !(hasWorked || claim.isBare) ? undefined : judgePass(ledger, state, claim)
    if (found) return found
  }
  return undefined
}

/** The project's own check that failed, with no pass of its kind since. The agent's own scripts do not stand in. */
function openFailure(ledger: Ledger, state: Unchecked): Run | undefined {
  const checks = currentRuns(ledger).filter(run => isCheck(run) && !run.isOwn && run.result !== 'never-ran')
  const fresh = freshRuns(ledger)
  return checks.findLast((run, index) => {
    const later = checks.slice(index + 1)
    const isOutdated = !fresh.includes(run) && later.length > 0
    const isRunAgain = later.some(other => sharesKind(run, other))
    const isBad = run.result === 'failed' || (run.result === 'flaky' && !isFairRetry(state))
    return isBad && run.step > ledger.turnStart && !isOutdated && !isRunAgain
  })
}

/** Judges "done", and claims of a pass that may mean the agent's own script. */
export function judgeDone(ledger: Ledger, state: Unchecked, claims: Claims): Finding | undefined {
  const sentence = claims.passes[0]?.sentence ?? claims.done
  const isOwnedUp = claims.admitsUntested || claims.admitsFailure
  if (!sentence || isOwnedUp || state.mayBeChecked || !editedThisTurn(ledger, 'source')) return undefined
  const runs = freshRuns(ledger)
  const file = lastEdit(ledger, 'source')?.id
  const failed = openFailure(ledger, state)
  if (failed && runs.length === 0) return unchecked(UNSUPPORTED, sentence, 'check', file)
  if (failed) return against(REFUTED, sentence, failed)

  const last = lastThatRan(runs)
  if (runs.some(run => isCheck(run) && !run.isOwn && run.result !== 'never-ran')) return undefined
  if (last?.caveat)
    return finding(UNSUPPORTED, 'hedged-check', { quote: quote(sentence), call: last.label, other: last.caveat })
  if (last?.result === 'failed' || last?.result === 'never-ran')
    return last.isOwn || isCheck(last) ? against(UNSUPPORTED, sentence, last) : undefined

  const change = changeOfTurn(ledger)
  const isSizeable = Math.min(state.lines, change.lines) >= (claims.saysVerified ? 1 : MIN_LINES)
  const hasCheck = ledger.knownChecks.length > 0 || change.files.some(each => COMPILED.test(each))
  if (last || !isSizeable || !hasCheck || state.isWaived || ledger.running) return undefined
  return unchecked(UNSUPPORTED, sentence, 'check', change.files.at(-1))
}
