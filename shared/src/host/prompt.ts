import type { SessionInfo } from '../events/types.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import type { HostAgent, HostContext } from './types.ts'

type TextProvider = (call: { agent?: HostAgent }) => string
type Register = (entry: { name: string; order: number; text: string | TextProvider }) => unknown

interface SystemPrompt {
  section: Register
  context: Register
  variable(name: string, value: TextProvider): unknown
}

export interface PromptText {
  name: string
  order: number
  /** A changed section costs the whole prefix cache; a changed context is one more message at the end. */
  placement: 'context' | 'section'
  /** Called before every step. '' adds nothing. */
  text(session: SessionInfo): string
}

/** Registers prompt text through a variable, whose value the host does not scan, so `{{…}}` in it stays literal. */
export function providePromptText(ctx: HostContext, log: Log, entry: PromptText): void {
  const variable = entry.name.replace(/\W/g, '_')
  const value: TextProvider = ({ agent }) =>
    (agent && log.guard('writing the prompt', () => entry.text(sessionInfo(agent.session)).toWellFormed())) ?? ''

  ctx.inject(['systemPrompt'], scoped => {
    const prompt = scoped.get('systemPrompt') as SystemPrompt
    prompt.variable(variable, value)
    prompt[entry.placement]({ name: entry.name, order: entry.order, text: `{{${variable}}}` })
  })
}
