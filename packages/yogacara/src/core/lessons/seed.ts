import { remaining, saturate, toward } from '../decay.ts'

export const MAX_LESSON_CHARS = 500
export const MAX_SITUATION_CHARS = 200

/** Below this potency a seed is dormant: its lesson stays out of the prompt until the situation has revived it. */
export const DORMANT = 0.01

const LEAST_GAIN = 0.15
const LESSON_GAIN = 0.6
/** Valence follows about the last five encounters. */
const LEAST_VALENCE_SHARE = 0.2

/** `fix` is a lesson that a seed recorded by itself. */
export type LessonAuthor = 'fix' | 'agent' | 'user'

export interface Lesson {
  text: string
  author: LessonAuthor
  /** Digests of the failures that bring a `fix` back. Format 1 recorded none. */
  failures?: number[]
  /** The `fix` is about how things run here, and not about the code. */
  isSetup?: boolean
}

export interface Taught {
  situation: string
  lesson: Lesson
  /** The parts of its cure. A stored lesson that has them all says the same. */
  gist?: string[]
}

export interface Seed {
  situation: string
  /** 0 to 1, as it was at `lastAt`. */
  potency: number
  valence: number
  count: number
  firstAt: number
  lastAt: number
  lesson?: Lesson
  /** Its path is relative to the folder of the session that made it, and not to the project. */
  isFromFormat1?: boolean
}

/** What a block says of a seed, apart from its lesson. */
export type SeedSummary = Pick<Seed, 'situation' | 'count' | 'valence' | 'lastAt'>

/** One encounter. Imprints are what is queued and stored, so several processes add to a seed without losing any. */
export interface Imprint {
  situation: string
  valence: number
  force: number
  at: number
  lesson?: Lesson
}

/** One project's seeds, as the model needs them. */
export interface Storehouse {
  find(situation: string): Seed | undefined
  /** The seeds with a lesson whose situation has one of these cues. */
  lessonsFor(cues: string[]): Seed[]
  imprint(imprint: Imprint): void
  /** Makes a lesson that `lessonsFor` gave as potent as a new one. */
  revive(situation: string, now: number): void
}

const AUTHORITY: Record<LessonAuthor, number> = { fix: 0, agent: 1, user: 2 }

/** How things run here is needed again and again, so it outranks the fix of one bug. */
const rankOf = (lesson?: Lesson): number => (lesson ? AUTHORITY[lesson.author] + (lesson.isSetup ? 0.5 : 0) : -1)

const joined = (first: Lesson, second: Lesson): Lesson => ({
  ...first,
  text: first.text.includes(second.text) ? first.text : `${first.text}; ${second.text}`,
  failures: first.failures && [...new Set([...first.failures, ...(second.failures ?? [])])],
})

function nextLesson(held: Lesson | undefined, offered: Lesson | undefined): Lesson | undefined {
  if (!offered || rankOf(offered) < rankOf(held)) return held
  // One command may need several things, learnt on different days.
  const isOtherNeed = held?.isSetup && offered.isSetup && !held.failures?.some(each => offered.failures?.includes(each))
  const both = isOtherNeed ? joined(offered, held) : offered
  return both.text.length <= MAX_LESSON_CHARS ? both : offered
}

/** Two seeds of one situation as one. No lesson that the user or the agent wrote is lost. */
export function merged(one: Seed, other: Seed): Seed {
  const [first, second] = [one.lesson, other.lesson].sort((a, b) => rankOf(b) - rankOf(a))
  return {
    ...(other.lastAt > one.lastAt ? other : one),
    potency: Math.max(one.potency, other.potency),
    count: one.count + other.count,
    firstAt: Math.min(one.firstAt, other.firstAt),
    lesson: first && second && second.author !== 'fix' ? joined(first, second) : first,
  }
}

export const potencyAt = (seed: Seed, now: number, halfLifeMs: number): number =>
  seed.potency * remaining(now - seed.lastAt, halfLifeMs)

/** When a seed goes dormant if nothing touches it. Unlike potency, this ranks seeds the same way at any time. */
export const dormantAt = (seed: Seed, halfLifeMs: number): number =>
  seed.lastAt + halfLifeMs * Math.log2(Math.max(seed.potency, DORMANT) / DORMANT)

export function imprinted(seed: Seed | undefined, imprint: Imprint, halfLifeMs: number): Seed {
  const { situation, valence, force, at, lesson } = imprint
  const count = (seed?.count ?? 0) + 1
  const gain = lesson ? LESSON_GAIN : toward(LEAST_GAIN, 1, force / 2)
  return {
    situation,
    potency: saturate(seed ? potencyAt(seed, at, halfLifeMs) : 0, gain),
    valence: toward(seed?.valence ?? 0, valence, Math.max(1 / count, LEAST_VALENCE_SHARE)),
    count,
    firstAt: Math.min(seed?.firstAt ?? at, at),
    lastAt: at,
    lesson: nextLesson(seed?.lesson, lesson),
  }
}

/** A lesson can apply under another key than its own, which no imprint would strengthen. */
export const needsReviving = (seed: Seed, now: number, halfLifeMs: number): boolean =>
  potencyAt(seed, now, halfLifeMs) < LESSON_GAIN / 2

export const revived = (seed: Seed, now: number, halfLifeMs: number): Seed => ({
  ...seed,
  potency: Math.max(potencyAt(seed, now, halfLifeMs), LESSON_GAIN),
  lastAt: now,
})

/** A seed with a lesson that the user wrote, or with none. */
export function withUserLesson(seed: Seed, text: string, now: number, halfLifeMs: number): Seed {
  return text ? { ...revived(seed, now, halfLifeMs), lesson: { text, author: 'user' } } : { ...seed, lesson: undefined }
}
