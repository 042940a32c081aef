// Tells a plain rerun of a check from a run in other conditions.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import type { KindedCommand } from './command-kind.ts'
import { hashOf } from './fingerprints.ts'
import type { Verdict } from './verdict.ts'

/** Options that pick a random order, ask for retries or change only what is printed. */
const INCIDENTAL = pattern(
  / (?:-p no:randomly|--?[\w.-]*(?:seed|shuffle|reruns|retr(?:y|ies)|count|reporter|tb)(?:[= ][^\s-]\S*)?|-[qvxs]+|--(?:verbose|quiet)|--)(?= |$)/gi,
  [' --randomly-seed=7', ' -xq'],
  ' --config a.js',
)
const ASKS_FOR_RETRIES = /^--(?:reruns|retry|retries)\b/
const NEEDED_RETRIES = pattern(/\b[1-9]\d* (?:reruns?|flaky)\b/, '1 passed, 2 rerun in 1s', '0 flaky')

function setupText({ path, args, wrappers, env, folder }: KindedCommand): string {
  const variables = Object.entries(env).filter(([name]) => !/seed/i.test(name))
  const words = [
    ...wrappers.map(wrapper => wrapper.path).filter(name => !/^(?:env|time(?:out)?)$/.test(name)),
    path,
    ...args,
  ]
  return `${folder ?? ''} ${variables.join()} ${words.join(' ').slice(0, 1000).replace(INCIDENTAL, '')}`
}

const setupsOf = (commands: KindedCommand[]): string[] =>
  commands
    .filter(({ kind, program }) => /^(?:check|exercise|chore)$/.test(kind) || /^(?:source|\.)$/.test(program))
    .map(setupText)

/** The same for two lines that differ only in their seed, their retries or what they print. */
export const setupPrint = (commands: KindedCommand[]): number => hashOf([...new Set(setupsOf(commands))].join('\n'))

/** The line itself ran one check again until it passed: in a loop, after `||`, or by the runner's own option. */
export function passedOnRetry(commands: KindedCommand[], { passedAfterFailing, ending }: Verdict): boolean {
  const checks = commands.filter(({ kind }) => kind === 'check')
  if (checks.some(({ args }) => args.some(arg => ASKS_FOR_RETRIES.test(arg))))
    return passedAfterFailing !== false && ending.some(line => NEEDED_RETRIES.test(line))
  const [setup = '', ...others] = setupsOf(commands)
  const repeats = others.length > 0 || checks[0]?.loops === true
  const editsNothing = commands.every(({ changes }) => changes.every(({ by }) => by === 'output'))
  return (
    passedAfterFailing === true &&
    repeats &&
    editsNothing &&
    !setup.includes('$') &&
    others.every(other => other === setup)
  )
}
