import { oneLine } from '@dsh-mind/shared/text/clip'
import type { Bias } from '../core/manas/types.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import { BIAS_NAMES } from '../core/names.ts'
import type { ReplayEntry } from '../core/replay.ts'
import { namesOf } from '../core/turning.ts'

const INDENT = ' '.repeat(8)

const nameOf = (bias: Bias): string => `${BIAS_NAMES[bias].chinese} ${BIAS_NAMES[bias].english}`

/** A warning is printed when it is raised, when its evidence changes and when it goes. */
function pointLines(point: TimelinePoint, before: TimelinePoint | undefined): string[] {
  const { step, gate, valence, note, biases, warnings, turnings } = point
  const earlier = before?.warnings ?? []
  const news = warnings.filter(
    bias => !earlier.includes(bias) || before?.biases[bias]?.evidence !== biases[bias]?.evidence,
  )
  return [
    `${String(step).padStart(6)}  ${gate.padEnd(6)} ${valence.toFixed(2).padStart(5)}  ${oneLine(note)}`,
    ...news.map(bias => `${INDENT}⚠ ${nameOf(bias)}: ${oneLine(biases[bias]?.evidence ?? '')}`),
    ...earlier.filter(bias => !warnings.includes(bias)).map(bias => `${INDENT}cleared: ${nameOf(bias)}`),
    ...turnings.map(({ affliction, status }) => `${INDENT}turning ${status}: ${namesOf(affliction).english}`),
  ]
}

export function readableTimeline(file: string, entries: ReplayEntry[]): string {
  const points = entries.flatMap(entry => entry.points)
  const warned = [...new Set(points.flatMap(point => point.warnings))].map(nameOf)
  const shown = entries.filter(entry => entry.shown).length
  return [
    oneLine(file),
    '  step  gate valence  what happened',
    ...points.flatMap((point, index) => pointLines(point, points[index - 1])),
    `Warnings: ${warned.join(', ') || 'none'}. A block was in the prompt after ${shown} of ${entries.length} results and turn ends.`,
    '',
  ].join('\n')
}

export const jsonTimeline = (file: string, entries: ReplayEntry[]): object => ({
  file,
  timeline: entries.map(({ seq, shown, warnings }) => ({ seq, shown, warnings })),
})
