// Commits turns and notes to the file.
import { toBatches } from '../core/batches.ts'
import { retryDelay } from '../core/retry.ts'
import type { MemoryMessage, TurnLabels, TurnMessage } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import { createPace } from '../store/pace.ts'
import { FileBusy } from '../store/rewriter.ts'
import type { UnsavedTurn } from '../store/spool.ts'
import type { Caller, Deps } from './deps.ts'
import { logStored } from './notices.ts'
import { createSizeLimit } from './size-limit.ts'

const MAX_UNSAVED_TURNS = 100
const BUSY_RETRY_MS = 200

export interface TurnWriter {
  labels(caller: Caller, kind: TurnLabels['kind']): TurnLabels
  /** Masks and commits what a caller asked us to keep, and cuts none of it. Throws when the file cannot take it. */
  add(labels: TurnLabels, messages: MemoryMessage[], staysLocal?: boolean): Promise<void>
  /** Commits a past turn, which is sent to a server only by `push`. */
  import(labels: TurnLabels, messages: TurnMessage[]): Promise<void>
  /** Never throws: a turn that the file cannot take waits until it can. */
  keep(labels: TurnLabels, messages: TurnMessage[]): void
  saveUnsaved(): void
}

export function createTurnWriter(deps: Deps, onStored: () => void): TurnWriter {
  const { options, log, file, health, tasks, projects } = deps
  const destination = options.backend === 'cli' ? deps.destination : undefined
  const checkSize = createSizeLimit(deps)
  const unsaved: UnsavedTurn[] = []
  let failures = 0
  let cancelRetry: (() => void) | undefined

  function commit({ labels, messages, destination: to }: UnsavedTurn): void {
    file.turns.add(labels, [messages], Date.now(), to)
    health.fileWorked()
    health.withFile(checkSize)
    onStored()
  }

  function commitEnded(turn: UnsavedTurn): void {
    commit(turn)
    if (!turn.destination) logStored(log, turn.labels, turn.messages.length)
  }

  function handOver(save: (turn: UnsavedTurn) => void): void {
    for (let turn = unsaved[0]; turn; turn = unsaved[0]) {
      save(turn)
      unsaved.shift()
    }
  }

  function saveUnsaved(): void {
    cancelRetry?.()
    try {
      // Even the spool's lock is slow to take while a rewrite keeps the disk busy.
      if (file.rewriter.isBusy()) throw new FileBusy(file.path)
      file.spool.drain(commitEnded)
      handOver(commitEnded)
      failures = 0
    } catch (error) {
      const isBusy = error instanceof FileBusy
      if (isBusy) health.withFile(() => handOver(turn => file.spool.put(turn)))
      else health.fileFailed(error)
      cancelRetry = tasks.later(faults.storing(), isBusy ? BUSY_RETRY_MS : retryDelay(++failures), saveUnsaved)
    }
  }

  return {
    saveUnsaved,
    labels({ id: sessionId = 'manual', cwd }, kind) {
      const { userId, appId, scope, sessionId: sessionLabel = sessionId } = options
      const projectId = projects.of(cwd).id
      return { kind, sessionId, sessionLabel, userId, appId, projectId, perProject: scope === 'project' }
    },
    async add(labels, all, staysLocal) {
      const pace = createPace(deps.closing)
      const size = options.maxConversationMessages
      for (let start = 0; start < all.length; start += size) {
        for (const messages of toBatches(all.slice(start, start + size), options)) {
          await file.whenWritable(() => commit({ labels, messages, destination: staysLocal ? undefined : destination }))
          await pace()
        }
      }
    },
    import: (labels, messages) => file.whenWritable(() => commit({ labels, messages })),
    keep(labels, messages) {
      if (unsaved.push({ labels, messages, destination }) > MAX_UNSAVED_TURNS) unsaved.shift()
      saveUnsaved()
    },
  }
}
