import { type Fields, fields } from '../events/fields.ts'
import { messageOf } from '../text/errors.ts'
import type { HostContext } from './types.ts'

/** Denies a call of one of `tools` when `reasonFor` gives a reason, which the model sees. A throw denies too. */
export function denyTools(ctx: HostContext, tools: string[], reasonFor: (args: Fields) => string | undefined): void {
  function reasonAgainst(args: unknown): string | undefined {
    try {
      return reasonFor(fields(args))
    } catch (error) {
      return `This call could not be checked: ${messageOf(error)}`
    }
  }
  function listener(call: { name: string; arguments: unknown }, next: () => Promise<unknown>): Promise<unknown> {
    const reason = tools.includes(call.name) ? reasonAgainst(call.arguments) : undefined
    return reason ? Promise.resolve({ kind: 'deny', reason }) : next()
  }
  ctx.on('tools/pre-execute', listener, { prepend: true })
}
