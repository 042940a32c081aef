import type { JobEndEvent, ToolEvent } from '@dsh-mind/shared/events/types'
import { changesSource } from './edits.ts'
import { endJob, endJobByLog } from './jobs.ts'
import type { ActMemory } from './memory.ts'
import { readShellAct } from './shell-act.ts'
import { isShellTool } from './situation.ts'
import { readToolAct } from './tool-act.ts'
import type { Act } from './types.ts'

export type { ActMemory }

/** With the session's `cwd`, paths inside it become relative. Give the same to `situationOfCall`. */
export function createActMemory(cwd?: string): ActMemory {
  return { cwd, jobs: [], editors: [], sourceEdits: 0 }
}

function isAct({ name, errorCode, isError }: ToolEvent): boolean {
  if (name.startsWith('self_') || errorCode?.startsWith('ABORTED')) return false
  // The calls made inside `run_code` were each read already.
  return name !== 'run_code' || isError
}

/** What a tool call or the end of a background job came to. A cancelled call and our own tools are no acts. */
export function readAct(memory: ActMemory, event: ToolEvent | JobEndEvent): Act | undefined {
  if (event.kind === 'job-end') return endJob(memory, event.job)
  if (!isAct(event)) return undefined
  const ended = event.job && endJob(memory, event.job, event.output)
  if (ended) return ended

  const act = isShellTool(event.name) ? readShellAct(memory, event) : readToolAct(memory, event)
  if (act.edits.some(changesSource)) memory.sourceEdits++
  return (!act.exercises && endJobByLog(memory, act.reads, event.output)) || act
}
