// What a person can see and change. The page, the command, the bin and the service all call these.
import type { Log } from '@dsh-mind/shared/host/log'
import { checkoutOf, projectOf, projectOfCheckout } from '@dsh-mind/shared/project/project'
import { PRIVATE_MARK } from '@dsh-mind/shared/secrets/private'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { type Language, PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { Options } from '../config.ts'
import { rounded } from '../core/decay.ts'
import { type LessonAuthor, MAX_LESSON_CHARS, potencyAt, type Seed, withUserLesson } from '../core/lessons/seed.ts'
import { isSameFileKey } from '../core/lessons/cues.ts'
import { dismiss } from '../core/interventions.ts'
import type { Bias } from '../core/manas/types.ts'
import { situationsMeantBy } from '../core/lessons/typed-situation.ts'
import { describeMind, type SelfState } from '../core/self-state.ts'
import type { TimelinePoint } from '../core/timeline-point.ts'
import type { Alaya } from '../store/alaya.ts'
import { eraseForgotten, keepForgotten, restoreForgotten } from '../store/forgotten-table.ts'
import { moveProject } from '../store/move-project.ts'
import { trimSeeds } from '../store/seed-limit.ts'
import * as table from '../store/seed-table.ts'
import { clearRunawayNotices } from './engine.ts'
import type { LiveSessions, Session } from './live-sessions.ts'
import { say } from '../messages/replies.ts'
import { pointIn, type SessionView, viewOf } from './session-view.ts'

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

export interface Counts {
  seeds: number
  lessons: number
}

export interface Actions extends Citta {
  view(sessionId: string, language: Language): SessionView | undefined
  points(sessionId: string, language: Language): TimelinePoint[]
  /** Returns the warnings that it cleared. */
  dismiss(sessionId: string, bias?: Bias): Bias[]
  projects(): table.ProjectCount[]
  /** The seeds that a typed key, command or path names in a folder's project, the best first. */
  seedsNamed(typed: string, folder: string): SeedView[]
  /** The seeds whose lesson has any of these words, those with the most first. */
  lessonsSaying(words: string[], project: string | undefined): SeedView[]
  /** Unless it is `permanent`, a copy is kept for `undo`. */
  forgetProject(project: string, permanent: boolean): Counts
  /** Brings back the seeds that were last forgotten in any of these projects. */
  undo(projects: string[]): Counts
  move(from: string[], to: string): Counts
  /** Applies this profile's `maxSeeds` to a project. */
  trim(project: string): Counts
}

const countsOf = (seeds: Seed[]): Counts => ({ seeds: seeds.length, lessons: seeds.filter(seed => seed.lesson).length })

const stateOf = ({ project, mind, deps }: Session): SelfState & { project: string } => ({
  project,
  ...describeMind(mind, Date.now(), deps),
})

export function createActions(sessions: LiveSessions, alaya: Alaya, options: Options, log: Log): Actions {
  const { seedHalfLifeMs, maxSeeds } = options

  function toView(seed: table.ProjectSeed): SeedView {
    const { project, situation, valence, count, lastAt, lesson } = seed
    const potency = rounded(potencyAt(seed, Date.now(), seedHalfLifeMs))
    const taught = lesson && { lesson: lesson.text, lessonBy: lesson.author }
    return { project, situation, potency, valence: rounded(valence), count, lastAt, ...taught }
  }

  /** A caller may still name a project by one of its worktrees. */
  function keyOf(path: string): string {
    if (path === table.EVERY_PROJECT) return path
    const project = projectOfCheckout(path)
    alaya.adopt(project)
    return project
  }

  function forgetProject(path: string, permanent: boolean): Counts {
    const project = keyOf(path)
    return alaya.erase(store => {
      const counts = countsOf(table.listSeeds(store, { project }))
      if (permanent) eraseForgotten(store, project)
      else keepForgotten(store, project, Date.now())
      table.deleteProject(store, project)
      return counts
    })
  }

  return {
    state(sessionId) {
      const session = sessions.find(sessionId)
      return session && stateOf(session)
    },
    view(sessionId, language) {
      const session = sessions.find(sessionId)
      if (!session) return undefined
      const earlier = language === 'zh' ? sessions.points(sessionId).flatMap(({ biases }) => Object.values(biases)) : []
      return viewOf(stateOf(session), session.mind, earlier, language)
    },
    points(sessionId, language) {
      const points = sessions.points(sessionId)
      const seeds = points.some(({ sent }) => sent?.some(each => each.hasLesson))
        ? (alaya.peek(table.listLessons) ?? [])
        : []
      const lessons = seeds.flatMap(({ lesson }) => lesson?.text ?? [])
      return points.map(point => pointIn(point, lessons, language))
    },
    dismiss(sessionId, bias) {
      const session = sessions.find(sessionId)
      if (!session) return []
      const cleared = dismiss(session.mind, options, bias)
      if (cleared.includes('view')) clearRunawayNotices(log, sessionId)
      sessions.saveNow(session)
      return cleared
    },
    projects: () => alaya.read(table.listProjects),
    seeds({ project: path, query = '', limit } = {}) {
      const project = path && keyOf(path)
      const keys = situationsMeantBy(query, { cwd: project })
      alaya.save([])
      return alaya.read(store => table.listSeeds(store, { project, query, limit }, keys)).map(toView)
    },
    seedsNamed(typed, folder) {
      const projects = [keyOf(projectOf(folder)), table.EVERY_PROJECT]
      const keys = [typed, ...situationsMeantBy(typed, { cwd: folder, root: checkoutOf(folder) })]
      const rankOf = (seed: Seed): number =>
        keys.findIndex((key, at) => seed.situation === key || (at > 1 && isSameFileKey(seed.situation, key)))
      alaya.save([])
      return alaya
        .read(store => projects.flatMap(project => table.listSeeds(store, { project })))
        .filter(seed => rankOf(seed) >= 0)
        .sort((a, b) => rankOf(a) - rankOf(b))
        .map(toView)
    },
    lessonsSaying(words, path) {
      const project = path && keyOf(path)
      const score = ({ lesson = '' }: SeedView): number =>
        words.filter(word => word && lesson.toLowerCase().includes(word.toLowerCase())).length
      return alaya
        .read(table.listLessons)
        .filter(seed => !project || [project, table.EVERY_PROJECT].includes(seed.project))
        .map(toView)
        .filter(seed => score(seed) > 0)
        .sort((a, b) => score(b) - score(a))
    },
    setLesson(path, situation, lesson) {
      if (lesson.length > MAX_LESSON_CHARS)
        throw new PhraseError(say.lessonTooLong({ max: MAX_LESSON_CHARS, length: lesson.length }))
      const [project, text] = [keyOf(path), excerpt(lesson, MAX_LESSON_CHARS)]
      if (lesson.trim() && !text.replaceAll(PRIVATE_MARK, '').trim()) throw new PhraseError(say.lessonEmpty())
      return alaya.erase(store => {
        const seed = table.findSeed(store, project, situation)
        if (seed) table.putSeed(store, project, withUserLesson(seed, text, Date.now(), seedHalfLifeMs), seedHalfLifeMs)
        return seed !== undefined
      })
    },
    forget(path, situation) {
      const project = keyOf(path)
      return alaya.erase(store => {
        eraseForgotten(store, project, situation)
        return table.deleteSeed(store, project, situation)
      })
    },
    forgetAll: project => forgetProject(project, true).seeds,
    forgetProject,
    undo: projects => countsOf(alaya.change(store => restoreForgotten(store, projects, seedHalfLifeMs))),
    move: (from, to) =>
      countsOf(alaya.change(store => from.flatMap(path => moveProject(store, path, to, seedHalfLifeMs)))),
    trim(project) {
      const counts = alaya.erase(store => {
        const dropped = countsOf(table.listSeeds(store, { project }).slice(maxSeeds))
        trimSeeds(store, project, maxSeeds)
        return dropped
      })
      log.resolve(`limit:${project}`)
      return counts
    },
  }
}
