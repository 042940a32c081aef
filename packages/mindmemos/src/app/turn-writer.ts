import { retryDelay } from '../core/retry.ts'
import type { TurnLabels, TurnMessage } from '../core/types.ts'
import { logStored } from './notices.ts'
import type { Caller, Deps } from './deps.ts'

const WARNING_SHARE = 0.9
const MAX_UNSAVED_TURNS = 100
/** Bounds how long one turn waits when the limit was lowered by much. Later turns drop the rest. */
const MAX_DROPPED_PER_TURN = 200

/** Commits turns to the file, and keeps the file within its limit. */
export interface TurnWriter {
  labels(caller: Caller, turnNumber?: number): TurnLabels
  /** Throws when the file cannot take them. */
  commit(labels: TurnLabels, turns: TurnMessage[][]): void
  /** Never throws: a turn that the file cannot take waits in memory until it can. */
  keep(labels: TurnLabels, messages: TurnMessage[]): void
  saveUnsaved(): void
}

export function createTurnWriter(deps: Deps, onQueued: () => void): TurnWriter {
  const { options, log, file, health, tasks, projects } = deps
  const unsaved: { labels: TurnLabels; messages: TurnMessage[] }[] = []
  let failures = 0
  let cancelRetry: (() => void) | undefined

  function enforceLimit(turnsAdded: number): void {
    const limitBytes = options.maxStoreMb * 2 ** 20
    const used = file.eraser.usedBytes()
    if (used < 0.8 * WARNING_SHARE * limitBytes) log.resolve('size')
    if (used < WARNING_SHARE * limitBytes) return
    log.notice(
      'size',
      `${file.path} is near its size limit of ${options.maxStoreMb} MB, past which the oldest turns are dropped; raise \`maxStoreMb\` to keep them`,
    )
    if (used > limitBytes) file.eraser.dropOldest(limitBytes, MAX_DROPPED_PER_TURN * turnsAdded)
  }

  function commit(labels: TurnLabels, turns: TurnMessage[][]): void {
    const isLocal = options.backend === 'local'
    file.turns.add(labels, turns, isLocal ? 'kept' : 'queued', Date.now())
    health.fileWorked()
    health.withFile(() => enforceLimit(turns.length))
    if (isLocal) logStored(log, labels, turns.flat().length)
    else onQueued()
  }

  function saveUnsaved(): void {
    cancelRetry?.()
    try {
      for (let turn = unsaved[0]; turn; turn = unsaved[0]) {
        commit(turn.labels, [turn.messages])
        unsaved.shift()
      }
      failures = 0
    } catch (error) {
      health.fileFailed(error)
      cancelRetry = tasks.later('storing a turn', retryDelay(++failures), saveUnsaved)
    }
  }

  return {
    commit,
    saveUnsaved,
    labels({ id: sessionId = 'manual', cwd }, turnNumber) {
      const { userId, appId, scope, sessionId: sessionLabel = sessionId } = options
      const projectId = projects.of(cwd).id
      return { sessionId, sessionLabel, turnNumber, userId, appId, projectId, perProject: scope === 'project' }
    },
    keep(labels, messages) {
      if (unsaved.push({ labels, messages }) > MAX_UNSAVED_TURNS) unsaved.shift()
      saveUnsaved()
    },
  }
}
