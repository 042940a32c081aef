import { type Connection, createSqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import type { Log } from '@dsh-mind/shared/host/log'
import { phraseOf } from '@dsh-mind/shared/messages/phrase'
import { type Imprint, imprinted, revived, type Seed, type Storehouse } from '../core/lessons/seed.ts'
import { expireForgotten } from './forgotten-table.ts'
import { awaitsImport, claimImport, readLegacyFile } from './legacy-file.ts'
import { findWorktreeKeys, moveProject } from './move-project.ts'
import { MIGRATIONS } from './schema.ts'
import { createSeedCache } from './seed-cache.ts'
import { countSeeds, pruneSeeds } from './seed-limit.ts'
import { EVERY_PROJECT, findSeed, putSeed } from './seed-table.ts'
import { putSession, type SessionUpdate } from './session-table.ts'
import { say } from '../messages/replies.ts'

/** While the store cannot be written, the oldest imprints past this are dropped. */
const MAX_QUEUED = 5000

export interface AlayaSpec {
  file: string
  legacyFile: string
  maxSeeds: number
  seedHalfLifeMs: number
  report: Pick<Log, 'info' | 'notice' | 'resolve'>
}

/** The store of seeds and sessions. Imprints wait in memory, and are applied to whatever is stored when they are saved. */
export interface Alaya {
  /** Never throws: while the store cannot be read, it holds only what is queued. */
  storehouse(project: string): Storehouse
  /** For the agent's path: a fault is reported, and gives `undefined`. */
  peek<T>(work: (connection: Connection) => T): T | undefined
  /** For a person's request: these throw on a fault. `change` saves the queue first. */
  read<T>(work: (connection: Connection) => T): T
  change<T>(work: (connection: Connection) => T): T
  /** Like `change`, and then empties the write-ahead log, which still holds what was deleted. */
  erase<T>(work: (connection: Connection) => T): T
  /** Takes in what format 1 stored under the project's deleted worktrees. Never throws. */
  adopt(project: string): void
  /** Stores an imprint at once, or throws. */
  imprintNow(project: string, imprint: Imprint): void
  /** Saves the queue and these sessions in one transaction, and says whether that worked. */
  save(sessions: SessionUpdate[]): boolean
  /** Lets the agent's path see what other processes have stored. */
  refresh(): void
  close(): void
}

interface Queued {
  project: string
  imprint: Imprint
}

export function createAlaya({ file, legacyFile, maxSeeds, seedHalfLifeMs, report }: AlayaSpec): Alaya {
  const store = createSqliteStore({
    file,
    migrations: MIGRATIONS,
    pragmas: ['secure_delete = ON'],
    onSetAside: text => report.notice('damaged', text),
    onReplaced(text) {
      report.info(text)
      adopted.clear()
      isPrepared = false
      cache.expire()
    },
  })
  const cache = createSeedCache(peek)
  let queue: Queued[] = []
  const adopted = new Set<string>()
  let isPrepared = false
  /** After a fault the agent's path leaves the store alone until the next turn, so no step waits for it twice. */
  let isSkipping = false

  function importLegacy(): void {
    let seeds: Seed[]
    try {
      seeds = readLegacyFile(legacyFile, Date.now())
    } catch (error) {
      return report.notice('import', say.notImported({ cause: phraseOf(error) }))
    }
    const wasImported = store.write(connection => {
      if (!claimImport(connection, legacyFile)) return false
      for (const seed of seeds) putSeed(connection, EVERY_PROJECT, seed, seedHalfLifeMs)
      pruneSeeds(connection, EVERY_PROJECT, maxSeeds)
      return true
    })
    if (wasImported) report.info(`imported ${seeds.length} seeds from ${legacyFile}, which is left as it is`)
  }

  function adoptWorktrees(project?: string): void {
    for (const [from, to] of store.read(connection => findWorktreeKeys(connection, project))) {
      store.write(connection => moveProject(connection, from, to, seedHalfLifeMs))
      cache.expire()
    }
  }

  function adopt(project: string): void {
    if (adopted.has(project)) return
    if (peek(() => (adoptWorktrees(project), true))) adopted.add(project)
  }

  function reporting<T>(use: () => T): T {
    try {
      if (!isPrepared) {
        if (store.read(connection => awaitsImport(connection, legacyFile))) importLegacy()
        adoptWorktrees()
        isPrepared = true
      }
      return use()
    } catch (error) {
      report.notice('store', say.storeFault({ cause: phraseOf(error) }))
      throw error
    }
  }

  const read: Alaya['read'] = work => reporting(() => store.read(work))

  function apply(connection: Connection, entries: Queued[]): void {
    for (const [project, own] of Map.groupBy(entries, entry => entry.project)) {
      for (const [situation, group] of Map.groupBy(own, ({ imprint }) => imprint.situation)) {
        const seed = withImprints(findSeed(connection, project, situation), group)
        if (seed) putSeed(connection, project, seed, seedHalfLifeMs)
      }
      pruneSeeds(connection, project, maxSeeds)
      if (countSeeds(connection, project) <= maxSeeds) continue
      report.notice(`limit:${project}`, say.overLimit({ project, max: maxSeeds }))
    }
  }

  const withImprints = (stored: Seed | undefined, entries: Queued[]): Seed | undefined =>
    entries.reduce((seed, { imprint }) => imprinted(seed, imprint, seedHalfLifeMs), stored)

  function change<T>(work: (connection: Connection) => T): T {
    const result = reporting(() =>
      store.write(connection => {
        apply(connection, queue)
        expireForgotten(connection, Date.now())
        return work(connection)
      }),
    )
    queue = []
    cache.expire()
    return result
  }

  function erase<T>(work: (connection: Connection) => T): T {
    const result = change(work)
    quietly(() => store.checkpoint())
    return result
  }

  function quietly<T>(use: () => T): T | undefined {
    if (isSkipping) return undefined
    try {
      return use()
    } catch {
      isSkipping = true
      return undefined
    }
  }

  function peek<T>(work: (connection: Connection) => T): T | undefined {
    return quietly(() => read(work))
  }

  function save(sessions: SessionUpdate[]): boolean {
    if (sessions.length === 0 && queue.length === 0) return true
    try {
      change(connection => sessions.forEach(session => putSession(connection, session)))
    } catch {
      return false
    }
    report.resolve('store')
    return true
  }

  function storehouse(project: string): Storehouse {
    return {
      find(situation) {
        const own = cache.find(project, situation)
        const imported = cache.find(EVERY_PROJECT, situation)
        const queued = queue.filter(entry => entry.project === project && entry.imprint.situation === situation)
        const seed = withImprints(own, queued)
        return seed ? { ...seed, lesson: seed.lesson ?? imported?.lesson } : imported
      },
      lessonsFor(cues) {
        const found = cache.lessonsFor(project, cues)
        const isOverridden = (seed: Seed): boolean =>
          found.some(other => other !== seed && other.project === project && other.situation === seed.situation)
        return found.filter(seed => !isOverridden(seed))
      },
      imprint(imprint) {
        if (queue.push({ project, imprint }) > MAX_QUEUED) queue.splice(0, MAX_QUEUED / 10)
        // Lessons are rare, and are looked up in the store alone.
        if (imprint.lesson) save([])
      },
      revive(situation, now) {
        const reviveStored = (connection: Connection): void => {
          const seed = [project, EVERY_PROJECT]
            .map(each => findSeed(connection, each, situation))
            .find(each => each?.lesson)
          if (seed) putSeed(connection, seed.project, revived(seed, now, seedHalfLifeMs), seedHalfLifeMs)
        }
        quietly(() => change(reviveStored))
      },
    }
  }

  return {
    storehouse,
    peek,
    read,
    change,
    erase,
    adopt,
    save,
    imprintNow: (project, imprint) => change(connection => apply(connection, [{ project, imprint }])),
    refresh() {
      isSkipping = false
      cache.expire()
    },
    close: () => store.close(),
  }
}
