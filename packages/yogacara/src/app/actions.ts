// What a person can see and change. The page, the command, the bin and the service all call these.
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { rounded } from '../core/decay.ts'
import { type LessonAuthor, MAX_LESSON_CHARS, potencyAt, withUserLesson } from '../core/lessons/seed.ts'
import { describeMind, type SelfState } from '../core/self-state.ts'
import type { Settings } from '../core/settings.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import type { Alaya } from '../store/alaya.ts'
import * as table from '../store/seed-table.ts'
import type { LiveSessions } from './live-sessions.ts'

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
  seeds(filter?: table.SeedFilter): SeedView[]
  /** '' removes the lesson. False when there is no such seed. */
  setLesson(project: string, situation: string, lesson: string): boolean
  forget(project: string, situation: string): boolean
  /** Returns how many seeds the project had. */
  forgetAll(project: string): number
}

export interface Actions extends Citta {
  points(sessionId: string): TimelinePoint[]
  projects(): table.ProjectCount[]
}

export function createActions(sessions: LiveSessions, alaya: Alaya, { seedHalfLifeMs }: Settings): Actions {
  function toView(seed: table.ProjectSeed): SeedView {
    const { project, situation, valence, count, lastAt, lesson } = seed
    const potency = rounded(potencyAt(seed, Date.now(), seedHalfLifeMs))
    const taught = lesson && { lesson: lesson.text, lessonBy: lesson.author }
    return { project, situation, potency, valence: rounded(valence), count, lastAt, ...taught }
  }

  return {
    state(sessionId) {
      const session = sessions.find(sessionId)
      return session && { project: session.project, ...describeMind(session.mind, Date.now(), session.deps) }
    },
    points: sessionId => sessions.points(sessionId),
    projects: () => alaya.read(table.listProjects),
    seeds(filter = {}) {
      alaya.save([])
      return alaya.read(store => table.listSeeds(store, filter)).map(toView)
    },
    setLesson(project, situation, lesson) {
      if (lesson.length > MAX_LESSON_CHARS)
        throw new Error(`a lesson holds ${MAX_LESSON_CHARS} characters at most, and this one has ${lesson.length}`)
      const text = excerpt(lesson, MAX_LESSON_CHARS)
      return alaya.change(store => {
        const seed = table.findSeed(store, project, situation)
        if (seed) table.putSeed(store, project, withUserLesson(seed, text, Date.now(), seedHalfLifeMs), seedHalfLifeMs)
        return seed !== undefined
      })
    },
    forget: (project, situation) => alaya.change(store => table.deleteSeed(store, project, situation)),
    forgetAll: project => alaya.change(store => table.deleteProject(store, project)),
  }
}
