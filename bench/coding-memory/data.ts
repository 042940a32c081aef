import fs from 'node:fs'
import path from 'node:path'

export interface Message {
  /** Such as `s3:4`, in session `s3`. */
  id: string
  role: string
  text: string
}

export interface Query {
  id: string
  kind: 'fact' | 'paraphrase' | 'update' | 'cross' | 'time' | 'real'
  text: string
  /** It is asked at `now`, when the sessions up to this one are stored. */
  after: string
  now: string
  evidence: string[]
  stale?: string[]
  related: string[]
}

export interface Project {
  name: string
  sessions: { id: string; date: string; messages: Message[] }[]
  queries: Query[]
}

/** Every `.json` file of `coding-memory/`. */
export function readProjects(dataFolder: string): Project[] {
  const folder = path.join(dataFolder, 'coding-memory')
  return fs
    .globSync('*.json', { cwd: folder })
    .flatMap(name => JSON.parse(fs.readFileSync(path.join(folder, name), 'utf8')) as (Project & { project: string })[])
    .map(({ project, sessions, queries }) => ({ name: project, sessions, queries }))
}
