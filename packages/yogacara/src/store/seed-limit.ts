// Keeps each project within its limit. Profiles share the store, so the limit is the highest that any of them has set.
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'

export const countSeeds = (store: Connection, project: string): number =>
  store.sql<number>('SELECT seeds FROM projects WHERE project = ?').pluck().get(project) ?? 0

export const limitOf = (store: Connection, project: string): number =>
  store.sql<number>('SELECT maxSeeds FROM seed_limits WHERE project = ?').pluck().get(project) ?? 0

/** Sets the limit and drops the weakest seeds past it, those with a lesson last. Returns how many went. */
export function trimSeeds(store: Connection, project: string, maxSeeds: number): number {
  if (limitOf(store, project) !== maxSeeds)
    store.sql('INSERT OR REPLACE INTO seed_limits VALUES (?, ?)').run(project, maxSeeds)
  const excess = countSeeds(store, project) - maxSeeds
  if (excess <= 0) return 0
  return store
    .sql(
      `DELETE FROM seeds WHERE project = :project AND situation IN (
      SELECT situation FROM seeds WHERE project = :project ORDER BY lesson IS NOT NULL, dormantAt LIMIT :excess)`,
    )
    .run({ project, excess }).changes
}

export const pruneSeeds = (store: Connection, project: string, maxSeeds: number): number =>
  trimSeeds(store, project, Math.max(maxSeeds, limitOf(store, project)))
