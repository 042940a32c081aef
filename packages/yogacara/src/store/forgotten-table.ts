// The copy that `forget --all` keeps, so that it can be undone.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { mergeSeed, type ProjectSeed, selectSeeds } from './seed-table.ts'

export const UNDO_DAYS = 7

export function keepForgotten(store: Connection, project: string, now: number): void {
  store.sql('INSERT INTO forgotten SELECT *, ? FROM seeds WHERE project = ?').run(now, project)
}

export function expireForgotten(store: Connection, now: number): void {
  store.sql('DELETE FROM forgotten WHERE forgottenAt < ?').run(now - UNDO_DAYS * 86_400_000)
}

/** Erases the copies of one seed, or of a whole project, and says how many there were. */
export const eraseForgotten = (store: Connection, project: string, situation?: string): number =>
  store
    .sql('DELETE FROM forgotten WHERE project = ? AND situation = coalesce(?, situation)')
    .run(project, situation ?? null).changes

/** Puts back what was last forgotten in any of these projects, merged with what has been learnt since. */
export function restoreForgotten(store: Connection, projects: string[], halfLifeMs: number): ProjectSeed[] {
  const latest = store
    .sql(
      'SELECT project, forgottenAt FROM forgotten WHERE project IN (SELECT value FROM json_each(?)) ORDER BY rowid DESC LIMIT 1',
    )
    .get(JSON.stringify(projects))
  if (!latest) return []
  const batch = 'FROM forgotten WHERE project = :project AND forgottenAt = :forgottenAt'
  const seeds = selectSeeds(store, batch, latest)
  for (const seed of seeds) mergeSeed(store, seed.project, seed, halfLifeMs)
  store.sql(`DELETE ${batch}`).run(latest)
  return seeds
}
