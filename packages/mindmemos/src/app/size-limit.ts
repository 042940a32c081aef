// Keeps the file within `maxStoreMb`, in the background, and says what went.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Text } from '@dsh-mind/shared/messages/phrase'
import { droppedText } from '../core/reports.ts'
import { faults } from '../messages/faults.ts'
import type { Deps } from './deps.ts'

const WARNING_SHARE = 0.9
/** Free pages are used again, so the file is shrunk only when it is this much over its limit. */
const SHRINK_SHARE = 1.25
/** From this excess on, it is faster to leave traces in the index and then rewrite the file. */
const BULK_BYTES = 4 * 2 ** 20
/** Between slices, so that turns and other processes get the file and the processor. */
const REST_MS = 2
const DEADLINE_MS = 3_600_000

/** Returns the check to run after each commit. */
export function createSizeLimit({ options, log, file, tasks }: Deps): () => void {
  const limitBytes = options.maxStoreMb * 2 ** 20
  const limit = { file: file.path, mb: options.maxStoreMb }
  let isEvicting = false
  let stageTold = 0

  /** A notice is printed again only when something worse has happened. */
  function tell(stage: number, text: Text): void {
    if (stage < stageTold) return
    if (stage > stageTold) log.resolve('size')
    stageTold = stage
    log.notice('size', text)
  }

  function report(): void {
    const dropped = file.notes.latest('dropped')
    const text = droppedText(dropped)
    if (text) tell(dropped?.turns ? 3 : 2, faults.atLimit({ ...limit, what: text }))
  }

  /** False when all that is left must stay. */
  async function evictTo(targetBytes: number, isBulk: boolean, signal: AbortSignal): Promise<boolean> {
    while (file.rewriter.isBusy() || file.eraser.evictSome(targetBytes, isBulk)) {
      report()
      await sleep(REST_MS, undefined, { signal })
    }
    report()
    return file.size().used <= targetBytes
  }

  async function evict(signal: AbortSignal): Promise<void> {
    try {
      // The index shrinks only in a rewrite, so going by halves keeps its dead weight from costing more output.
      for (let { used } = file.size(); used > limitBytes + BULK_BYTES; used = file.size().used) {
        const before = file.notes.latest('dropped')?.toolMessages ?? 0
        const hasReached = await evictTo(Math.max(limitBytes, used / 2), true, signal)
        if (file.notes.latest('dropped')?.toolMessages !== before) await file.rewriter.scrub()
        if (!hasReached) break
      }
      const isWithin = await evictTo(limitBytes, false, signal)
      if (isWithin && file.size().total > SHRINK_SHARE * limitBytes) await file.rewriter.shrink()
    } finally {
      isEvicting = false
    }
  }

  return () => {
    const { used, total } = file.size()
    if (used < 0.8 * WARNING_SHARE * limitBytes) {
      log.resolve('size')
      stageTold = 0
    }
    if (used >= WARNING_SHARE * limitBytes) tell(1, faults.nearLimit(limit))
    if (isEvicting || (used <= limitBytes && total <= SHRINK_SHARE * limitBytes)) return
    isEvicting = true
    tasks.run(faults.evicting(), DEADLINE_MS, evict)
  }
}
