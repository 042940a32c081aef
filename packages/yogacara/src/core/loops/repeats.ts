// Notices one failure, or one call with one answer, that keeps coming back.
import { forget } from '../calls/memory.ts'
import { type Act, isFailure, type Scope } from '../calls/types.ts'
import { cures } from '../ledger.ts'
import { type CauseKind, type Finding, finding, SIGN } from '../manas/causes.ts'

/** What each repeat of a known result adds; `WARNING_WEIGHT` is worth a warning. */
const WEIGHTS = {
  /** The same call failed again, and nothing was changed in between. */
  blind: 1.5,
  /** Something was changed or reworded, and the output is the same. */
  unmoved: 1,
  /** The failure is the same, but the rest of the output is new, or a longer look came first. */
  probing: 0.5,
  /** Debug prints were added, so the same failure was expected. */
  printing: 0.2,
  /** A call that works gave the same answer again. */
  redundant: 1,
  /** A tool that we do not know may do something each time, as a key press does. */
  unknown: 0.5,
  /** The agent's own script, which gives no verdict, printed the same after an edit. */
  unaffected: 0.75,
}
const WARNING_WEIGHT = 3
/** A repeat is forgotten after this many acts elsewhere, and its warning comes down sooner. */
const MEMORY_STEPS = 24
const WARNING_LIFE = 8
/** A rerun within this many acts came without much of a look at the problem. */
const HASTY_STEPS = 4

interface Repeat {
  id: number
  situation: string
  label: string
  scope?: Scope
  /** Fixed at the first repeat, so that the warning's text settles. */
  kind: CauseKind
  failing: boolean
  call: number
  result: number
  count: number
  weight: number
  step: number
  changes: number
  /** The call has since given something else. The repeat is kept, since going back and forth is a loop too. */
  isLeft: boolean
}

export interface Repeats {
  step: number
  /** Counts what may have changed the answer to a call: edits, other commands, waiting and the user. */
  changes: number
  /** The step of the last edit that changed no behaviour. */
  printedAt: number
  turnStart: number
  recent: Repeat[]
}

export const createRepeats = (): Repeats => ({ step: 0, changes: 0, printedAt: 0, turnStart: 0, recent: [] })

/** What makes an act the same as an earlier one: its edit, its failure, or its call with its answer. */
export const identityOf = ({ kind, fingerprints: { fault, call, result } }: Act): number =>
  kind === 'edit' ? call : (fault ?? call ^ result)

function kindOf({ outcome, kind }: Act, isReworded: boolean): CauseKind {
  const same = outcome === 'timeout' ? 'same-timeout' : outcome === 'denied' ? 'same-denial' : 'same-failure'
  if (isFailure(outcome)) return isReworded ? `${same}-reworded` : same
  return kind === 'edit' ? 'same-edit' : 'same-result'
}

const isBlindRerun = (state: Repeats, repeat: Repeat, act: Act): boolean =>
  repeat.call === act.fingerprints.call && repeat.changes === state.changes

function weightOf(state: Repeats, repeat: Repeat, act: Act, isProbe: boolean): number {
  if (isBlindRerun(state, repeat, act)) {
    if (act.outcome !== 'ok' && repeat.failing) return WEIGHTS.blind
    return act.kind === 'other' ? WEIGHTS.unknown : WEIGHTS.redundant
  }
  if (!repeat.failing) return isProbe && act.execution?.isInconclusive ? WEIGHTS.unaffected : 0
  if (act.kind === 'edit' || act.outcome === 'denied') return WEIGHTS.unmoved
  if (state.printedAt > repeat.step) return WEIGHTS.printing
  const isSameOutput = act.outcome === 'failed' && repeat.result === act.fingerprints.result
  return isSameOutput && state.step - repeat.step <= HASTY_STEPS ? WEIGHTS.unmoved : WEIGHTS.probing
}

function findRepeat(state: Repeats, act: Act): Repeat | undefined {
  const id = identityOf(act)
  // With nothing changed, a failure that differs only in its numbers is the same one.
  const differsInNumbers = (repeat: Repeat): boolean =>
    act.fingerprints.fault !== undefined &&
    repeat.failing &&
    repeat.result === act.fingerprints.result &&
    isBlindRerun(state, repeat, act)
  return state.recent.find(repeat => repeat.id === id || differsInNumbers(repeat))
}

function solves(act: Act, repeat: Repeat): boolean {
  if (act.outcome !== 'ok' || act.fingerprints.fault !== undefined || !repeat.failing) return false
  if (repeat.call === act.fingerprints.call) return true
  return repeat.scope?.checks[0] ? cures(act, repeat) : act.kind !== 'run' && repeat.situation === act.situation
}

/** Says whether the act is a repeat. `isProbe` when it ran a script that the agent wrote. */
export function trackRepeat(state: Repeats, act: Act, isProbe: boolean): boolean {
  const { call, result, fault } = act.fingerprints
  state.step++
  if (act.edits.some(edit => edit.cosmetic)) state.printedAt = state.step
  const known = findRepeat(state, act)
  state.recent = state.recent.filter(
    repeat => repeat === known || (state.step - repeat.step < MEMORY_STEPS && !solves(act, repeat)),
  )
  for (const repeat of state.recent) if (repeat.call === call) repeat.isLeft = true

  const weight = known ? weightOf(state, known, act, isProbe) : 0
  const isNewChore = (act.kind === 'run' || act.kind === 'other') && act.outcome === 'ok' && !act.execution && !known
  if (act.edits.length > 0 || isNewChore) state.changes++
  const now = { call, result, step: state.step, changes: state.changes, isLeft: false }
  if (known && weight > 0) {
    if (known.count === 1) known.kind = kindOf(act, act.label !== known.label)
    Object.assign(known, now, { count: known.count + 1, weight: known.weight + weight })
    return true
  }
  const { situation, label } = act
  const id = identityOf(act)
  forget(state.recent, id)
  state.recent.push({
    id,
    situation,
    label,
    scope: act.execution?.scope,
    kind: 'same-result',
    failing: fault !== undefined,
    count: 1,
    weight: 0,
    ...now,
  })
  return false
}

/** Keeps only the failures that are already warned of. */
export function forgiveRepeats(state: Repeats): void {
  state.changes++
  state.recent = state.recent.filter(repeat => repeat.failing && repeat.weight >= WARNING_WEIGHT)
}

/** Forgets what a whole turn did not repeat. */
export function dropIdleRepeats(state: Repeats): void {
  state.recent = state.recent.filter(repeat => repeat.step > state.turnStart)
  state.turnStart = state.step
}

export function readRepeats({ step, recent }: Repeats): Finding[] {
  const live = recent.filter(repeat => repeat.count > 1 && !repeat.isLeft && step - repeat.step < WARNING_LIFE)
  return live.map(({ kind, label, count, weight, failing }) => {
    const settled = failing ? 0.8 : 0.7
    return finding(weight < WARNING_WEIGHT ? SIGN : count < 4 ? 0.6 : settled, kind, { call: label, times: count })
  })
}
