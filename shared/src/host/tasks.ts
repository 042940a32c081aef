import type { Text } from '../messages/phrase.ts'
import type { Log } from './log.ts'
import type { HostAgent, HostContext, HostSession } from './types.ts'

/** The host forces an exit 5 s after it starts to unload. */
const UNLOAD_WAIT_MS = 2000

type Work = (signal: AbortSignal) => Promise<unknown>

/** Background work. An unhandled rejection ends dsh, so every detached promise goes through here. */
export interface Tasks {
  /** Starts `work` now. Its signal fires at the deadline, or on `close`. */
  run(what: Text, deadlineMs: number, work: Work): void
  /** Calls `start` later, on a timer that does not keep the process alive. Returns the way to call it off. */
  later(what: Text, delayMs: number, start: () => void): () => void
  /** Waits until nothing runs, for `limitMs` at most, and says whether that came. */
  drain(limitMs: number): Promise<boolean>
  /** Refuses new work, cancels what runs and waits for it. */
  close(): Promise<void>
}

export function createTasks(log: Log): Tasks {
  const running = new Map<Promise<void>, AbortController>()
  const timers = new Set<NodeJS.Timeout>()
  let closed = false

  async function perform(what: Text, deadlineMs: number, work: Work, control: AbortController): Promise<void> {
    const timeout = (): void => control.abort(new DOMException(`no result in ${deadlineMs} ms`, 'TimeoutError'))
    const deadline = setTimeout(timeout, deadlineMs).unref()
    timers.add(deadline)
    try {
      await work(control.signal)
    } catch (error) {
      if (!closed) log.failure(what, error)
    } finally {
      clearTimeout(deadline)
      timers.delete(deadline)
    }
  }

  async function drain(limitMs: number): Promise<boolean> {
    const limit = Promise.withResolvers<'late'>()
    const timer = setTimeout(limit.resolve, limitMs, 'late')
    while (running.size > 0) {
      if ((await Promise.race([Promise.all(running.keys()), limit.promise])) === 'late') break
    }
    clearTimeout(timer)
    return running.size === 0
  }

  return {
    drain,
    run(what, deadlineMs, work) {
      if (closed) return
      const control = new AbortController()
      const task: Promise<void> = perform(what, deadlineMs, work, control).then(() => void running.delete(task))
      running.set(task, control)
    },
    later(what, delayMs, start) {
      if (closed) return () => {}
      const timer = setTimeout(() => {
        timers.delete(timer)
        log.guard(what, start)
      }, delayMs).unref()
      timers.add(timer)
      return () => {
        clearTimeout(timer)
        timers.delete(timer)
      }
    },
    async close() {
      closed = true
      for (const timer of timers) clearTimeout(timer)
      timers.clear()
      for (const control of running.values()) control.abort()
      await drain(UNLOAD_WAIT_MS)
    },
  }
}

/** Services of the apps that outlive a session: web and desktop, an editor's ACP agent, and the SDK's server. */
const LASTING_APPS = ['webServer', 'acpAppStartup', 'sdkAppStartup']

/**
 * Makes a headless run wait for `tasks`, for `limitMs` at most, at its last flush: by unload the model route is gone.
 * Flushes also come before every step, so only one with no turn open anywhere waits. An app that lives on never does.
 */
export function holdExitFor(ctx: HostContext, tasks: Tasks, limitMs: number): void {
  const inTurn = new Set<string>()
  let turnEnded = false
  ctx.on('session/event', (session: HostSession, { type }: { type: string }) => {
    if (type === 'turn/start') inTurn.add(session.id)
    else if (type === 'turn/end') turnEnded = inTurn.delete(session.id)
  })
  // A turn that is cancelled before the model answers logs no end.
  ctx.on('agent/status', ({ agent, status }: { agent: HostAgent; status: string }) => {
    if (status === 'idle' && inTurn.delete(agent.session.id)) turnEnded = true
  })
  ctx.on('session/disposed', (session: HostSession) => void inTurn.delete(session.id))
  ctx.on('session/flush', () => {
    if (inTurn.size > 0 || !turnEnded || LASTING_APPS.some(service => ctx.get(service))) return undefined
    return tasks.drain(limitMs).then(() => undefined)
  })
}
