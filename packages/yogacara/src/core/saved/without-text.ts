// What is saved of a session that has been paused: its numbers, and none of its text.
import { createMind, type Mind } from '../mind.ts'
import type { Consciousness } from '../names.ts'
import type { Settings } from '../settings.ts'
import type { TimelinePoint } from '../timeline-point.ts'

/** Copies chosen fields into a fresh mind, so that a field added later is left out by default. */
export function mindWithoutText({ step, affect, gates, interventions }: Mind, settings: Settings): Mind {
  const mind = { ...createMind(settings), step, affect, interventions }
  for (const gate of Object.keys(gates) as Consciousness[]) mind.gates[gate].count = gates[gate].count
  return mind
}

/** After a pause a point keeps its own note, but no evidence, which may still quote a paused turn. */
export function pointWithoutText(point: TimelinePoint, isPaused: boolean): TimelinePoint {
  const biases = Object.entries(point.biases).map(([bias, { level }]) => [bias, { level, evidence: '' }])
  const note = isPaused || point.gate === 'manas' ? '' : point.note
  return { ...point, note, biases: Object.fromEntries(biases) as TimelinePoint['biases'] }
}
