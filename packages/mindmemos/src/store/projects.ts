// Turns are filed under project ids, here and on the server. This maps a folder to its ids, and an id to its folder.
import fs from 'node:fs'
import path from 'node:path'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { folderName } from '@dsh-mind/shared/project/folder-name'
import { checkoutOf, projectOf, worktreesOf } from '@dsh-mind/shared/project/project'
import type { Connection, SqliteStore } from '@dsh-mind/shared/storage/sqlite-store'
import type { ProjectMove } from '@dsh-mind/shared/verbs/move-verb'
import { faults } from '../messages/faults.ts'
import { projectIdOf } from './labels.ts'
import type { NoteStore } from './note-store.ts'

export interface Project {
  path: string
  /** What new turns are filed under. */
  id: string
  /** Every id that its turns may have, `id` first. */
  ids: string[]
}

export interface Projects {
  /** Never throws: without the file, a project has the one id that its path gives. */
  of(folder?: string): Project
  /** For a folder that a person names. One that is not there must not be taken for the project around it. */
  idsNamedBy(folder: string): string[]
  pathOf(id: string): string | undefined
  paths(): string[]
  /** The path of the project that the last turn was stored for. */
  latest(): string | undefined
  /** The name of the project's folder, when it is known. */
  nameOf(id: string): string | undefined
  /** The ids that a move from these paths would take along. */
  idsToMove(move: ProjectMove): string[]
  assign(ids: string[], project: string): void
}

const pathOf = (file: Connection, id: string): string | undefined =>
  file.sql<string>('SELECT path FROM projects WHERE id = ?').pluck().get(id)

const idsAt = (file: Connection, project: string): string[] =>
  file.sql<string>('SELECT id FROM projects WHERE path = ? ORDER BY id').pluck().all(project)

/** The id that a path gives, unless a move took that along: a new checkout at an old path starts empty. */
function ownId(file: Connection, project: string): string {
  for (let moves = 0; ; moves++) {
    const id = projectIdOf(moves === 0 ? project : `${project}\n${moves}`)
    if ((pathOf(file, id) ?? project) === project) return id
  }
}

export function createProjects(store: SqliteStore, notes: NoteStore): Projects {
  const unclaimed = (file: Connection, folders: string[]): string[] =>
    folders.map(projectIdOf).filter(id => pathOf(file, id) === undefined)

  const assign: Projects['assign'] = (ids, project) =>
    store.write(file => ids.forEach(id => file.sql('REPLACE INTO projects VALUES (?, ?)').run(id, project)))

  function of(folder?: string): Project {
    const project = projectOf(folder)
    const found = { path: project, id: projectIdOf(project), ids: [projectIdOf(project)] }
    try {
      // Format 1 took each worktree for a project of its own.
      const former = notes.latest('lastFormat1Turn') ? [checkoutOf(folder), ...worktreesOf(project)] : []
      const known = store.read(file => {
        const ids = idsAt(file, project)
        found.id = ownId(file, project)
        found.ids = [...new Set([found.id, ...ids, ...unclaimed(file, former)])]
        return ids
      })
      if (found.ids.length > known.length) assign(found.ids, project)
    } catch {
      // Whoever uses the file next reports its fault.
    }
    return found
  }

  return {
    of,
    assign,
    idsNamedBy(folder) {
      if (fs.existsSync(folder)) return of(folder).ids
      const ids = store.read(file => idsAt(file, folderName(folder)))
      if (ids.length === 0) throw new PhraseError(faults.noSuchProject({ folder }))
      return ids
    },
    paths: () => store.read(file => file.sql<string>('SELECT DISTINCT path FROM projects ORDER BY path').pluck().all()),
    latest() {
      const query = 'SELECT path FROM projects WHERE id = (SELECT project_id FROM turns ORDER BY id DESC LIMIT 1)'
      return store.read(file => file.sql<string>(query).pluck().get())
    },
    pathOf: id => store.read(file => pathOf(file, id)),
    nameOf: id => path.win32.basename(store.read(file => pathOf(file, id)) ?? '') || undefined,
    idsToMove: ({ from, to }) =>
      store.read(file => {
        // Worktrees inside the checkout have moved with it.
        const inside = worktreesOf(to).filter(worktree => worktree.startsWith(to + path.sep))
        const folders = from.flatMap(old => [old, ...inside.map(worktree => old + worktree.slice(to.length))])
        return [...new Set([...folders.flatMap(folder => idsAt(file, folder)), ...unclaimed(file, folders)])]
      }),
  }
}
