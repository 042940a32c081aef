// The acts of commands that end after their call has returned.
import type { JobState } from '@dsh-mind/shared/events/types'
import { resultPrint } from './fingerprints.ts'
import { type ActMemory, forget, type Job } from './memory.ts'
import { describeFailure, resultOf } from './outcome.ts'
import { isSameFile } from './paths.ts'
import type { Act } from './types.ts'
import { readVerdict, type Verdict } from './verdict.ts'

function finish(memory: ActMemory, job: Job, exitCode: number, output: string, verdict: Verdict): Act {
  forget(memory.jobs, job.id)
  const { situation, label, line, call, scope, scripts, setup, goal, isOutdated } = job
  const { says = 'passed' } = verdict
  const failed = exitCode !== 0 || (says !== 'passed' && says !== 'no-tests')
  const outcome = failed ? 'failed' : says === 'passed' ? 'ok' : 'empty'
  const { error, missing, fault } = describeFailure(outcome, situation, verdict)
  const fingerprints = { call, result: resultPrint(output), fault }
  const act = {
    outcome,
    situation,
    label,
    line,
    error,
    missing,
    goal,
    fingerprints,
    targets: [],
    reads: [],
    edits: [],
    removes: [],
  } satisfies Partial<Act>
  const execution = scope && {
    scope,
    scripts,
    setup,
    isOutdated,
    isUnsure: job.exitHidden && !failed && !verdict.says,
    failingTests: verdict.failingTests,
    result: resultOf(outcome, verdict),
  }
  return execution?.scope.checks[0] ? { ...act, kind: 'check', execution } : { ...act, kind: 'run', execution }
}

/** The act of a job or a terminal's command that has ended, once. The host's notice may come without `output`. */
export function endJob(memory: ActMemory, { id, running, exitCode }: JobState, output?: string): Act | undefined {
  const job = memory.jobs.find(each => each.id === id)
  if (!job) return undefined
  // A terminal also shows the commands before this one.
  const own = (job.inTerminal ? output?.split(job.line).at(-1) : output) ?? ''
  const verdict = readVerdict(own, exitCode === 0 && !job.exitHidden)
  if (running) {
    const hasEnded =
      job.scope?.checks[0] &&
      verdict.says &&
      (job.inTerminal || (job.exitHidden && verdict.passedAfterFailing === false))
    return hasEnded ? finish(memory, job, 0, own, verdict) : undefined
  }
  // It was killed, which is how a server or a watcher is meant to end.
  if (exitCode === undefined) forget(memory.jobs, id)
  if (exitCode === undefined || (output === undefined && exitCode === 0 && job.exitHidden)) return undefined
  return finish(memory, job, exitCode, own, verdict)
}

/** The act of a check that wrote to a file, when reading that file shows how it ended. */
export function endJobByLog(memory: ActMemory, reads: string[], output: string): Act | undefined {
  const job = memory.jobs.find(({ id }) => reads.some(path => isSameFile(path, id)))
  if (!job) return undefined
  const verdict = readVerdict(output.replace(/^\d{1,9}: /gm, ''))
  return verdict.says && finish(memory, job, 0, output, verdict)
}
