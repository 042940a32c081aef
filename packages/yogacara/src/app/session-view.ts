// One session in a person's language, for the tab, the mark and `/self`.
import { type Language, render } from '@dsh-mind/shared/messages/phrase'
import { type Bias, BIASES, type Reading } from '../core/manas/types.ts'
import type { Mind } from '../core/mind.ts'
import type { SelfState } from '../core/self-state.ts'
import { withLessons } from '../core/sent.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { counterMoveText, evidenceText } from '../messages/causes.ts'
import { noteIn } from '../messages/notes.ts'
import { practiceIn } from '../messages/practices.ts'
import { say } from '../messages/replies.ts'
import { generalCounterMove, titleOf } from '../messages/warnings.ts'

export interface SessionView extends SelfState {
  project: string
  /** What each bias's evidence shows, in plain words. */
  titles: Record<Bias, string>
}

type Evidence = Pick<Reading, 'evidence' | 'cause'>

/** A warning's note is its evidence. */
function noteText(note: string, readings: Evidence[], language: Language): string {
  const reading = readings.find(({ evidence }) => note && evidence === note)
  return reading ? render(evidenceText(reading), language) : noteIn(note, language)
}

/** Changes `state`, which is a copy. `earlier` are past warnings, which a consciousness may still name. */
export function viewOf(
  state: SelfState & { project: string },
  { readings }: Mind,
  earlier: Evidence[],
  language: Language,
): SessionView {
  for (const bias of BIASES) {
    const reading = readings[bias]
    state.biases[bias].evidence = render(evidenceText(reading), language)
    state.biases[bias].counterMove = render(counterMoveText(reading) ?? generalCounterMove[bias](), language)
  }
  for (const gate of Object.values(state.consciousnesses))
    gate.latest = noteText(gate.latest, [...Object.values(readings), ...earlier], language)
  state.consciousnesses.mind.latest = practiceIn(state.consciousnesses.mind.latest, language)
  for (const turning of state.turnings) turning.practice = practiceIn(turning.practice, language)
  const titles = BIASES.map(bias => [bias, render(titleOf(bias, readings[bias].cause), language)])
  return { ...state, titles: Object.fromEntries(titles) as SessionView['titles'] }
}

export function pointIn(point: TimelinePoint, lessons: string[], language: Language): TimelinePoint {
  const biases = Object.entries(point.biases).map(([bias, each]) => [
    bias,
    { ...each, evidence: render(evidenceText(each), language) },
  ])
  return {
    ...point,
    note: point.turnings.some(({ status }) => status === 'pledged')
      ? practiceIn(point.note, language)
      : noteText(point.note, Object.values(point.biases), language),
    biases: Object.fromEntries(biases) as TimelinePoint['biases'],
    sent: point.sent?.map(sent => ({
      ...sent,
      text: withLessons(sent.text, lessons, render(say.lessonGone(), language)),
    })),
  }
}
