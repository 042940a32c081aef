import type { SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import { lastAppendedText } from './history.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import { appendBeforeStep } from './steps.ts'
import type { HostAgent, HostContext, HostSession } from './types.ts'

type TextProvider = (call: { agent?: HostAgent }) => string
type Register = (entry: { name: string; order: number; text: string | TextProvider }) => unknown

interface SystemPrompt {
  section: Register
  context: Register
  variable(name: string, value: TextProvider): unknown
}

export interface PromptText {
  plugin: string
  name: string
  order: number
  /** A changed section costs the whole prefix cache; a changed context is one more message at the end. */
  placement: 'context' | 'section'
  /**
   * Called before every step; '' adds nothing. `isBare` marks a preset, such as the web's `minimal`, that drops sections,
   * contexts and AGENTS.md. There the text goes as a message whenever it changes.
   */
  text(session: SessionInfo, isBare: boolean): string
  /** The message for a bare session whose history holds an earlier text. `text` may be empty. */
  superseding(text: string): string
}

/** The text that a resumed, forked or compacted session already has; `text` is the present one. */
function textInHistory(ctx: HostContext, entry: PromptText, session: SessionInfo, text: string): string {
  const message = lastAppendedText(ctx, session, entry.plugin)
  if (message === undefined || message === entry.superseding('')) return ''
  return message === entry.superseding(text) ? text : message
}

function sendToBareSessions(ctx: HostContext, log: Log, entry: PromptText, bare: WeakSet<SessionInfo>): void {
  const sent = new WeakMap<SessionInfo, string>()
  appendBeforeStep(ctx, log, entry.plugin, ({ session }) => {
    if (!bare.has(session)) return undefined
    const text = entry.text(session, true).toWellFormed()
    const before = sent.get(session) ?? textInHistory(ctx, entry, session, text)
    sent.set(session, text)
    if (text === before) return undefined
    return before ? entry.superseding(text) : text
  })
  ctx.on('session/event', (session: HostSession, { type }: { type: string }) => {
    if (type === 'compaction/summary') sent.delete(sessionInfo(session))
  })
}

/** Keeps text in the model's view. It goes through a variable, whose value the host does not scan, so `{{…}}` stays literal. */
export function providePromptText(ctx: HostContext, log: Log, entry: PromptText): void {
  const { name, order, placement } = entry
  const variable = name.replace(/\W/g, '_')
  const bare = new WeakSet<SessionInfo>()

  // The host resolves variables for every preset, and then asks for the text of contexts only where it will send them.
  const value: TextProvider = ({ agent }) => {
    if (!agent) return ''
    const session = sessionInfo(agent.session)
    bare.add(session)
    return log.guard(say.writingPrompt(), () => entry.text(session, false).toWellFormed()) ?? ''
  }
  const probe: TextProvider = ({ agent }) => {
    if (agent) bare.delete(sessionInfo(agent.session))
    return ''
  }

  ctx.inject(['systemPrompt'], scoped => {
    const prompt = scoped.get('systemPrompt') as SystemPrompt
    prompt.variable(variable, value)
    prompt[placement]({ name, order, text: `{{${variable}}}` })
    prompt.context({ name: `${name}:probe`, order, text: probe })
  })
  sendToBareSessions(ctx, log, entry, bare)
}
