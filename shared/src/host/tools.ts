import * as z from 'zod'
import { withoutKnownSecrets } from '../events/hide-repeats.ts'
import type { SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import type { HostAgent, HostContext } from './types.ts'

export interface Tool<Input extends z.ZodObject> {
  name: string
  /** Sent with every request. It must hold no `{{`, which code mode reads as a prompt variable. */
  description: string
  input: Input
  /** The text that the model gets. A throw reaches it as the call's error. `signal` fires when the user stops the turn. */
  run(input: z.output<Input>, session: SessionInfo, signal: AbortSignal): string | Promise<string>
}

/** The host accepts only a subset of JSON Schema, and every byte is paid for on each request. */
function parametersOf(input: z.ZodObject): object {
  const { properties = {}, required } = z.toJSONSchema(input, { io: 'input' })
  const brief = Object.entries(properties).map(([key, property]) => {
    const { type, enum: values, description } = property as z.core.JSONSchema.JSONSchema
    return [key, { type, ...(values && { enum: values }), ...(description && { description }) }]
  })
  return { type: 'object', properties: Object.fromEntries(brief), ...(required && { required }) }
}

/** Registers a tool for the model. The host does not check a plain tool's arguments, so this does. */
export function registerTool<Input extends z.ZodObject>(ctx: HostContext, log: Log, tool: Tool<Input>): void {
  async function execute(
    args: unknown,
    { agent, signal }: { agent?: HostAgent; signal: AbortSignal },
  ): Promise<string> {
    // Models write null for an argument that they mean to leave out.
    const given = Object.entries(args ?? {}).filter(([, value]) => value !== null)
    const input = tool.input.safeParse(Object.fromEntries(given))
    if (!input.success) throw new Error(z.prettifyError(input.error))
    if (!agent) throw new Error(`${tool.name} needs a session`)
    const session = sessionInfo(agent.session)
    return (await tool.run(withoutKnownSecrets(session, input.data), session, signal)).toWellFormed()
  }
  ctx.inject(['tools'], scoped => {
    const tools = scoped.get('tools') as { register(definition: object): unknown }
    const { name, description } = tool
    const output = { schema: { type: 'string' }, render: (_args: unknown, text: string) => [{ type: 'text', text }] }
    log.guard(say.addingTool({ name }), () =>
      tools.register({ name, description, parameters: parametersOf(tool.input), output, execute }),
    )
  })
}
