import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import QuickLRU from 'quick-lru'
import { findLessons, findSeed, lessonRevision, listLessonCues, type ProjectSeed } from './seed-table.ts'

const MAX_CACHED = 500

type Peek = <T>(work: (connection: Connection) => T) => T | undefined

/** Caches lookups within a turn, since one query costs more than the rest of handling a tool result. */
export interface SeedCache {
  find(project: string, situation: string): ProjectSeed | undefined
  lessonsFor(project: string, cues: string[]): ProjectSeed[]
  /** The store may have changed: this process wrote to it, or a turn starts and another may have. */
  expire(): void
}

export function createSeedCache(peek: Peek): SeedCache {
  const seeds = new QuickLRU<string, ProjectSeed | undefined>({ maxSize: MAX_CACHED })
  const lessons = new QuickLRU<string, ProjectSeed[]>({ maxSize: MAX_CACHED })
  /** Every cue that some lesson has, in any project. Most situations have none. */
  let taught = { revision: '', cues: new Set<string>() }
  let isChecked = false

  function taughtCues(): Set<string> {
    isChecked ||=
      peek(connection => {
        const revision = lessonRevision(connection)
        if (revision !== taught.revision) taught = { revision, cues: new Set(listLessonCues(connection)) }
        return true
      }) ?? false
    return taught.cues
  }

  function cached<Value>(cache: Map<string, Value>, key: string, load: () => Value): Value {
    if (!cache.has(key)) cache.set(key, load())
    return cache.get(key) as Value
  }

  return {
    find: (project, situation) =>
      cached(seeds, `${project}\n${situation}`, () => peek(connection => findSeed(connection, project, situation))),
    lessonsFor(project, cues) {
      const known = taughtCues()
      const load = (cue: string): ProjectSeed[] => peek(connection => findLessons(connection, project, cue)) ?? []
      return cues.filter(cue => known.has(cue)).flatMap(cue => cached(lessons, `${project}\n${cue}`, () => load(cue)))
    },
    expire() {
      seeds.clear()
      lessons.clear()
      isChecked = false
    },
  }
}
