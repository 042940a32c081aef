import type { Log } from '@dsh-mind/shared/host/log'
import { observe } from '@dsh-mind/shared/host/observe'
import { appendBeforeStep } from '@dsh-mind/shared/host/steps'
import type { HostContext } from '@dsh-mind/shared/host/types'
import type { Conversations } from '../app/conversations.ts'

/** Recalls on the first step of a turn that a person started, and passes on every event so that the turn is stored. */
export function followTurns(ctx: HostContext, log: Log, plugin: string, conversations: Conversations): void {
  observe(ctx, log, {
    event: (session, event) => conversations.observe(session, event),
    ended: session => conversations.end(session.id),
  })
  appendBeforeStep(ctx, log, plugin, async ({ session, turn, step, messages, signal }) => {
    if (step !== 1) return undefined
    const typed = messages.filter(({ author }) => author === 'human').map(({ text }) => text)
    if (typed.length === 0) return undefined
    try {
      return await conversations.recall(session, turn, typed.join('\n'), signal)
    } catch (error) {
      // A cancelled turn, or an unload, is no fault.
      if (signal.aborted || (error instanceof Error && error.name === 'AbortError')) return undefined
      throw error
    }
  })
}
