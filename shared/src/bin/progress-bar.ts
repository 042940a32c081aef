import { SingleBar } from 'cli-progress'
import type { Progress } from '../verbs/verb.ts'

/** It draws on stderr, and only in a terminal. */
export function progressBar(label: string, total: number): Progress {
  const bar = new SingleBar({ format: '{label} [{bar}] {percentage}% ({value} of {total})', clearOnComplete: true })
  bar.start(total, 0, { label })
  return { update: done => bar.update(done), stop: () => bar.stop() }
}
