import type { SessionInfo } from '../events/types.ts'
import { type Language, phraseOf, render } from '../messages/phrase.ts'
import { pageStateOf } from '../web/page-state.ts'
import type { CommandReply } from '../web/protocol.ts'
import { sessionInfo } from './session.ts'
import type { HostAgent, HostContext } from './types.ts'

interface Invocation {
  agent: HostAgent
  rawInput: string
  signal: AbortSignal
}

export interface Command {
  name: string
  description: string
  hint: string
  /** Plain text, summary first: the web app shows it as one collapsed row. A throw shows as an error row. */
  run(input: string, session: SessionInfo, signal: AbortSignal, language: Language): string | Promise<string>
}

/** Registers a slash command. Only a person can run one, and the model sees neither its input nor its output. */
export function registerCommand(ctx: HostContext, command: Command): void {
  const page = pageStateOf(ctx)
  async function replyTo({ agent, rawInput, signal }: Invocation): Promise<Omit<CommandReply, 'at'>> {
    const { language } = page
    try {
      const text = await command.run(rawInput.trim(), sessionInfo(agent.session), signal, language)
      return { kind: 'success', text: text.toWellFormed() }
    } catch (error) {
      return { kind: 'error', text: render(phraseOf(error), language).toWellFormed() }
    }
  }
  async function handler(invocation: Invocation): Promise<Omit<CommandReply, 'at'>> {
    const reply = await replyTo(invocation)
    page.replies.set(invocation.agent.session.id, { ...reply, at: Date.now() })
    return reply
  }
  ctx.inject(['commands'], scoped => {
    const commands = scoped.get('commands') as { register(definition: object): unknown }
    const { name, description, hint } = command
    // Newer hosts upload the session log. The input stays out of it; the host has no such switch for the reply.
    commands.register({ name, description, input: { hint }, recordInput: false, handler })
  })
}
