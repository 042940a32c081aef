// What `self_recall` and `self_appraise` say back.
import type { Deps } from '../mind.ts'
import { bearsOn, cueOf } from '../lessons/cues.ts'
import { type Imprint, MAX_LESSON_CHARS, type Seed, type Storehouse } from '../lessons/seed.ts'
import { seedLine } from './classical.ts'

/** The seed of a situation, and those whose lessons bear on it. */
export function seedsAbout(situation: string, storehouse: Storehouse): Seed[] {
  const related = storehouse
    .lessonsFor([cueOf(situation)])
    .filter(seed => seed.situation !== situation && bearsOn(seed, situation, ''))
  const own = storehouse.find(situation)
  return own ? [own, ...related] : related
}

export function recallReply(seeds: Seed[], limit: number, now: number, { utcOffsetMs }: Deps): string {
  const distinct = seeds.filter((seed, index) => seeds.findIndex(other => other.situation === seed.situation) === index)
  const lines = distinct.slice(0, limit).map(seed => seedLine(seed, now, utcOffsetMs))
  return lines.length > 0 ? ['From earlier work in this project:', ...lines].join('\n') : 'Nothing is stored for that.'
}

export function appraisalReply({ situation, lesson }: Imprint, storehouse: Storehouse): string {
  const recorded = `Recorded under ${situation}.`
  if (!lesson) return recorded
  if (storehouse.find(situation)?.lesson?.author === 'user')
    return `${recorded} Its lesson was written by the user, and stays as it is.`
  const wasCut = lesson.text.length >= MAX_LESSON_CHARS - 1 && lesson.text.endsWith('…')
  return `${recorded} The note${wasCut ? `, cut to ${MAX_LESSON_CHARS} characters,` : ''} comes back when that situation does.`
}
