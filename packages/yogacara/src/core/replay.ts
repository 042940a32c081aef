import type { MindEvent, SessionInfo, ToolEvent } from '@dsh-mind/shared/events/types'
import { applyEvent } from './apply-event.ts'
import { takeExtraStep } from './interventions.ts'
import { createScratchStorehouse } from './lessons/scratch.ts'
import type { Storehouse } from './lessons/seed.ts'
import type { Bias } from './manas/types.ts'
import { createMind, type Deps, type Mind, warningsOf } from './mind.ts'
import { currentBlock, ONE_MORE_STEP } from './report/block.ts'
import { appraise, appraiseInput, imprintOf, transform, transformInput } from './self-tools.ts'
import { DEFAULT_SETTINGS, type Settings } from './settings.ts'
import type { TimelinePoint } from './timeline-point.ts'
import { findAffliction } from './turning.ts'

export interface LessonEvent {
  kind: 'learnt' | 'shown'
  seq: number
  /** As on the timeline. */
  step: number
  situation: string
  text: string
  /** What happened at that step. */
  cause: string
}

export interface ReplayEntry {
  seq: number
  shown: boolean
  warnings: Bias[]
  block: string
  /** What happened since the entry before. */
  points: TimelinePoint[]
  lessons: LessonEvent[]
}

export interface ReplayContext {
  /** Seeds from earlier replays. It gains those of this one. */
  storehouse?: Storehouse
  /** A fork's earlier events are in its parent's log too, and imprint nothing. */
  firstOwnSeq?: number
  checkoutOf?: (folder: string) => string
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

function replayEvent(mind: Mind, event: MindEvent, deps: Deps): TimelinePoint[] {
  const isExtraStep = event.kind === 'message' && event.author === 'plugin' && event.text.includes(ONE_MORE_STEP)
  if (isExtraStep) takeExtraStep(mind, deps.settings)
  const own = event.kind === 'tool' ? replayOwnTool(mind, event, deps) : undefined
  return [own, applyEvent(mind, event, deps).point].filter(point => point !== undefined)
}

/** Runs a logged session through a fresh mind: one entry after each tool result and each turn's end. */
export function replay(
  events: MindEvent[],
  session: SessionInfo,
  settings: Settings = DEFAULT_SETTINGS,
  context: ReplayContext = {},
): ReplayEntry[] {
  const { storehouse = createScratchStorehouse(settings.seedHalfLifeMs), firstOwnSeq = 0, checkoutOf } = context
  const mind = createMind(settings, session.cwd)
  const entries: ReplayEntry[] = []
  let since: Pick<ReplayEntry, 'points' | 'lessons'> = { points: [], lessons: [] }

  for (const event of events) {
    const isOwn = event.seq >= firstOwnSeq
    const news: Pick<LessonEvent, 'kind' | 'situation' | 'text'>[] = []
    const imprint: Storehouse['imprint'] = each => {
      const { situation, lesson } = each
      if (isOwn) storehouse.imprint(each)
      const text = isOwn && lesson && storehouse.find(situation)?.lesson?.text
      if (text && text.includes(lesson.text)) news.push({ kind: 'learnt', situation, text })
    }
    const deps = { settings, storehouse: { ...storehouse, imprint }, utcOffsetMs: 0 }
    const cwd = (event.kind === 'tool' ? event.folder : mind.acts.cwd) ?? session.cwd
    Object.assign(mind.acts, { cwd, root: cwd && checkoutOf?.(cwd) })

    const before = new Set(mind.lessons.atHand)
    const points = replayEvent(mind, event, deps)
    for (const { seed } of mind.lessons.atHand.filter(held => isOwn && !before.has(held)))
      news.push({ kind: 'shown', situation: seed.situation, text: storehouse.find(seed.situation)?.lesson?.text ?? '' })
    since.points.push(...points)
    since.lessons.push(
      ...news.map(each => ({ ...each, seq: event.seq, step: mind.step, cause: points[0]?.note ?? '' })),
    )

    if (event.kind !== 'tool' && event.kind !== 'turn-end') continue
    mind.block = currentBlock(mind, event.time, deps)
    const block = mind.block.text
    entries.push({ seq: event.seq, shown: block !== '', warnings: warningsOf(mind, settings), block, ...since })
    since = { points: [], lessons: [] }
  }
  return entries
}
