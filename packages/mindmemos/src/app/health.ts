import type { Log } from '@dsh-mind/shared/host/log'
import { joined, phraseOf, type Text } from '@dsh-mind/shared/messages/phrase'
import { explain } from '../core/advice.ts'
import type { Fault, FaultReport, SettingFiles } from '../core/types.ts'
import { faults } from '../messages/faults.ts'
import type { MemoryFile } from '../store/memory-file.ts'
import { FileBusy } from '../store/rewriter.ts'

type Operation = FaultReport['operation']

/** Tells the user of each standing fault once, however many turns it fails. */
export interface Health {
  failed(operation: Operation, fault: Fault): void
  worked(operation: Operation): void
  /** The server has answered a search or taken a turn. */
  answered(): void
  hasAnswered(): boolean
  fault(operation?: Operation): FaultReport | undefined
  /** Runs work on the local file. If that fails, the result is undefined and a notice says why. */
  withFile<T>(work: () => T): T | undefined
  fileFailed(error: unknown): void
  fileWorked(): void
}

export function createHealth(log: Log, file: MemoryFile, settingFiles: () => SettingFiles): Health {
  let hasAnswered = false
  const standing = new Map<Operation, FaultReport>()

  function fileFailed(error: unknown): void {
    if (!(error instanceof FileBusy)) log.notice('file', faults.fileUnavailable({ cause: phraseOf(error) }))
  }

  function withFile<T>(work: () => T): T | undefined {
    try {
      return work()
    } catch (error) {
      fileFailed(error)
      return undefined
    }
  }

  return {
    withFile,
    fileFailed,
    hasAnswered: () => hasAnswered,
    answered() {
      hasAnswered = true
      withFile(() => file.turns.noteReached())
    },
    fileWorked: () => log.resolve('file'),
    fault: operation => (operation ? standing.get(operation) : (standing.get('search') ?? standing.get('add'))),
    failed(operation, fault) {
      const previous = standing.get(operation)
      const isKnownCause = [...standing.values()].some(({ kind }) => kind === fault.kind)
      const report = { ...fault, operation, at: Date.now() }
      standing.set(operation, report)
      withFile(() => file.notes.saveLatest('fault', report))
      if (previous?.kind === fault.kind) return

      const tell = (cause: Text): Text =>
        joined([faults[operation]({ cause }), operation === 'add' && faults.stayQueued()], 'sentences')
      if (isKnownCause) return log.warn(tell(`${fault.detail.replace(/\.$/, '')}.`))
      log.resolve('server')
      log.notice('server', tell(explain(fault, settingFiles())))
    },
    worked(operation) {
      if (standing.delete(operation) && standing.size === 0) log.resolve('server')
    },
  }
}
