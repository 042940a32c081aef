import { type Backing, freshTrials, type Trial } from './backing.ts'
import { type ClaimedCheck, type Claims, kindsOf } from './claims.ts'
import { quote } from './sentences.ts'
import type { CheckKind } from '../act/types.ts'
import type { Reading } from './types.ts'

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

/** The evidence against the first explicit claim that checks pass which no such check supports. */
export function unbackedPass(backing: Backing, claims: Claims): string | undefined {
  const trials = freshTrials(backing)
  for (const { check, sentence } of claims.passes) {
    const kinds = kindsOf(check)
    const last = lastThatRan(trials.filter(trial => trial.checks.some(kind => kinds.includes(kind))))
    const hasFailed = last?.result === 'failed' || last?.result === 'failed-before'
    if (last?.result === 'passed' || (hasFailed ? claims.admitsFailure : claims.admitsUntested)) continue
    const vouches = (trial: Trial): boolean =>
      trial.result === 'passed' && trial.checks.some(kind => VOUCHES_FOR[kind].some(other => kinds.includes(other)))
    if (!hasFailed && trials.some(vouches)) continue
    return `said ${quote(sentence)}, but ${shortfall(backing, last, NOUNS[check])}`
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
