// What `replay --learn` prints.
import { oneLine } from '@dsh-mind/shared/text/clip'
import type { LessonEvent } from '../core/replay.ts'

export interface FileLessons {
  file: string
  project: string
  lessons: LessonEvent[]
}

export function jsonLessons(lessons: LessonEvent[]): object {
  const of = (wanted: LessonEvent['kind']): object[] =>
    lessons.filter(({ kind }) => kind === wanted).map(({ seq, situation, text }) => ({ seq, situation, text }))
  return { lessons: of('learnt'), showings: of('shown') }
}

export function readableLessons(files: FileLessons[]): string {
  const all = files.flatMap(({ lessons, ...where }) => lessons.map(lesson => ({ ...lesson, ...where })))
  const groups = Map.groupBy(all, ({ project, situation, text }) => [project, situation, text].join('\n'))
  const lines = [...groups.values()].flatMap(group => [
    oneLine(`${group[0]?.situation}: ${group[0]?.text}`),
    ...group.map(({ kind, file, step, cause }) => `  ${oneLine(`${kind} in ${file}, step ${step}: ${cause}`)}`),
  ])
  const showings = all.filter(({ kind }) => kind === 'shown').length
  return [`Lessons: ${groups.size}. Showings: ${showings}.`, ...lines].join('\n')
}
