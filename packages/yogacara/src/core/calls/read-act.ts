import { isOwnTool } from '@dsh-mind/shared/events/own-tools'
import type { CallInfo, JobEndEvent, ToolEvent } from '@dsh-mind/shared/events/types'
import { pattern } from '@dsh-mind/shared/rules/pattern'
import { withoutPrivate } from '@dsh-mind/shared/secrets/private'
import { pathFrom } from '@dsh-mind/shared/shell/words'
import { kindedCommands } from './command-kind.ts'
import { endJob, endJobByLog } from './jobs.ts'
import type { ActMemory } from './memory.ts'
import { isOutside, isTemporary, otherFolder, tidyPath } from './paths.ts'
import { readShellAct } from './shell-act.ts'
import { readToolAct } from './tool-act.ts'
import { type Act, changesSource } from './types.ts'

export type { ActMemory }

/** Paths are read from `cwd`, and kept relative to `root`. Either may be set again when the session moves. */
export const createActMemory = (cwd?: string, root?: string): ActMemory => ({ cwd, root, jobs: [], editors: [] })

/** The call never ran, since the turn or a call beside it ended first. */
const CANCELLED = pattern(
  /^(?:Error: )?(?:(?:sibling|parallel) tool call|(?:tool call )?(?:aborted|cancell?ed)\b)/i,
  'Error: tool call aborted',
  'Error: transaction aborted',
)

function isAct({ name, call, errorCode, isError, stopped, output }: ToolEvent): boolean {
  if (isOwnTool(name) || stopped || errorCode?.startsWith('ABORTED') || (isError && CANCELLED.test(output)))
    return false
  // The calls that such code made were each read already.
  return call.kind !== 'code' || isError
}

/** A session may be started in one folder and sent to work in another, which is then its project too. */
function firstFolder(memory: ActMemory, { path, shell }: CallInfo): string | undefined {
  const places = shell
    ? kindedCommands(shell).flatMap(({ kind, folder, reads, changes }) => {
        const files = [...reads, ...changes.flatMap(change => change.path ?? [])]
        return (folder || kind === 'check' ? ['.'] : files).map(file => pathFrom(folder, file))
      })
    : [path]
  const first = places.flatMap(each => (each ? tidyPath(each, memory) : [])).find(each => !isTemporary(each))
  return first === undefined ? undefined : isOutside(first) ? otherFolder(first, memory) : ''
}

/** What a tool call or the end of a background job came to. A stopped or cancelled call and our own tools are no acts. */
export function readAct(memory: ActMemory, raw: ToolEvent | JobEndEvent): Act | undefined {
  // Single lines are quoted from the output, by when the tags around them would be gone.
  const event = raw.output ? { ...raw, output: withoutPrivate(raw.output) } : raw
  if (event.kind === 'job-end') return endJob(memory, event.job, event.output)
  if (!isAct(event)) return undefined
  memory.cwd = event.folder ?? memory.cwd
  // A new command in a terminal is no look at the one before it.
  const ended = event.job && !event.call.shell?.line.trim() && endJob(memory, event.job, event.output)
  if (ended) return ended

  if (!event.isError) memory.elsewhere ??= firstFolder(memory, event.call)
  const running = [...memory.jobs]
  const act = event.call.shell ? readShellAct(memory, event, event.call.shell) : readToolAct(memory, event)
  if (act.edits.some(changesSource)) for (const job of running) job.isOutdated = true
  return (!act.execution && endJobByLog(memory, act.reads, event.output)) || act
}
