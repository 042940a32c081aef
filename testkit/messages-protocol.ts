// The Messages protocol, which newer dsh versions speak to DeepSeek in place of chat completions.
import { randomUUID } from 'node:crypto'
import type { ServerResponse } from 'node:http'
import type { ModelRequest, Reply } from './model.ts'

type Content = string | { type: string; text?: string; content?: Content }[]

interface MessagesRequest {
  model: string
  system?: Content
  messages: { role: string; content: Content }[]
  tools?: { name: string }[]
}

const textsOf = (content: Content = []): string[] =>
  typeof content === 'string' ? [content] : content.flatMap(block => block.text ?? textsOf(block.content))

/** Neighbouring user messages arrive joined, so each of their blocks becomes a message again. */
export function asChatRequest({ system, messages, tools, ...rest }: MessagesRequest): ModelRequest['body'] {
  return {
    ...rest,
    tools: tools?.map(tool => ({ function: tool })),
    messages: [{ role: 'system', content: system ?? [] }, ...messages].flatMap(({ role, content }) =>
      role === 'assistant'
        ? { role, content: textsOf(content).join('') }
        : textsOf(content).map(text => ({ role, content: text })),
    ),
  }
}

export function streamMessage(response: ServerResponse, reply: Reply, model: string): void {
  const emit = (type: string, fields: object = {}): boolean =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...fields })}\n\n`)
  let blocks = 0
  function emitBlock(start: object, delta: object): void {
    const index = blocks++
    emit('content_block_start', { index, content_block: start })
    emit('content_block_delta', { index, delta })
    emit('content_block_stop', { index })
  }

  const usage = { input_tokens: 100, output_tokens: 20 }
  emit('message_start', {
    message: { id: randomUUID(), type: 'message', role: 'assistant', model, content: [], usage },
  })
  if (reply.text) emitBlock({ type: 'text', text: '' }, { type: 'text_delta', text: reply.text })
  if (reply.hang) return
  if (reply.tool) {
    emitBlock(
      { type: 'tool_use', id: `call_${randomUUID().slice(0, 8)}`, name: reply.tool, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(reply.args ?? {}) },
    )
  }
  const reason = reply.cutOff ? 'max_tokens' : reply.tool ? 'tool_use' : 'end_turn'
  emit('message_delta', { delta: { stop_reason: reason, stop_sequence: null }, usage })
  emit('message_stop')
  response.end()
}
