import type { Log } from '@dsh-mind/shared/host/log'
import { messageOf } from '@dsh-mind/shared/text/errors'
import { explain } from '../core/advice.ts'
import type { Fault, FaultReport } from '../core/types.ts'
import type { MemoryFile } from '../store/memory-file.ts'
import { FileBusy } from '../store/rewriter.ts'

type Operation = FaultReport['operation']

/** Tells the user of each standing fault once, however many turns it fails. */
export interface Health {
  failed(operation: Operation, fault: Fault): void
  worked(operation: Operation): void
  fault(operation?: Operation): FaultReport | undefined
  /** Runs work on the local file. If that fails, the result is undefined and a notice says why. */
  withFile<T>(work: () => T): T | undefined
  fileFailed(error: unknown): void
  fileWorked(): void
}

export function createHealth(log: Log, file: MemoryFile): Health {
  const standing = new Map<Operation, FaultReport>()

  function fileFailed(error: unknown): void {
    if (!(error instanceof FileBusy)) log.notice('file', `local memory is unavailable: ${messageOf(error)}`)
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
    fileWorked: () => log.resolve('file'),
    fault: operation => (operation ? standing.get(operation) : (standing.get('search') ?? standing.get('add'))),
    failed(operation, fault) {
      const previous = standing.get(operation)
      const isKnownCause = [...standing.values()].some(({ kind }) => kind === fault.kind)
      const report = { ...fault, operation, at: Date.now() }
      standing.set(operation, report)
      withFile(() => file.notes.saveLatest('fault', report))
      if (previous?.kind === fault.kind) return

      const opening = `memory ${operation} failed:`
      const kept = operation === 'add' ? ' Turns stay in the local queue.' : ''
      if (isKnownCause) return log.warn(`${opening} ${fault.detail.replace(/\.$/, '')}.${kept}`)
      log.resolve('server')
      log.notice('server', `${opening} ${explain(fault)}${kept}`)
    },
    worked(operation) {
      if (standing.delete(operation) && standing.size === 0) log.resolve('server')
    },
  }
}
