import type { SessionInfo } from '../events/types.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import { appendBeforeStep } from './steps.ts'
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
  /**
   * The web preset `minimal` drops sections and contexts. With this, the text goes there as a message from `plugin`
   * whenever it changes, and `cleared` is sent when it has become empty.
   */
  fallback?: { plugin: string; cleared: string }
}

function sendWhereDropped(ctx: HostContext, log: Log, prompt: SystemPrompt, entry: PromptText): void {
  if (!entry.fallback) return
  const { plugin, cleared } = entry.fallback
  const asked = new WeakSet<SessionInfo>()
  const sent = new WeakMap<SessionInfo, string>()
  // The host does not call for a context that it will drop, so an empty one tells which kind of session this is.
  const probe: TextProvider = ({ agent }) => {
    if (agent) asked.add(sessionInfo(agent.session))
    return ''
  }
  prompt.context({ name: `${entry.name}:probe`, order: entry.order, text: probe })
  appendBeforeStep(ctx, log, plugin, ({ session }) => {
    if (asked.delete(session)) return undefined
    const text = entry.text(session)
    if (text === (sent.get(session) ?? '')) return undefined
    sent.set(session, text)
    return text || cleared
  })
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
    sendWhereDropped(scoped, log, prompt, entry)
  })
}
