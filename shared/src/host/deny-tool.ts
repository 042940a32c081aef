import { type Fields, fields } from '../events/fields.ts'
import { readCall } from '../events/tool-call.ts'
import type { CallInfo, SessionInfo } from '../events/types.ts'
import { say } from '../messages/host.ts'
import { messageOf } from '../text/errors.ts'
import type { Log } from './log.ts'
import { sessionInfo } from './session.ts'
import type { HostAgent, HostContext } from './types.ts'

interface Execution {
  name: string
  callId: string
  arguments: unknown
  agent?: HostAgent
}

type Next = () => Promise<unknown>

const denial = (reason: string): Promise<unknown> => Promise.resolve({ kind: 'deny', reason: reason.toWellFormed() })

/** Asks `reasonFor` before every call of every agent. The model sees the reason. A throw lets the call through. */
export function denyCalls(
  ctx: HostContext,
  log: Log,
  reasonFor: (session: SessionInfo, call: CallInfo, callId: string) => string | undefined,
): void {
  function listener({ name, callId, arguments: args, agent }: Execution, next: Next): Promise<unknown> {
    const reason =
      agent &&
      log.guard(say.checkingCall(), () => reasonFor(sessionInfo(agent.session), readCall(name, fields(args)), callId))
    return reason ? denial(reason) : next()
  }
  ctx.on('tools/pre-execute', listener, { prepend: true })
}

/** Denies a call of one of `tools` when `reasonFor` gives a reason, which the model sees. A throw denies too. */
export function denyTools(ctx: HostContext, tools: string[], reasonFor: (args: Fields) => string | undefined): void {
  function reasonAgainst(args: unknown): string | undefined {
    try {
      return reasonFor(fields(args))
    } catch (error) {
      return `This call could not be checked: ${messageOf(error)}`
    }
  }
  function listener(call: Execution, next: Next): Promise<unknown> {
    const reason = tools.includes(call.name) ? reasonAgainst(call.arguments) : undefined
    return reason ? denial(reason) : next()
  }
  ctx.on('tools/pre-execute', listener, { prepend: true })
}
