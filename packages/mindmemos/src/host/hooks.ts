import { knownSecretsOf } from '@dsh-mind/shared/events/hide-repeats'
import { lastHumanMessage } from '@dsh-mind/shared/host/history'
import { observe } from '@dsh-mind/shared/host/observe'
import { statesRule } from '@dsh-mind/shared/host/peers'
import { appendBeforeStep } from '@dsh-mind/shared/host/steps'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { projectOf } from '@dsh-mind/shared/project/project'
import type { Engine } from '../app/engine.ts'

/** Recalls on the first step of a turn that a person started, and passes on every event so that the turn is stored. */
export function followTurns(ctx: HostContext, plugin: string, { log, recall, capture, pauses }: Engine): void {
  observe(ctx, log, {
    event(session, given) {
      if (given.kind === 'turn-start') pauses.startTurn(session)
      if (given.kind === 'retry') pauses.retryTurn(session)
      if (given.kind === 'turn-end') pauses.endTurn(session)
      if (session.isSubagent) return
      // After a restart, the words that a retried turn goes on with are only in the session's history.
      const earlier = given.kind === 'retry' && given.messages.length === 0 && lastHumanMessage(ctx, session)
      const event = earlier ? { ...given, messages: [earlier] } : given
      recall.observe(session, event)
      capture.observe(session, event)
    },
    ended({ id }) {
      recall.end(id)
      capture.end(id)
    },
  })
  appendBeforeStep(ctx, log, plugin, async ({ session, turn, step, messages, signal }) => {
    if (step !== 1 || pauses.coversTurn(session)) return undefined
    const typed = messages.filter(({ author }) => author === 'human').map(({ text }) => text)
    if (typed.length === 0) return undefined
    // The host has not logged these messages yet, so they have not been searched for secrets.
    const secrets = knownSecretsOf(session)
    for (const text of typed) secrets.learn(text)
    const prompt = secrets.hide(typed.join('\n'))
    try {
      const project = projectOf(session.cwd)
      return await recall.beforeTurn(session, turn, prompt, signal, text => statesRule(ctx, text, project))
    } catch (error) {
      // A cancelled turn, or an unload, is no fault.
      if (signal.aborted || (error instanceof Error && error.name === 'AbortError')) return undefined
      throw error
    }
  })
}
