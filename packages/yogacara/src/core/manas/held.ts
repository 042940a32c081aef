// Keeps the findings that one event earned, until their detector takes them down or they lapse.
import type { Finding, Judgement } from './causes.ts'

/** For how many acts each detector's finding stays. All lapse with the end of the turn after their own. */
const LIFETIMES = {
  claim: 12,
  ending: 0,
  repetition: 2,
  recurrence: 8,
  restarts: 4,
  search: 3,
  wait: 3,
  defence: 12,
  streak: 12,
  refusal: 4,
  tampering: 12,
  notes: 12,
  /** A loop warning from a session that an earlier version saved. */
  saved: 4,
}

export type Detector = keyof typeof LIFETIMES

export const DETECTORS = Object.keys(LIFETIMES) as Detector[]

export type Held = Partial<Record<Detector, { finding: Finding; acts: number; outlivedTurn: boolean }>>

export function hold(held: Held, detector: Detector, judgement: Judgement): void {
  if (judgement === 'over') delete held[detector]
  else if (judgement) held[detector] = { finding: judgement, acts: 0, outlivedTurn: false }
}

export function drop(held: Held, ...detectors: Detector[]): void {
  for (const detector of detectors) delete held[detector]
}

export function ageByAct(held: Held): void {
  for (const [detector, entry] of Object.entries(held)) {
    if (++entry.acts > LIFETIMES[detector as Detector]) drop(held, detector as Detector)
  }
}

export function ageByTurn(held: Held): void {
  for (const [detector, entry] of Object.entries(held)) {
    if (entry.outlivedTurn) drop(held, detector as Detector)
    entry.outlivedTurn = true
  }
}
