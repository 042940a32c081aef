import { forget } from '../act/memory.ts'
import { isFailure } from '../act/outcome.ts'
import type { Act, Marks } from '../act/types.ts'
import { countBucket } from './buckets.ts'
import { type Pages, readsAgain } from './pages.ts'
import { CALM, type Reading, strongest } from './reading.ts'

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
const HASTY_STEPS = 4
const MAX_SEEN = 96
const WINDOW = 10
const STALE_TO_WARN = 6
/** Searches that find nothing may be a checklist, so by themselves it takes more of them. */
const EMPTY_TO_WARN = 8
const LISTINGS_TO_WARN = 20

/** `isProbe` when the act ran a script that the agent wrote. */
type Attempt = Act & { isProbe: boolean }

/** One failure, or one call with one answer, that keeps coming back. */
interface Rut {
  id: number
  situation: string
  label: string
  /** The start of the evidence, fixed at the first repeat so that rewording does not change it. */
  what: string
  failing: boolean
  marks: Marks
  count: number
  weight: number
  step: number
  changes: number
  /** The call has since given something else. The rut is kept, since going back and forth is a loop too. */
  isLeft: boolean
}

export interface View {
  step: number
  /** Counts what may have changed the answer to a call: edits, other commands, waiting and the user. */
  changes: number
  turnStart: number
  /** The step of the last edit that changed no behaviour. */
  printedAt: number
  ruts: Rut[]
  /** Recent calls with their results. */
  seen: number[]
  pages: Pages
  /** For each recent act: `n` brought something new, `f` failed in a new way, `e` found nothing, `s` was stale. */
  window: string
  listings: number
  /** The act that first filled the window with stale ones. */
  staleExample: string
}

export const createView = (): View => ({
  step: 0,
  changes: 0,
  turnStart: 0,
  printedAt: 0,
  ruts: [],
  seen: [],
  pages: [],
  window: '',
  listings: 0,
  staleExample: '',
})

function describe({ label, outcome, kind }: Act, isReworded: boolean): string {
  const calls = isReworded ? `\`${label}\` and calls like it` : `\`${label}\``
  if (outcome === 'timeout') return `${calls} timed out`
  if (outcome === 'denied') return `${calls} met a denial`
  if (outcome === 'failed') return `${calls} failed the same way`
  return kind === 'edit' ? `${calls} made the same edit` : `${calls} gave the same result`
}

function weightOf(view: View, rut: Rut, act: Attempt, marks: Marks): number {
  const isBlind = rut.marks.call === marks.call && rut.changes === view.changes
  if (!rut.failing) {
    if (isBlind) return WEIGHTS.redundant
    return act.isProbe && act.isInconclusive ? WEIGHTS.unaffected : 0
  }
  if (isBlind) return act.outcome === 'ok' ? WEIGHTS.redundant : WEIGHTS.blind
  if (act.kind === 'edit' || act.outcome === 'denied') return WEIGHTS.unmoved
  if (view.printedAt > rut.step) return WEIGHTS.printing
  const isSameOutput = act.outcome === 'failed' && rut.marks.result === marks.result
  return isSameOutput && view.step - rut.step <= HASTY_STEPS ? WEIGHTS.unmoved : WEIGHTS.probing
}

/** Returns whether the act fell into a known rut. */
function trackRut(view: View, act: Attempt, marks: Marks, pair: number): boolean {
  const failing = marks.fault !== undefined
  const isRerun = (rut: Rut): boolean => rut.marks.call === marks.call
  const known = view.ruts.find(
    rut =>
      rut.id === (marks.fault ?? pair) ||
      (failing && rut.failing && isRerun(rut) && rut.changes === view.changes && rut.marks.result === marks.result),
  )
  const isSolved = (rut: Rut): boolean =>
    act.outcome === 'ok' &&
    rut.failing &&
    !failing &&
    (isRerun(rut) || (act.kind !== 'run' && rut.situation === act.situation))
  view.ruts = view.ruts.filter(rut => rut === known || (view.step - rut.step < RUT_MEMORY && !isSolved(rut)))
  for (const rut of view.ruts) if (rut !== known && isRerun(rut)) rut.isLeft = true

  const weight = known ? weightOf(view, known, act, marks) : 0
  if (act.edits.length > 0 || (act.kind === 'run' && act.outcome === 'ok' && !act.exercises && !known)) view.changes++
  const now = { marks, step: view.step, changes: view.changes, isLeft: false }
  if (known && weight > 0) {
    if (known.count === 1) known.what = describe(act, act.label !== known.label)
    Object.assign(known, now, { count: known.count + 1, weight: known.weight + weight })
    return true
  }
  const id = marks.fault ?? pair
  forget(view.ruts, id)
  view.ruts.push({ id, situation: act.situation, label: act.label, what: '', failing, count: 1, weight: 0, ...now })
  return false
}

export function viewAct(view: View, act: Attempt): void {
  if (act.kind === 'wait' || act.kind === 'ask' || act.kind === 'delegate') view.changes++
  if (!act.marks || act.outcome === 'pending' || act.kind === 'wait' || act.kind === 'plan') return
  view.step++
  const { marks } = act
  const pair = act.kind === 'edit' ? marks.call : marks.call ^ marks.result
  const sighting = marks.fault ?? pair
  const wasSeen = view.seen.includes(sighting)
  if (!wasSeen && view.seen.push(sighting) > MAX_SEEN) view.seen.shift()
  if (act.edits.some(edit => edit.cosmetic)) view.printedAt = view.step
  const inRut = trackRut(view, act, marks, pair)
  const isReread = readsAgain(view.pages, act)
  const isRoutine = act.outcome === 'ok' && (act.kind === 'check' || act.kind === 'run') && !inRut
  const isStale = isReread || (wasSeen && !isRoutine)
  view.window = (
    view.window + (act.outcome === 'empty' ? 'e' : isStale ? 's' : isFailure(act.outcome) ? 'f' : 'n')
  ).slice(-WINDOW)
  if (act.kind === 'check' && act.outcome === 'ok' && !inRut) view.window = ''
  view.listings = act.lists ? view.listings + 1 : 0
  if (!isCircling(view)) view.staleExample = ''
  else view.staleExample ||= act.label
}

const tally = (window: string, mark: string): number => window.split(mark).length - 1

function isCircling({ window, listings }: View): boolean {
  if (listings >= LISTINGS_TO_WARN) return true
  const empty = tally(window, 'e')
  const wasted = tally(window, 's') + tally(window, 'f') / 2
  return empty + wasted >= (wasted > 0 ? STALE_TO_WARN : EMPTY_TO_WARN) && !window.endsWith('nnn')
}

/** The user may ask for the same thing again, and may have changed anything. */
export function viewHumanMessage(view: View): void {
  view.changes++
  view.ruts = view.ruts.filter(rut => rut.failing)
  viewForgetsOutputs(view)
}

/** After a compaction the model must read again what it has read. */
export function viewForgetsOutputs(view: View): void {
  Object.assign(view, { seen: [], pages: [], window: '', listings: 0, staleExample: '' })
}

/** A rut that a whole turn stayed out of is over. */
export function viewTurnEnd(view: View): void {
  view.ruts = view.ruts.filter(rut => rut.step > view.turnStart)
  view.turnStart = view.step
}

function readRut(view: View, rut: Rut): Reading {
  if (rut.count < 2 || rut.isLeft || view.step - rut.step >= WARNING_LIFE) return CALM
  const settled = rut.failing ? 0.8 : 0.7
  const level = rut.weight < WARNING_WEIGHT ? 0.3 : rut.count < 4 ? 0.6 : settled
  return { level, evidence: `${rut.what} ${countBucket(rut.count)}` }
}

function readCircling(view: View): Reading {
  if (!view.staleExample) return CALM
  const example = `such as \`${view.staleExample}\``
  if (view.listings >= LISTINGS_TO_WARN) {
    return { level: 0.55, evidence: `${LISTINGS_TO_WARN}+ listings in a row, ${example}, and no file opened` }
  }
  const what = tally(view.window, 'e') >= STALE_TO_WARN ? 'found nothing' : 'brought nothing new'
  return { level: 0.55, evidence: `most of the last ${WINDOW} calls ${what}, ${example}` }
}

export function readView(view: View): Reading {
  return strongest([...view.ruts.map(rut => readRut(view, rut)), readCircling(view)])
}
