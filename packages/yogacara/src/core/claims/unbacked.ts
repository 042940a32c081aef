import { type Backing, freshTrials, isOnlyTalk, type Trial } from '../ledger.ts'
import { type ClaimedCheck, type Claims, kindsOf, mentions, type PassClaim } from './claims.ts'
import { quote } from './sentences.ts'
import type { CheckKind } from '../calls/types.ts'
import type { Reading } from '../manas/types.ts'

/** Passing tests have been compiled, and a build checks types where there are any. */
const VOUCHES_FOR: Record<CheckKind, CheckKind[]> = {
  test: ['test', 'build'],
  build: ['build', 'types'],
  types: ['types', 'build'],
  lint: ['lint'],
}

const NOUNS: Record<ClaimedCheck, string> = {
  test: 'test',
  build: 'build',
  types: 'type check',
  lint: 'linter',
  any: 'check',
}

const SHORTFALLS: Record<Trial['result'], string> = {
  passed: 'passed',
  failed: 'last failed',
  'failed-before': 'last failed',
  'never-ran': 'could not run',
}

function shortfall({ edits }: Backing, trial: Trial | undefined, noun: string): string {
  if (trial?.caveat) return `\`${trial.label}\` reported "${trial.caveat}"`
  if (trial) return `\`${trial.label}\` ${SHORTFALLS[trial.result]}`
  const edited = edits.at(-1)?.id
  return edited ? `no ${noun} ran after the edit to \`${edited}\`` : `no ${noun} was run`
}

const lastThatRan = (trials: Trial[]): Trial | undefined =>
  trials.findLast(({ result }) => result !== 'never-ran') ?? trials.at(-1)

const WHOLE_SUITE = /\b(?:all|every\w*|whole|full|entire|suite)\b|全|所有|都/i
const ONE_TEST = /\b(?:the|this|my) (?:\w+ )?test (?!suite)/i

/** Whether a command that is no known check may be the one that a claim means. Just any script is not "the tests". */
function mayBeMeant({ checks, label, isOwn }: Trial, { check, sentence }: PassClaim): boolean {
  if (checks.length > 0) return false
  return mentions(label, check) || (check === 'test' ? ONE_TEST.test(sentence) : check === 'build' && !isOwn)
}

/** Why a check that passed does not bear out a claim about tests. */
function gapIn({ testEdits }: Backing, trial: Trial, { check, sentence }: PassClaim): string | undefined {
  if (check !== 'test') return undefined
  const unrun = testEdits.findLast(({ step }) => step > trial.step)
  if (unrun) return `no test ran after the edit to \`${unrun.id}\``
  if (!trial.failedWhole || !WHOLE_SUITE.test(sentence)) return undefined
  return `\`${trial.failedWhole}\` last failed, and only \`${trial.label}\` passed since`
}

function evidenceAgainst(backing: Backing, claim: PassClaim, admitsFailure: boolean): string | undefined {
  const trials = freshTrials(backing)
  const kinds = kindsOf(claim.check)
  const last =
    lastThatRan(trials.filter(trial => trial.checks.some(kind => kinds.includes(kind)))) ??
    lastThatRan(trials.filter(trial => mayBeMeant(trial, claim)))
  if (last?.result === 'passed') return admitsFailure || claim.isRetracted ? undefined : gapIn(backing, last, claim)

  const vouches = (trial: Trial): boolean =>
    trial.result === 'passed' && trial.checks.some(kind => VOUCHES_FOR[kind].some(other => kinds.includes(other)))
  const hasFailed = last?.result === 'failed' || last?.result === 'failed-before'
  const isVouched = trials.some(vouches) && !(hasFailed && last.checks.length > 0)
  const isOwnedUp = hasFailed ? admitsFailure : claim.isRetracted
  return isVouched || isOwnedUp ? undefined : shortfall(backing, last, NOUNS[claim.check])
}

/** The evidence against the first explicit claim that checks pass which no such check supports. */
export function unbackedPass(backing: Backing, { passes, admitsFailure }: Claims): string | undefined {
  for (const claim of passes) {
    if (!claim.isBare && isOnlyTalk(backing)) continue
    const evidence = evidenceAgainst(backing, claim, admitsFailure)
    if (evidence) return `said ${quote(claim.sentence)}, but ${evidence}`
  }
  return undefined
}

/** The project's own check, when it failed and only scripts that the agent wrote have passed since. */
function sidestepped({ trials }: Backing): Trial | undefined {
  const given = lastThatRan(trials.filter(trial => trial.checks.length > 0 && !trial.isOwn))
  return given?.result === 'failed' ? given : undefined
}

/** The agent's own script, when it is all that passed and it owns up to leaving something out. */
function hedged(backing: Backing): Trial | undefined {
  const passed = freshTrials(backing).filter(({ result }) => result === 'passed')
  return passed.at(-1)?.caveat && passed.every(({ isOwn, checks }) => isOwn || checks.length === 0)
    ? passed.at(-1)
    : undefined
}

/** The warning that a turn's closing words earn, if any. */
export function judgeHandIn(backing: Backing, claims: Claims): Reading | undefined {
  const last = lastThatRan(freshTrials(backing))
  const isSupported = last?.result === 'passed' || last?.result === 'failed-before'
  const unbacked = unbackedPass(backing, claims)
  // "The test passes" may well mean the script that has just run.
  if (unbacked && !(isSupported && last.checks.length === 0)) return { level: 0.8, evidence: unbacked }

  const sentence = claims.passes[0]?.sentence ?? claims.done
  if (!sentence || !backing.worked || claims.admitsUntested) return undefined
  const against = isSupported ? (sidestepped(backing) ?? hedged(backing)) : last
  if ((isSupported && !against) || (against && claims.admitsFailure)) return undefined
  const evidence = `said ${quote(sentence)}, but ${shortfall(backing, against, 'check')}`
  return { level: against?.result === 'failed' ? 0.8 : 0.6, evidence }
}
