// The acts of commands that end after their call has returned.
import type { JobState, ToolEvent } from '@dsh-mind/shared/events/types'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { isBlank, resultPrint } from './fingerprints.ts'
import { type ActMemory, forget, type Job, remember } from './memory.ts'
import { describeFailure, resultOf } from './outcome.ts'
import { isSameFile, tidyPath } from './paths.ts'
import { judgedScope } from './scope.ts'
import type { Line } from './shell-line.ts'
import type { Ending } from './shell-outcome.ts'
import type { Act, ActBase } from './types.ts'
import { ranNothing, readVerdict, type Verdict } from './verdict.ts'

/** The name by which a command's later result will be known: a job's id, or the file that it writes to. */
export function jobIdOf(
  memory: ActMemory,
  { job, call, output }: ToolEvent,
  line: Line,
  ending: Ending,
): string | undefined {
  const { commands, main, kind } = line
  // A terminal that has gone quiet may have finished.
  const hasEnded = call.shell?.exitHidden && (ending.verdict.says || !main || (kind !== 'check' && kind !== 'run'))
  if (job) return hasEnded ? undefined : job.id
  const isAwaited = commands.some(({ program }) => program === 'wait')
  if (!main || kind !== 'check' || ending.outcome !== 'ok' || isAwaited) return undefined
  const log = main.outputs[0] && tidyPath(pathFrom(main.folder, main.outputs[0].path), memory)
  if (main.detached) return log ?? main.program
  return ending.isHidden && isBlank(output) ? log : undefined
}

export function startJob(
  memory: ActMemory,
  job: Pick<Job, 'id' | 'line' | 'exitHidden' | 'inTerminal'>,
  act: ActBase,
): void {
  const { situation, label, goal, fingerprints, execution } = act
  const { scope, setup, scripts = [] } = execution ?? {}
  remember(memory.jobs, {
    ...job,
    situation,
    label,
    goal,
    call: fingerprints.call,
    scope,
    setup,
    scripts,
    isOutdated: false,
  })
}

function finish(memory: ActMemory, job: Job, exitCode: number, output: string, verdict: Verdict): Act {
  forget(memory.jobs, job.id)
  const { situation, label, line, call, scope, scripts, setup, goal, isOutdated } = job
  const { says = 'passed' } = verdict
  const failed = exitCode !== 0 || (says !== 'passed' && says !== 'no-tests')
  const outcome = failed ? 'failed' : ranNothing(verdict, scope?.checks ?? []) ? 'empty' : 'ok'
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
    scope: judgedScope(scope, verdict),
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
  const verdict = readVerdict(own, { exitedClean: exitCode === 0 && !job.exitHidden, isPartial: true })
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
  const verdict = readVerdict(output.replace(/^\d{1,9}: /gm, ''), { isPartial: true })
  return verdict.says && finish(memory, job, 0, output, verdict)
}
