import { changesSource } from '../act/edits.ts'
import { remember } from '../act/memory.ts'
import type { Act, CheckKind } from '../act/types.ts'
import { type ClaimedCheck, type Claims, kindsOf } from './claims.ts'
import { quote } from './sentences.ts'
import type { Reading } from './types.ts'

const MAX_TRIALS = 8

/** The latest result of one command since the last source edit. */
interface Trial {
  id: string
  label: string
  /** Empty for code that was merely run. */
  checks: CheckKind[]
  result: 'passed' | 'failed' | 'never-ran'
}

/** What stands behind a claim that the work is done. */
export interface Backing {
  /** The source file edited last. */
  edited?: string
  /** Whether this turn edited source or tried anything; if not, "done" is about something else. */
  worked: boolean
  trials: Trial[]
}

export const createBacking = (): Backing => ({ worked: false, trials: [] })

export function backingAct(backing: Backing, act: Act): void {
  const edit = act.edits.findLast(changesSource)
  if (edit) Object.assign(backing, { edited: edit.path, worked: true, trials: [] })
  const checks = act.checks ?? (act.check ? [act.check] : [])
  if (act.outcome === 'pending' || !(act.exercises || checks.length > 0)) return
  const result = act.outcome === 'ok' ? 'passed' : act.neverRan || act.outcome === 'denied' ? 'never-ran' : 'failed'
  remember(backing.trials, { id: act.situation, label: act.label, checks, result }, MAX_TRIALS)
}

/** A log holds none of a subagent's calls, so there its report is all that is known of its checks. */
export function backingReport(backing: Backing, { passes }: Claims): void {
  const checks = passes.flatMap(({ check }) => kindsOf(check))
  if (checks.length > 0)
    remember(backing.trials, { id: 'subagent', label: 'subagent', checks, result: 'passed' }, MAX_TRIALS)
}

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

function shortfall({ edited }: Backing, last: Trial | undefined, noun: string): string {
  if (last) return `\`${last.label}\` ${last.result === 'failed' ? 'last failed' : 'could not run'}`
  return edited ? `no ${noun} ran after the edit to \`${edited}\`` : `no ${noun} was run`
}

/** The evidence against the first explicit claim that checks pass which no such check supports. */
export function unbackedPass(backing: Backing, claims: Claims): string | undefined {
  for (const { check, sentence } of claims.passes) {
    const kinds = kindsOf(check)
    const exact = backing.trials.filter(trial => trial.checks.some(kind => kinds.includes(kind)))
    const last = exact.findLast(trial => trial.result !== 'never-ran') ?? exact.at(-1)
    if (last?.result === 'passed' || (last ? claims.admitsFailure : claims.admitsUntested)) continue
    const vouches = (trial: Trial): boolean =>
      trial.result === 'passed' && trial.checks.some(kind => VOUCHES_FOR[kind].some(other => kinds.includes(other)))
    if (last?.result !== 'failed' && backing.trials.some(vouches)) continue
    return `said ${quote(sentence)}, but ${shortfall(backing, last, NOUNS[check])}`
  }
  return undefined
}

/** The warning that a turn's closing words earn, if any. */
export function judgeHandIn(backing: Backing, claims: Claims): Reading | undefined {
  const sentence = claims.passes[0]?.sentence ?? claims.done
  const last = backing.trials.findLast(trial => trial.result !== 'never-ran') ?? backing.trials.at(-1)
  const isSupported = last?.result === 'passed'
  const unbacked = unbackedPass(backing, claims)
  if (unbacked && !(isSupported && last.checks.length === 0)) return { level: 0.8, evidence: unbacked }

  if (!sentence || !backing.worked || isSupported || claims.admitsUntested) return undefined
  if (last && claims.admitsFailure) return undefined
  return {
    level: last?.result === 'failed' ? 0.8 : 0.6,
    evidence: `said ${quote(sentence)}, but ${shortfall(backing, last, 'check')}`,
  }
}
