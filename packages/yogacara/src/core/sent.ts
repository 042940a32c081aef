// The record of a text that went to the model. It names a lesson by its digest, so that forgetting leaves no copy.
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { digest } from '@dsh-mind/shared/text/digest'
import { escapeFrames } from '@dsh-mind/shared/text/excerpt'

export const SENT_KINDS = ['warning', 'lesson', 'extra-step', 'state'] as const

export interface Sent {
  kind: (typeof SENT_KINDS)[number]
  at: number
  /** A warning's block may hold a lesson too. */
  hasLesson?: boolean
  /** Empty in a session that has been paused. */
  text: string
}

const LESSON = pattern(
  /(?<=^ {2}· .*? — 「).*(?=」$)|(?<=^From earlier work on .*?: “).*(?=”$)/gm,
  ['  · bash:make once — 「use -j4」', 'From earlier work on bash:make: “use -j4”'],
  'said “done”',
)
const LESSON_DIGEST = pattern(/⟦(-?\d+)⟧/g, '「⟦-12⟧」', '[12]')

export function sentBlock(block: string, hasWarning: boolean, at: number): Sent {
  const text = block.replace(LESSON, lesson => `⟦${digest(lesson)}⟧`)
  return { kind: hasWarning ? 'warning' : text === block ? 'state' : 'lesson', at, text, hasLesson: text !== block }
}

/** The text as it was sent, with `gone` for each lesson that is not among `lessons`. */
export function withLessons(text: string, lessons: string[], gone: string): string {
  const find = (wanted: string): string | undefined =>
    lessons.map(escapeFrames).find(each => digest(each) === Number(wanted))
  return text.replace(LESSON_DIGEST, (_, wanted: string) => find(wanted) ?? gone)
}
