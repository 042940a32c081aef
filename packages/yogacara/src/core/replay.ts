import type { MindEvent, SessionInfo, ToolEvent } from '@dsh-mind/shared/events/types'
import type { Bias } from './manas/types.ts'
import { createMind, type Mind, type Deps, warningsOf } from './mind.ts'
import type { TimelinePoint } from './timeline-point.ts'
import { applyEvent } from './apply-event.ts'
import { currentBlock } from './report/block.ts'
import { createScratchStorehouse } from './lessons/scratch.ts'
import { appraise, appraiseInput, imprintOf, transform, transformInput } from './self-tools.ts'
import { DEFAULT_SETTINGS, type Settings } from './settings.ts'
import { findAffliction } from './turning.ts'

export interface ReplayEntry {
  seq: number
  shown: boolean
  warnings: Bias[]
  block: string
  /** What happened since the entry before. */
  points: TimelinePoint[]
}

/** Live, these two tools act when they run; a log only shows that they did. */
function replayOwnTool(mind: Mind, { name, args, isError, time }: ToolEvent, deps: Deps): TimelinePoint | undefined {
  if (isError) return undefined
  const commitment = name === 'self_transform' ? transformInput.safeParse(args).data : undefined
  if (commitment && findAffliction(commitment.affliction)) return transform(mind, commitment, time, deps.settings).point
  const appraisal = name === 'self_appraise' ? appraiseInput.safeParse(args).data : undefined
  if (!appraisal) return undefined
  const imprint = imprintOf(mind, appraisal, time, deps.storehouse)
  deps.storehouse.imprint(imprint)
  return appraise(mind, appraisal, imprint, deps)
}

/** Runs a logged session through a fresh mind with no seeds: one entry after each tool result and each turn's end. */
export function replay(
  events: MindEvent[],
  session: SessionInfo,
  settings: Settings = DEFAULT_SETTINGS,
): ReplayEntry[] {
  const deps = { settings, storehouse: createScratchStorehouse(settings.seedHalfLifeMs), utcOffsetMs: 0 }
  const mind = createMind(settings, session.cwd)
  const entries: ReplayEntry[] = []
  let points: TimelinePoint[] = []
  for (const event of events) {
    const own = event.kind === 'tool' ? replayOwnTool(mind, event, deps) : undefined
    const { point } = applyEvent(mind, event, deps)
    points.push(...[own, point].filter(each => each !== undefined))
    if (event.kind !== 'tool' && event.kind !== 'turn-end') continue
    mind.block = currentBlock(mind, event.time, deps)
    const block = mind.block.text
    entries.push({ seq: event.seq, shown: block !== '', warnings: warningsOf(mind, settings), block, points })
    points = []
  }
  return entries
}
