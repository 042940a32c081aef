import { isOwnTool } from '@dsh-mind/shared/events/own-tools'
import type { JobEndEvent, ToolEvent } from '@dsh-mind/shared/events/types'
import { endJob, endJobByLog } from './jobs.ts'
import type { ActMemory } from './memory.ts'
import { readShellAct } from './shell-act.ts'
import { readToolAct } from './tool-act.ts'
import { type Act, changesSource } from './types.ts'

export type { ActMemory }

/** Paths are read from `cwd`, and kept relative to `root`. Either may be set again when the session moves. */
export const createActMemory = (cwd?: string, root?: string): ActMemory => ({ cwd, root, jobs: [], editors: [] })

function isAct({ name, call, errorCode, isError }: ToolEvent): boolean {
  if (isOwnTool(name) || errorCode?.startsWith('ABORTED')) return false
  // The calls that such code made were each read already.
  return call.kind !== 'code' || isError
}

/** What a tool call or the end of a background job came to. A cancelled call and our own tools are no acts. */
export function readAct(memory: ActMemory, event: ToolEvent | JobEndEvent): Act | undefined {
  if (event.kind === 'job-end') return endJob(memory, event.job)
  if (!isAct(event)) return undefined
  const ended = event.job && endJob(memory, event.job, event.output)
  if (ended) return ended

  const running = [...memory.jobs]
  const act = event.call.shell ? readShellAct(memory, event, event.call.shell) : readToolAct(memory, event)
  if (act.edits.some(changesSource)) for (const job of running) job.isOutdated = true
  return (!act.execution && endJobByLog(memory, act.reads, event.output)) || act
}
