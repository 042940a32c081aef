import type { SessionInfo } from '../events/types.ts'
import type { Log } from './log.ts'
import { providePromptText } from './prompt.ts'
import { sessionInfo } from './session.ts'
import { appendBeforeStep } from './steps.ts'
import type { HostAgent, HostContext, HostSession } from './types.ts'

export interface StandingText {
  plugin: string
  name: string
  order: number
  /** `isBare` marks a preset without contexts, such as `minimal`, which loads no AGENTS.md either. */
  text(session: SessionInfo, isBare: boolean): string
  /** Said in a bare session when the text changes, since the earlier message stays in its history. */
  withdrawn: string
}

/** Keeps text in the model's view as a context, or as a message where the preset drops contexts. */
export function provideStandingText(ctx: HostContext, log: Log, entry: StandingText): void {
  const { plugin, name, order } = entry
  const takesContexts = new WeakSet<SessionInfo>()
  const sent = new WeakMap<SessionInfo, string>()
  const assembled = new WeakSet<SessionInfo>()

  function contextText(session: SessionInfo): string {
    assembled.add(session)
    takesContexts.delete(session)
    return entry.text(session, false)
  }
  providePromptText(ctx, log, { name, order, placement: 'context', text: contextText })

  // The host resolves variables for every preset, and then asks for the text of contexts only where it will send them.
  function probe({ agent }: { agent?: HostAgent }): string {
    if (agent) takesContexts.add(sessionInfo(agent.session))
    return ''
  }
  ctx.inject(['systemPrompt'], scoped => {
    const prompt = scoped.get('systemPrompt') as { context(entry: object): unknown }
    prompt.context({ name: `${name}:probe`, order, text: probe })
  })

  appendBeforeStep(ctx, log, plugin, ({ session }) => {
    if (!assembled.has(session) || takesContexts.has(session)) return undefined
    const [before = '', text] = [sent.get(session), entry.text(session, true)]
    if (text === before) return undefined
    sent.set(session, text)
    return before ? `${entry.withdrawn}\n${text}`.trim() : text
  })
  ctx.on('session/event', (session: HostSession, { type }: { type: string }) => {
    if (type === 'compaction/summary') sent.delete(sessionInfo(session))
  })
}
