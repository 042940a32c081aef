// Notices one obstacle that is met in many ways: a push, an install, an edit or one test, tried again and again.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { remember } from '../calls/memory.ts'
import { type Act, type Execution, isCommand, isFailure, type Scope } from '../calls/types.ts'
import { cures } from '../ledger.ts'
import { type CauseKind, type Finding, finding, type Values } from '../manas/causes.ts'

const MAX_OBSTACLES = 8
/** An obstacle is forgotten after this many acts without a failure, and its warning comes down sooner. */
const MEMORY_STEPS = 20
const WARNING_LIFE = 6
/** Below the level of an exact repeat, whose evidence says more. */
const LEVEL = 0.58
/** With fewer different attempts than this, it is a plain repeat or a poll. */
const MIN_VARIANTS = 3

/** Each stop of a rebase is at a later commit. */
const CONTINUES_MERGE = pattern(
  /\b(?:rebase|cherry-pick) --(?:continue|skip)/,
  'git rebase --continue',
  'git rebase main',
)
const PRINTS_EXIT_CODE = pattern(/\becho\b[^;&|]*\$\?/, 'app --bad; echo "exit $?"', 'echo hi')

/** For each kind: the failures that earn a warning, and how many of them one success makes up for. */
const RULES = {
  'blocked-edit': { failures: 4, relief: 0.5 },
  'blocked-goal': { failures: 5, relief: 1 },
  'blocked-check': { failures: 5, relief: 5 },
  'blocked-command': { failures: 5, relief: 5 },
  'failing-test': { failures: 5, relief: 5 },
  'failing-check': { failures: 5, relief: 5 },
  'failing-calls': { failures: 6, relief: 0.5 },
} satisfies Partial<Record<CauseKind, object>>

type Kind = keyof typeof RULES

export const OBSTACLE_KINDS = Object.keys(RULES) as Kind[]

interface Obstacle {
  id: string
  kind: Kind
  /** From the first failure, so that the warning's text settles. */
  values: Values
  situation: string
  scope?: Scope
  /** Failures, less what successes made up for. */
  count: number
  /** Hashes of the different attempts. */
  variants: number[]
  step: number
  /** Whether its latest attempt failed. */
  isOpen: boolean
}

export interface Obstacles {
  step: number
  /** The step of the last edit or command that could change a result. */
  changedAt: number
  list: Obstacle[]
}

export const createObstacles = (): Obstacles => ({ step: 0, changedAt: 0, list: [] })

/** `weight` is what its failure counts for. */
type Attempt = Pick<Obstacle, 'id' | 'kind' | 'values'> & { weight: number }

const attempt = (kind: Kind, id: string, values: Values, weight = 1): Attempt => ({
  id: `${kind} ${id}`,
  kind,
  values,
  weight,
})

const isOfCheck = ({ kind }: Pick<Obstacle, 'kind'>): boolean => kind === 'failing-test' || kind === 'failing-check'

function attemptsOfCheck(
  { label: call, situation, outcome, missing, fingerprints: { fault } }: Act,
  { failingTests, result, scope }: Execution,
): Attempt[] {
  // Of a long list, the first few stay while the agent mends others.
  if (failingTests.length > 2) return []
  if (failingTests.length > 0) return failingTests.map(name => attempt('failing-test', name, { name, call }))
  if (result === 'never-ran' || outcome === 'timeout' || missing) return [attempt('blocked-check', '', { call })]
  // With no name in the output, a narrow run stands for its test, though its failures may be of several.
  const narrow = `${scope.targets.join()}${scope.filter}`
  if (narrow && scope.checks.includes('test'))
    return [
      attempt(
        'failing-test',
        situation + narrow,
        { name: call, call },
        scope.filter || narrow.includes('::') ? 1 : 0.7,
      ),
    ]
  // Working down a list of errors is progress, so only the same error counts. A narrow run is a probe.
  return narrow ? [] : [attempt('failing-check', `${fault}`, { call })]
}

/** A slow download or a missing program refutes less than an error does, and a printed exit code may be a test of errors. */
function weightOf(act: Act): number {
  const isMissing = act.missing?.what === 'program'
  if ((isMissing && !isCommand(act)) || (isCommand(act) && CONTINUES_MERGE.test(act.line))) return 0
  const isWeakInstall = act.goal === 'installing' && (act.outcome === 'timeout' || isMissing)
  return isWeakInstall || (act.execution && isCommand(act) && PRINTS_EXIT_CODE.test(act.line)) ? 0.5 : 1
}

/** What an act is an attempt at, whether it failed or not. */
function attemptsOf(act: Act): Attempt[] {
  const {
    goal,
    label: call,
    targets: [file],
  } = act
  if (act.kind === 'edit' && file) return [attempt('blocked-edit', file, { file })]
  if (act.kind === 'check') return attemptsOfCheck(act, act.execution)
  const weight = weightOf(act)
  const anyCall = act.kind === 'wait' ? [] : [attempt('failing-calls', '', { call }, weight)]
  if (goal) return [attempt('blocked-goal', goal, { name: goal, call }, weight), ...anyCall]
  return isCommand(act) ? [attempt('blocked-command', act.situation, { call }, weight), ...anyCall] : anyCall
}

function isRelievedBy(act: Act, attempts: Attempt[], obstacle: Obstacle): boolean {
  if (obstacle.kind === 'blocked-check') return act.kind === 'check' && attempts[0]?.kind !== obstacle.kind
  if (act.outcome !== 'ok') return false
  if (isOfCheck(obstacle)) return cures(act, { ...obstacle, label: obstacle.values.call ?? '' })
  // A shell edit exits with 0 whether or not its pattern matched.
  if (obstacle.kind === 'blocked-edit' && act.edits.every(({ lines }) => lines === undefined)) return false
  return obstacle.kind === 'failing-calls' || attempts.some(({ id }) => id === obstacle.id)
}

function noteFailure(state: Obstacles, act: Act, { weight, ...tried }: Attempt): void {
  const known = state.list.find(({ id }) => id === tried.id)
  const { count = 0, variants = [], step = 0, values = tried.values } = known ?? {}
  const isTest = isOfCheck(tried)
  // Running a test again to see more of its output is no new theory.
  const isNewTry = !isTest || !known || state.changedAt > step
  // The same push after a change of remote is another attempt.
  const variant = act.fingerprints.call ^ (isTest || tried.kind === 'blocked-goal' ? state.changedAt : 0)
  const obstacle = {
    ...tried,
    values,
    situation: act.situation,
    scope: act.execution?.scope,
    // Bounded, so that a few successes make up for a long collapse.
    count: Math.min(count + (isNewTry ? weight : 0), RULES[tried.kind].failures + 1),
    variants: [...new Set([...variants, variant])].slice(0, MIN_VARIANTS),
    step: state.step,
    isOpen: true,
  }
  remember(state.list, obstacle, MAX_OBSTACLES)
}

/** `isBatched` when an earlier call of the same reply failed: the agent had not seen that failure yet. */
export function trackObstacles(state: Obstacles, act: Act, isBatched: boolean): void {
  const step = ++state.step
  const edits = act.edits.some(({ cosmetic, role }) => !cosmetic && role !== 'doc' && role !== 'scratch')
  if (edits || (act.kind === 'run' && act.outcome === 'ok' && !act.execution)) state.changedAt = step
  const attempts = attemptsOf(act)
  for (const obstacle of state.list) {
    if (isRelievedBy(act, attempts, obstacle))
      Object.assign(obstacle, { count: obstacle.count - RULES[obstacle.kind].relief, isOpen: false })
    // The same tests ran, and others failed.
    else if (isOfCheck(obstacle) && attempts[0]?.kind === obstacle.kind) obstacle.isOpen = false
  }
  state.list = state.list.filter(each => each.count > 0 && step - each.step < MEMORY_STEPS)
  const hasFailed = isFailure(act.outcome) || act.execution?.result === 'never-ran'
  if (hasFailed && !isBatched) for (const tried of attempts) noteFailure(state, act, tried)
}

export function readObstacles({ step, list }: Obstacles): Finding[] {
  return list
    .filter(each => each.count >= RULES[each.kind].failures && each.variants.length >= MIN_VARIANTS)
    .filter(each => (each.isOpen || each.kind === 'failing-calls') && step - each.step < WARNING_LIFE)
    .map(({ kind, values, count }) => finding(LEVEL, kind, { ...values, times: Math.floor(count) }))
}
