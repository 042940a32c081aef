import type { Act } from '../calls/types.ts'
import { type Circling, createCircling, readCircling, trackCircling } from './no-progress.ts'
import { type Reading, strongest } from '../manas/reading.ts'
import { createRuts, identityOf, readRuts, type Ruts, rutsHumanMessage, rutsTurnEnd, trackRut } from './repeats.ts'

export interface View {
  ruts: Ruts
  circling: Circling
}

export const createView = (): View => ({ ruts: createRuts(), circling: createCircling() })

/** `isProbe` when the act ran a script that the agent wrote. */
export function viewAct({ ruts, circling }: View, act: Act, isProbe: boolean): void {
  const { kind, fingerprints: marks } = act
  if (kind === 'wait' || kind === 'ask' || kind === 'delegate') ruts.changes++
  if (act.outcome === 'pending' || kind === 'wait' || kind === 'plan') return
  const inRut = trackRut(ruts, { act, marks, isProbe })
  trackCircling(circling, act, identityOf(act, marks), inRut)
}

export function viewHumanMessage(view: View): void {
  rutsHumanMessage(view.ruts)
  view.circling = createCircling()
}

/** After a compaction the model must read again what it has read. */
export function viewCompaction(view: View): void {
  view.circling = createCircling()
}

export const viewTurnEnd = ({ ruts }: View): void => rutsTurnEnd(ruts)

export const readView = ({ ruts, circling }: View): Reading => strongest([readRuts(ruts), readCircling(circling)])
