import type { MindEvent, SessionInfo, ToolEvent } from '@dsh-mind/shared/events/types'
import type { Bias } from './manas/types.ts'
import { createMind, type Mind, type Surroundings, warningsOf } from './mind.ts'
import type { Moment } from './timeline-point.ts'
import { receive } from './apply-event.ts'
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
  moments: Moment[]
}

/** Live, these two tools act when they run; a log only shows that they did. */
function replayOwnTool(mind: Mind, { name, args, isError, time }: ToolEvent, around: Surroundings): Moment | undefined {
  if (isError) return undefined
  const commitment = name === 'self_transform' ? transformInput.safeParse(args).data : undefined
  if (commitment && findAffliction(commitment.affliction))
    return transform(mind, commitment, time, around.settings).moment
  const appraisal = name === 'self_appraise' ? appraiseInput.safeParse(args).data : undefined
  if (!appraisal) return undefined
  const imprint = imprintOf(mind, appraisal, time, around.storehouse)
  around.storehouse.imprint(imprint)
  return appraise(mind, appraisal, imprint, around)
}

/** Runs a logged session through a fresh mind with no seeds: one entry after each tool result and each turn's end. */
export function replay(
  events: MindEvent[],
  session: SessionInfo,
  settings: Settings = DEFAULT_SETTINGS,
): ReplayEntry[] {
  const around = { settings, storehouse: createScratchStorehouse(settings.seedHalfLifeMs), utcOffsetMs: 0 }
  const mind = createMind(settings, session.cwd)
  const entries: ReplayEntry[] = []
  let moments: Moment[] = []
  for (const event of events) {
    const own = event.kind === 'tool' ? replayOwnTool(mind, event, around) : undefined
    const { moment } = receive(mind, event, around)
    moments.push(...[own, moment].filter(each => each !== undefined))
    if (event.kind !== 'tool' && event.kind !== 'turn-end') continue
    mind.block = currentBlock(mind, event.time, around)
    const block = mind.block.text
    entries.push({ seq: event.seq, shown: block !== '', warnings: warningsOf(mind, settings), block, moments })
    moments = []
  }
  return entries
}
