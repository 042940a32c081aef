import * as z from 'zod'
import { rounded } from '../core/decay.ts'
import { type LessonAuthor, MAX_LESSON_CHARS, potencyAt, withUserLesson } from '../core/lessons/seed.ts'
import { describeMind, type SelfState } from '../core/self-state.ts'
import { keepable } from '../core/text.ts'
import type { Alaya } from '../store/alaya.ts'
import type { LiveSessions } from '../app/live-sessions.ts'
import { deleteProject, deleteSeed, findSeed, listSeeds, putSeed, type SeedFilter } from '../store/seed-table.ts'

export interface SeedView {
  /** The project's folder, or '' for a seed imported from the public plugin, which counts in every project. */
  project: string
  situation: string
  /** As it is now, from 0 to 1. */
  potency: number
  valence: number
  count: number
  lastAt: number
  lesson?: string
  lessonBy?: LessonAuthor
}

/** `ctx.citta`. Every method is synchronous, and throws when the store cannot be used. */
export interface Citta {
  /** Absent for a session that the plugin has not seen. */
  state(sessionId: string): (SelfState & { project: string }) | undefined
  /** Those with a lesson first, and then the strongest. */
  seeds(filter?: SeedFilter): SeedView[]
  /** '' removes the lesson. False when there is no such seed. */
  setLesson(project: string, situation: string, lesson: string): boolean
  forget(project: string, situation: string): boolean
  /** Returns how many seeds the project had. */
  forgetAll(project: string): number
}

const filterShape = z.object({
  project: z.string().optional(),
  query: z.string().optional(),
  limit: z.int().min(0).optional(),
})

/** Other plugins call in plain JavaScript, and a bad argument must not pass for a fault of the store. */
function checked<Value>(schema: z.ZodType<Value>, name: string, value: unknown): Value {
  const result = schema.safeParse(value)
  if (!result.success) throw new TypeError(`citta: bad ${name}: ${z.prettifyError(result.error)}`)
  return result.data
}

function requireTexts(values: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(values)) checked(z.string(), name, value)
}

export function createCitta(sessions: LiveSessions, alaya: Alaya, seedHalfLifeMs: number): Citta {
  return {
    state(sessionId) {
      requireTexts({ sessionId })
      const session = sessions.find(sessionId)
      return session && { project: session.project, ...describeMind(session.mind, Date.now(), session.deps) }
    },
    seeds(given = {}) {
      const filter = checked(filterShape, 'filter', given)
      alaya.save([])
      const now = Date.now()
      return alaya
        .read(connection => listSeeds(connection, filter))
        .map(seed => {
          const { project, situation, valence, count, lastAt, lesson } = seed
          const potency = rounded(potencyAt(seed, now, seedHalfLifeMs))
          const taught = lesson && { lesson: lesson.text, lessonBy: lesson.author }
          return { project, situation, potency, valence: rounded(valence), count, lastAt, ...taught }
        })
    },
    setLesson(project, situation, lesson) {
      requireTexts({ project, situation, lesson })
      if (lesson.length > MAX_LESSON_CHARS)
        throw new Error(`a lesson holds ${MAX_LESSON_CHARS} characters at most, and this one has ${lesson.length}`)
      const text = keepable(lesson, MAX_LESSON_CHARS)
      return alaya.change(connection => {
        const seed = findSeed(connection, project, situation)
        if (seed) putSeed(connection, project, withUserLesson(seed, text, Date.now(), seedHalfLifeMs), seedHalfLifeMs)
        return seed !== undefined
      })
    },
    forget(project, situation) {
      requireTexts({ project, situation })
      return alaya.change(connection => deleteSeed(connection, project, situation))
    },
    forgetAll(project) {
      requireTexts({ project })
      return alaya.change(connection => deleteProject(connection, project))
    },
  }
}
