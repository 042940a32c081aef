import { type Fields, fields, list, parseFields, string } from './fields.ts'
import { isReplacement, stampOf } from './session-event.ts'
import { createSessionReader } from './session-reader.ts'
import { readOutcome } from './tool-outcome.ts'
import type { MindEvent, SessionInfo, ToolEvent } from './types.ts'

function readNestedResult(event: Fields, folder?: string): ToolEvent {
  const { subCallId, name, arguments: args, content, isError } = fields(event.data)
  const call = { callId: string(subCallId) ?? '', name: string(name) ?? '', args: parseFields(args) }
  return readOutcome({ ...stampOf(event), ...call, folder, content, isError: isError === true, nested: true })
}

/** Reads one session's logged events in order. It holds open calls, because only a call names its tool. */
export function createLoggedEventReader(session: SessionInfo): (raw: unknown) => MindEvent | undefined {
  const reader = createSessionReader(session)
  const openCalls = new Map<string, Fields>()

  function readResult(event: Fields): ToolEvent {
    const data = fields(event.data)
    const message = fields(data.message)
    // Up to dsh 0.1.6 the result sits in a wrapper block; later it is the message itself.
    const wrapper = fields(list(message.content)[0])
    const result = wrapper.type === 'tool-result' ? wrapper : message
    const callId = string(fields(message.source).callId) ?? string(result.toolCallId) ?? ''
    const call = openCalls.get(callId) ?? {}
    openCalls.delete(callId)
    return readOutcome({
      ...stampOf(event),
      folder: session.folder,
      callId,
      name: string(call.name) ?? '',
      args: parseFields(call.arguments),
      content: result.content,
      isError: result.isError === true,
      errorCode: string(fields(data.error).code),
      nested: false,
    })
  }

  return raw => {
    const event = fields(raw)
    switch (event.type) {
      case 'tool/call':
        openCalls.set(string(fields(event.data).callId) ?? '', fields(event.data))
        return undefined
      case 'tool/result':
        return isReplacement(event) ? undefined : readResult(event)
      case 'tool/code-dispatch':
      case 'tool/ptc-dispatch':
        return readNestedResult(event, session.folder)
      default:
        return reader.read(raw)
    }
  }
}
