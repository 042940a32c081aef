import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

const MAX_CACHED_PROJECTS = 500
const projects = new Map<string, string>()

export const expandHome = (folder: string): string => path.resolve(folder.replace(/^~(?=$|[\\/])/, () => os.homedir()))

export const dshHome = (): string => expandHome(process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh')

export const storagePath = (...segments: string[]): string => path.join(dshHome(), 'storages', ...segments)

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
}

function findProject(folder: string): string {
  const start = fs.existsSync(folder) ? fs.realpathSync.native(folder) : path.resolve(folder)
  for (let current = start; ; current = path.dirname(current)) {
    if (fs.existsSync(path.join(current, '.git'))) return current
    if (path.dirname(current) === current) return start
  }
}

/** A project is the git root of a folder, or else that folder. */
export function projectOf(folder: string = process.cwd()): string {
  let project = projects.get(folder)
  if (project === undefined) {
    if (projects.size >= MAX_CACHED_PROJECTS) projects.clear()
    projects.set(folder, (project = findProject(folder)))
  }
  return project
}
