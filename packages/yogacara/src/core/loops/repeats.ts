import { forget } from '../calls/memory.ts'
import type { Act, Fingerprints } from '../calls/types.ts'
import { countBucket } from '../manas/buckets.ts'
import { CALM, type Reading, strongest } from '../manas/reading.ts'

/** What one more meeting with a known result adds to a rut; `WARNING_WEIGHT` is worth a warning. */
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
  /** The agent's own script, which gives no verdict, printed the same after an edit. */
  unaffected: 0.75,
}
const WARNING_WEIGHT = 3
/** A rut is forgotten after this many acts elsewhere, and its warning comes down sooner. */
const RUT_MEMORY = 24
const WARNING_LIFE = 8
/** A rerun within this many acts came without much of a look at the problem. */
const HASTY_STEPS = 4

/** `isProbe` when the act ran a script that the agent wrote. */
export interface Attempt {
  act: Act
  marks: Fingerprints
  isProbe: boolean
}

/** One failure, or one call with one answer, that keeps coming back. */
interface Rut {
  id: number
  situation: string
  label: string
  /** The start of the evidence, fixed at the first repeat so that rewording does not change it. */
  what: string
  failing: boolean
  marks: Fingerprints
  count: number
  weight: number
  step: number
  changes: number
  /** The call has since given something else. The rut is kept, since going back and forth is a loop too. */
  isLeft: boolean
}

export interface Ruts {
  step: number
  /** Counts what may have changed the answer to a call: edits, other commands, waiting and the user. */
  changes: number
  /** The step of the last edit that changed no behaviour. */
  printedAt: number
  turnStart: number
  recent: Rut[]
}

export const createRuts = (): Ruts => ({ step: 0, changes: 0, printedAt: 0, turnStart: 0, recent: [] })

/** What makes an act the same as an earlier one: its failure, its edit, or its call with its answer. */
export const identityOf = (act: Act, { fault, call, result }: Fingerprints): number =>
  fault ?? (act.kind === 'edit' ? call : call ^ result)

function describe({ label, outcome, kind }: Act, isReworded: boolean): string {
  const calls = isReworded ? `\`${label}\` and calls like it` : `\`${label}\``
  if (outcome === 'timeout') return `${calls} timed out`
  if (outcome === 'denied') return `${calls} met a denial`
  if (outcome === 'failed') return `${calls} failed the same way`
  return kind === 'edit' ? `${calls} made the same edit` : `${calls} gave the same result`
}

const isBlindRerun = (ruts: Ruts, rut: Rut, marks: Fingerprints): boolean =>
  rut.marks.call === marks.call && rut.changes === ruts.changes

function weightOf(ruts: Ruts, rut: Rut, { act, marks, isProbe }: Attempt): number {
  if (isBlindRerun(ruts, rut, marks)) return act.outcome === 'ok' || !rut.failing ? WEIGHTS.redundant : WEIGHTS.blind
  if (!rut.failing) return isProbe && act.execution?.isInconclusive ? WEIGHTS.unaffected : 0
  if (act.kind === 'edit' || act.outcome === 'denied') return WEIGHTS.unmoved
  if (ruts.printedAt > rut.step) return WEIGHTS.printing
  const isSameOutput = act.outcome === 'failed' && rut.marks.result === marks.result
  return isSameOutput && ruts.step - rut.step <= HASTY_STEPS ? WEIGHTS.unmoved : WEIGHTS.probing
}

function findRut(ruts: Ruts, { act, marks }: Attempt): Rut | undefined {
  const id = identityOf(act, marks)
  // With nothing changed, a failure that differs only in its numbers is the same one.
  const differsInNumbers = (rut: Rut): boolean =>
    marks.fault !== undefined && rut.failing && rut.marks.result === marks.result && isBlindRerun(ruts, rut, marks)
  return ruts.recent.find(rut => rut.id === id || differsInNumbers(rut))
}

function solves({ act, marks }: Attempt, rut: Rut): boolean {
  if (act.outcome !== 'ok' || marks.fault !== undefined || !rut.failing) return false
  return rut.marks.call === marks.call || (act.kind !== 'run' && rut.situation === act.situation)
}

/** Notes an attempt, and says whether it fell into a known rut. */
export function trackRut(ruts: Ruts, attempt: Attempt): boolean {
  const { act, marks } = attempt
  ruts.step++
  if (act.edits.some(edit => edit.cosmetic)) ruts.printedAt = ruts.step
  const known = findRut(ruts, attempt)
  ruts.recent = ruts.recent.filter(rut => rut === known || (ruts.step - rut.step < RUT_MEMORY && !solves(attempt, rut)))
  for (const rut of ruts.recent) if (rut.marks.call === marks.call) rut.isLeft = true

  const weight = known ? weightOf(ruts, known, attempt) : 0
  const isNewChore = (act.kind === 'run' || act.kind === 'other') && act.outcome === 'ok' && !act.execution && !known
  if (act.edits.length > 0 || isNewChore) ruts.changes++
  const now = { marks, step: ruts.step, changes: ruts.changes, isLeft: false }
  if (known && weight > 0) {
    if (known.count === 1) known.what = describe(act, act.label !== known.label)
    Object.assign(known, now, { count: known.count + 1, weight: known.weight + weight })
    return true
  }
  const { situation, label } = act
  const id = identityOf(act, marks)
  forget(ruts.recent, id)
  ruts.recent.push({ id, situation, label, what: '', failing: marks.fault !== undefined, count: 1, weight: 0, ...now })
  return false
}

/** The user may ask for the same thing again, and may have changed anything. Only a warning of failure stays. */
export function rutsHumanMessage(ruts: Ruts): void {
  ruts.changes++
  ruts.recent = ruts.recent.filter(rut => rut.failing && rut.weight >= WARNING_WEIGHT)
}

/** A rut that a whole turn stayed out of is over. */
export function rutsTurnEnd(ruts: Ruts): void {
  ruts.recent = ruts.recent.filter(rut => rut.step > ruts.turnStart)
  ruts.turnStart = ruts.step
}

function readRut({ step }: Ruts, rut: Rut): Reading {
  if (rut.count < 2 || rut.isLeft || step - rut.step >= WARNING_LIFE) return CALM
  const settled = rut.failing ? 0.8 : 0.7
  const level = rut.weight < WARNING_WEIGHT ? 0.3 : rut.count < 4 ? 0.6 : settled
  return { level, evidence: `${rut.what} ${countBucket(rut.count)}` }
}

export const readRuts = (ruts: Ruts): Reading => strongest(ruts.recent.map(rut => readRut(ruts, rut)))
