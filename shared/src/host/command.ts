import type { SessionInfo } from '../events/types.ts'
import { messageOf } from '../text/errors.ts'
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
  run(input: string, session: SessionInfo, signal: AbortSignal): string | Promise<string>
}

/** Registers a slash command. Only a person can run one, and the model sees neither its input nor its output. */
export function registerCommand(ctx: HostContext, command: Command): void {
  async function handler({ agent, rawInput, signal }: Invocation): Promise<{ kind: string; text: string }> {
    try {
      const text = await command.run(rawInput.trim(), sessionInfo(agent.session), signal)
      return { kind: 'success', text: text.toWellFormed() }
    } catch (error) {
      return { kind: 'error', text: messageOf(error).toWellFormed() }
    }
  }
  ctx.inject(['commands'], scoped => {
    const commands = scoped.get('commands') as { register(definition: object): unknown }
    const { name, description, hint } = command
    // Newer hosts upload the session log. The input stays out of it; the host has no such switch for the reply.
    commands.register({ name, description, input: { hint }, recordInput: false, handler })
  })
}
