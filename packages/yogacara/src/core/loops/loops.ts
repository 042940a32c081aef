import type { Act } from '../calls/types.ts'
import { type Reading, strongest } from '../manas/types.ts'
import { createProgress, type Progress, readProgress, trackProgress } from './no-progress.ts'
import { forgiveRepeats, identityOf, readRepeats, type Repeats, trackRepeat } from './repeats.ts'

export interface Loops {
  repeats: Repeats
  progress: Progress
}

export function trackLoops({ repeats, progress }: Loops, act: Act, isProbe: boolean): void {
  const { kind } = act
  if (kind === 'wait' || kind === 'ask' || kind === 'delegate') repeats.changes++
  if (act.outcome === 'pending' || kind === 'wait' || kind === 'plan') return
  trackProgress(progress, act, identityOf(act), trackRepeat(repeats, act, isProbe))
}

/** The user may ask for the same thing again, and may have changed anything. */
export function resetLoops(loops: Loops): void {
  forgiveRepeats(loops.repeats)
  loops.progress = createProgress()
}

export const readLoops = (loops: Loops): Reading =>
  strongest([readRepeats(loops.repeats), readProgress(loops.progress)])
