import { setImmediate as nextTick } from 'node:timers/promises'

/** How long a job may keep dsh from doing anything else. */
export const SLICE_MS = 8

/** A long job awaits the result after each small step. It lets dsh run now and then, and throws once `signal` fires. */
export function createPace(signal?: AbortSignal): () => Promise<void> {
  let since = performance.now()
  return async () => {
    signal?.throwIfAborted()
    if (performance.now() - since < SLICE_MS) return
    await nextTick()
    since = performance.now()
  }
}
