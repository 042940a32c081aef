// The detectors of going round in circles that work on tool calls.
import type { Act } from '../calls/types.ts'
import type { Finding } from '../manas/causes.ts'
import { createProgress, type Progress, readProgress, trackProgress } from './no-progress.ts'
import { createObstacles, type Obstacles, readObstacles, trackObstacles } from './obstacles.ts'
import { createRepeats, forgiveRepeats, identityOf, readRepeats, type Repeats, trackRepeat } from './repeats.ts'
import { createRestarts, type Restarts } from './restarts.ts'
import { createSearch, type Search } from './searches.ts'
import { createWait, type Wait } from './waits.ts'

export interface Loops {
  repeats: Repeats
  progress: Progress
  obstacles: Obstacles
  restarts: Restarts
  search: Search
  wait: Wait
}

export const createLoops = (repeats = createRepeats()): Loops => ({
  repeats,
  progress: createProgress(),
  obstacles: createObstacles(),
  restarts: createRestarts(),
  search: createSearch(),
  wait: createWait(),
})

export interface ActContext {
  /** The act ran a script that the agent wrote. */
  isProbe: boolean
  /** An earlier call of the same reply failed. */
  isBatched: boolean
}

export function trackLoops(
  { repeats, progress, obstacles }: Loops,
  act: Act,
  { isProbe, isBatched }: ActContext,
): void {
  const { kind } = act
  if (kind === 'wait' || kind === 'ask' || kind === 'delegate') repeats.changes++
  if (act.outcome === 'pending' || kind === 'plan') return
  trackObstacles(obstacles, act, isBatched)
  if (kind !== 'wait') trackProgress(progress, act, identityOf(act), trackRepeat(repeats, act, isProbe))
}

/** The user may ask for the same thing again, and may have changed anything. */
export function afterUserMessage({ repeats }: Loops): Loops {
  forgiveRepeats(repeats)
  return createLoops(repeats)
}

export const readLoops = ({ repeats, progress, obstacles }: Loops): (Finding | undefined)[] => [
  ...readRepeats(repeats),
  ...readObstacles(obstacles),
  readProgress(progress),
]
