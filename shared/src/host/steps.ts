import { readMessage } from '../events/message.ts'
import type { Message, SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import type { Log } from './log.ts'
import { pluginMessage } from './message.ts'
import { sessionInfo } from './session.ts'
import type { HostAgent, HostContext } from './types.ts'

interface PreStepPayload {
  agent: HostAgent
  turn: number
  step: number
  messages: unknown[]
  signal: AbortSignal
}

interface Decision {
  kind: string
  messages?: unknown[]
}

export interface Step {
  session: SessionInfo
  turn: number
  /** Counts from 1 in each turn. */
  step: number
  /** What enters with this step, the host's runtime context included. No observer has seen these yet. */
  messages: Message[]
  /** Fires when the user cancels the turn. */
  signal: AbortSignal
}

/** Lets `textFor` add one literal message after those that enter a step. It must keep its own deadline. */
export function appendBeforeStep(
  ctx: HostContext,
  log: Log,
  plugin: string,
  textFor: (step: Step) => string | undefined | Promise<string | undefined>,
): void {
  async function listener(
    { agent, turn, step, signal }: PreStepPayload,
    next: () => Promise<Decision>,
  ): Promise<Decision> {
    const decision = await next()
    if (decision.kind !== 'enter' || !decision.messages) return decision
    try {
      const session = sessionInfo(agent.session)
      const messages = decision.messages.map(message => readMessage(message, session))
      const text = await textFor({ session, turn, step, messages, signal })
      // Spread, since newer hosts carry more fields in a decision.
      return text ? { ...decision, messages: [...decision.messages, pluginMessage(plugin, text, session)] } : decision
    } catch (error) {
      log.failure(say.preparingStep(), error)
      return decision
    }
  }
  ctx.on('agent/pre-step', listener, { prepend: true })
}

/** When a turn is about to end and `textFor` returns text, the agent gets one more step with that text in view. */
export function steerBeforeStop(
  ctx: HostContext,
  log: Log,
  plugin: string,
  textFor: (session: SessionInfo, turn: number) => string | undefined,
): void {
  ctx.on('agent/turn-stopping', ({ agent, turn }: { agent: HostAgent; turn: number }) => {
    log.guard(say.checkingTurnEnd(), () => {
      const session = sessionInfo(agent.session)
      const text = textFor(session, turn)
      if (text) agent.steer(pluginMessage(plugin, text, session))
    })
  })
}

/** Ends a turn before its next step when `shouldEnd` says so. The host would drop a user's message, so a step with one goes on. */
export function endTurnBeforeStep(ctx: HostContext, log: Log, shouldEnd: (session: SessionInfo) => boolean): void {
  ctx.on('agent/pre-step', ({ agent, step, messages }: PreStepPayload, next: () => Promise<Decision>) => {
    const isOver = log.guard(say.preparingStep(), () => {
      const session = sessionInfo(agent.session)
      return (
        step > 1 && messages.every(message => readMessage(message, session).author !== 'human') && shouldEnd(session)
      )
    })
    return isOver ? Promise.resolve({ kind: 'reject' }) : next()
  })
}
