import path from 'node:path'
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { projectIdOf } from './labels.ts'

export interface Project {
  path: string
  /** What new turns are filed under. */
  id: string
  /** Every id that its turns may have, `id` first. */
  ids: string[]
}

export interface Projects {
  of(folder?: string): Project
  /** The name of the project's folder, when it is known. */
  nameOf(id: string): string | undefined
}

export function createProjects(): Projects {
  const paths = new Map<string, string>()
  return {
    of(folder) {
      const id = projectIdOf(folder)
      paths.set(id, projectOf(folder))
      return { path: projectOf(folder), id, ids: [id] }
    },
    nameOf: id => path.basename(paths.get(id) ?? '') || undefined,
  }
}
