// Moves what is stored under one path to another: on request, and for worktrees, which format 1 took for projects.
import { projectOfCheckout, worktreesOf } from '@dsh-mind/shared/project/project'
import type { Connection } from '@dsh-mind/shared/storage/sqlite-store'
import { countSeeds, limitOf, trimSeeds } from './seed-limit.ts'
import { deleteProject, EVERY_PROJECT, listProjects, listSeeds, mergeSeed, type ProjectSeed } from './seed-table.ts'

/** Returns the seeds that moved. None is dropped, even past the limit. */
export function moveProject(store: Connection, from: string, to: string, halfLifeMs: number): ProjectSeed[] {
  const seeds = listSeeds(store, { project: from })
  for (const seed of seeds) mergeSeed(store, to, seed, halfLifeMs)
  deleteProject(store, from)
  trimSeeds(store, to, Math.max(limitOf(store, from), limitOf(store, to), countSeeds(store, to)))
  store.sql('DELETE FROM seed_limits WHERE project = ?').run(from)
  for (const table of ['sessions', 'forgotten'])
    store.sql(`UPDATE ${table} SET project = ? WHERE project = ?`).run(to, from)
  return seeds
}

/** Stored paths that are worktrees, each with its project. A deleted worktree is known only to its `project`. */
export function findWorktreeKeys(store: Connection, project?: string): [from: string, to: string][] {
  const stored = listProjects(store).flatMap(row => (row.project === EVERY_PROJECT ? [] : [row.project]))
  if (!project)
    return stored.map((from): [string, string] => [from, projectOfCheckout(from)]).filter(([a, b]) => a !== b)
  const worktrees = stored.some(path => path !== project) ? worktreesOf(project) : []
  return stored.filter(path => worktrees.includes(path)).map(from => [from, project])
}
