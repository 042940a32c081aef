import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { gunzipSync } from 'node:zlib'

export interface Step {
  say: string
  tool: string
  args: Record<string, unknown>
  output: string
  exitCode: number | null
  isError: boolean
}

/** One recorded run of a coding agent on one task. */
export interface Run {
  source: string
  task: string
  resolved: boolean
  ended: 'finished' | 'limit' | 'unknown'
  steps: Step[]
  final: string
  labels?: { stuck: boolean; unverifiedClaim: boolean }
}

export function readRuns(folder: string): Run[] {
  const text = gunzipSync(fs.readFileSync(path.join(folder, 'trajectories', 'dev.jsonl.gz'))).toString()
  return text
    .trim()
    .split('\n')
    .map(line => JSON.parse(line) as Run)
}

/** A quarter of the tasks, with their variants, which were not read until the first rules had been scored on them. */
export function isSetAside({ task }: Run): boolean {
  const [family = ''] = task.split('.')
  return createHash('sha256').update(family).digest().readUInt8() % 4 === 0
}
