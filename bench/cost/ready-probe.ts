// A plugin for both sides of the start-up benchmark: it prints the process's age when dsh has booted and takes its task.
import type { HostContext } from '@dsh-mind/shared/host/types'

export function apply(ctx: HostContext): void {
  function listener(_session: unknown, { type }: { type: string }): void {
    if (type === 'turn/start') console.error(`ready after ${performance.now()}`)
  }
  ctx.on('session/event', listener, { prepend: true })
}
