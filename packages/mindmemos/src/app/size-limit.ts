// Keeps the file within `maxStoreMb`, in the background, and says what went.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Text } from '@dsh-mind/shared/messages/phrase'
import { droppedText } from '../core/reports.ts'
import { faults } from '../messages/faults.ts'
import type { Deps } from './deps.ts'

const WARNING_SHARE = 0.9
/** Free pages are used again, so the file is shrunk only when it is this much over its limit. */
const SHRINK_SHARE = 1.25
/** A smaller excess is dropped as it stands. A larger one goes in rounds, each followed by a rewrite. */
const SMALL_EXCESS_BYTES = 4 * 2 ** 20
const SMALL_EXCESS_SHARE = 0.1
/** The indexes shrink only in a rewrite, so a round that dropped the whole excess would drop too much. */
const ROUND_SHARE = 0.6
/** Between slices, so that turns and other processes get the file and the processor. */
const REST_MS = 2
const DEADLINE_MS = 3_600_000

/** Returns the check to run after each commit. */
export function createSizeLimit({ options, log, file, tasks }: Deps): () => void {
  const limitBytes = options.maxStoreMb * 2 ** 20
  const limit = { file: file.path, mb: options.maxStoreMb }
  const smallExcess = Math.min(SMALL_EXCESS_BYTES, SMALL_EXCESS_SHARE * limitBytes)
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

  function droppedCount(): number {
    const { toolMessages = 0, turns = 0 } = file.notes.latest('dropped') ?? {}
    return toolMessages + turns
  }

  /** Stops early when much was stored meanwhile, which calls for a new round. */
  async function evictTo(targetBytes: number, isBulk: boolean, signal: AbortSignal): Promise<void> {
    const ceiling = file.size().used + smallExcess
    while (file.rewriter.isBusy() || file.eraser.evictSome(targetBytes, isBulk)) {
      report()
      await sleep(REST_MS, undefined, { signal })
      if (!isBulk && file.size().used > ceiling) break
    }
    report()
  }

  async function evict(signal: AbortSignal): Promise<void> {
    try {
      for (let { used } = file.size(); used > limitBytes; used = file.size().used) {
        const isLarge = used > limitBytes + smallExcess
        const [before, target] = [droppedCount(), isLarge ? used - ROUND_SHARE * (used - limitBytes) : limitBytes]
        if (isLarge) await evictTo(target, true, signal)
        if (droppedCount() === before) await evictTo(target, false, signal)
        if (droppedCount() === before) return
        if (isLarge) await file.rewriter.shrink()
      }
      if (file.size().total > SHRINK_SHARE * limitBytes) await file.rewriter.shrink()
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
