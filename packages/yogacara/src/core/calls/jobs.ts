import type { JobState } from '@dsh-mind/shared/events/types'
import { resultMark } from './fingerprints.ts'
import { type ActMemory, forget, type Job, remember } from './memory.ts'
import { describeFailure } from './outcome.ts'
import { isSameFile } from './paths.ts'
import type { Act } from './types.ts'
import { readVerdict, type Verdict } from './verdict.ts'

/** Keeps a command until its result comes. Its edits count from now. */
export function startJob(memory: ActMemory, id: string, act: Act, exitHidden: boolean): Act {
  const editsBefore = memory.sourceEdits + (act.edits.some(edit => edit.role === 'source') ? 1 : 0)
  remember(memory.jobs, { id, act: { ...act, edits: [], reads: [] }, exitHidden, editsBefore })
  return { ...act, outcome: 'pending' }
}

function finish(memory: ActMemory, job: Job, failed: boolean, output: string, verdict: Verdict): Act {
  forget(memory.jobs, job.id)
  const marks = { call: job.act.marks?.call ?? 0, result: resultMark(output) }
  const act: Act = { ...job.act, outcome: failed ? 'failed' : 'ok', marks }
  if (failed) describeFailure(act, verdict)
  return memory.sourceEdits > job.editsBefore ? { ...act, checks: [], exercises: false } : act
}

/** The act of a background job that has ended, once. `output` is absent in the host's notice. */
export function endJob(memory: ActMemory, state: JobState, output?: string): Act | undefined {
  const job = memory.jobs.find(({ id }) => id === state.id)
  if (!job || state.running) return undefined
  if (state.exitCode === undefined) {
    // Killed, which is how a server or a watcher is meant to end.
    forget(memory.jobs, job.id)
    return undefined
  }
  if (output === undefined && state.exitCode === 0 && job.exitHidden) return undefined
  const verdict = readVerdict(output ?? '')
  const saysFailed = verdict.says !== undefined && verdict.says !== 'passed'
  return finish(memory, job, state.exitCode !== 0 || saysFailed, output ?? '', verdict)
}

/** The act of a check that wrote to a file, when reading that file shows how it ended. */
export function endJobByLog(memory: ActMemory, reads: string[], output: string): Act | undefined {
  const job = memory.jobs.find(({ id }) => reads.some(path => isSameFile(path, id)))
  if (!job) return undefined
  const verdict = readVerdict(output.replace(/^\d{1,9}: /gm, ''))
  return verdict.says && finish(memory, job, verdict.says !== 'passed', output, verdict)
}
