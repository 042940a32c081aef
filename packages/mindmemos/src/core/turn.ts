import type { AssistantEvent, MindEvent, ToolCall, ToolEvent } from '@dsh-mind/shared/events/types'
import { clipMiddle } from '@dsh-mind/shared/text/clip'
import { withoutBanners } from './banner.ts'
import { isBlank, maskAndClip, maskJsonStrings } from './clean.ts'
import type { MemoryMessage, TurnMessage } from './types.ts'

const CALL_MARK = '[tool_call] '
const MAX_TOOL_CHARS = 2000
const MAX_RAW_ARGUMENT_CHARS = 64_000
/** Shorter than this, a piece of tool output says nothing, and whole messages go instead. */
const MIN_CUT_BYTES = 200

export interface TurnLimits {
  maxConversationMessages: number
  maxTurnBytes: number
}

export const isCallLine = (line: string): boolean => line.trimStart().startsWith(CALL_MARK)

/** Tool calls and their output, as against what the user and the agent said to each other. */
export const isToolWork = ({ role, content }: MemoryMessage): boolean =>
  role === 'tool' || (role === 'assistant' && (content.startsWith(CALL_MARK) || content.includes(`\n${CALL_MARK}`)))

function callLine(call: ToolCall): string {
  const masked = maskJsonStrings(clipMiddle(call.arguments, MAX_RAW_ARGUMENT_CHARS))
  return `${CALL_MARK}${call.name}(${maskAndClip(masked, MAX_TOOL_CHARS).replace(/\n+/g, ' ')})`
}

const cleaned = (text: string, length: number): string => maskAndClip(withoutBanners(text), length)

function assistantText({ text, calls }: AssistantEvent, length: number): string {
  return [cleaned(text, length), ...calls.map(callLine)].filter(line => !isBlank(line)).join('\n')
}

function toolText({ output, exitCode }: ToolEvent): string {
  const text = cleaned(output, MAX_TOOL_CHARS)
  return exitCode ? `${text.trimEnd()}\n[exit code: ${exitCode}]` : text
}

/** What an event adds to its turn, masked. Only the human's own words become a user message. */
export function messageOfEvent(event: MindEvent, { maxTurnBytes }: TurnLimits): TurnMessage | undefined {
  const message = (role: string, content: string): TurnMessage | undefined =>
    isBlank(content) ? undefined : { role, content, timestamp: Math.round(event.time), seq: event.seq }
  if (event.kind === 'message' && event.author === 'human') return message('user', cleaned(event.text, maxTurnBytes))
  if (event.kind === 'assistant') return message('assistant', assistantText(event, maxTurnBytes))
  if (event.kind === 'tool' && !event.nested) return message('tool', toolText(event))
  return undefined
}

/** A message's size as it is sent. */
export const bytesOf = ({ role, content, timestamp }: MemoryMessage): number =>
  Buffer.byteLength(JSON.stringify({ role, content, timestamp })) + 1

const totalBytes = (messages: MemoryMessage[]): number => messages.reduce((sum, message) => sum + bytesOf(message), 1)

function cutTo(message: TurnMessage, maxBytes: number): TurnMessage {
  let cut = message
  for (let size = bytesOf(cut); size > maxBytes && cut.content.length > 1; size = bytesOf(cut)) {
    const length = Math.max(1, Math.floor((cut.content.length * maxBytes) / size) - 1)
    cut = { ...message, content: clipMiddle(message.content, length) }
  }
  return cut
}

/** Cuts the longest of the chosen messages to one size, the largest that fits, but not below `MIN_CUT_BYTES`. */
function shrink(messages: TurnMessage[], chosen: (message: TurnMessage) => boolean, budget: number): TurnMessage[] {
  let room = budget - totalBytes(messages.filter(message => !chosen(message)))
  const sizes = messages
    .filter(chosen)
    .map(bytesOf)
    .sort((a, b) => a - b)
  for (const [index, size] of sizes.entries()) {
    const share = Math.floor(room / (sizes.length - index))
    if (size > share)
      return messages.map(message => (chosen(message) ? cutTo(message, Math.max(share, MIN_CUT_BYTES)) : message))
    room -= size
  }
  return messages
}

/** The last `count` messages, counting the prompt and the final answer first and the user's later words next. */
export function keepTrailing(messages: TurnMessage[], count: number): TurnMessage[] {
  if (messages.length <= count) return messages
  const prompt = messages.find(({ role }) => role === 'user')
  const answer = messages.findLast(({ role }) => role === 'assistant')
  const kept = new Set([prompt, answer].filter(message => message !== undefined))
  const newestFirst = messages.toReversed()
  for (const message of [...newestFirst.filter(({ role }) => role === 'user'), ...newestFirst]) {
    if (kept.size < count) kept.add(message)
  }
  return messages.filter(message => kept.has(message))
}

/** Fits a turn to its limits. Tool work is cut first, then dropped oldest first; what was said is cut last. */
export function fitTurn(all: TurnMessage[], { maxConversationMessages, maxTurnBytes }: TurnLimits): TurnMessage[] {
  let messages = keepTrailing(all, maxConversationMessages)
  if (totalBytes(messages) <= maxTurnBytes) return messages
  messages = shrink(messages, ({ role }) => role === 'tool', maxTurnBytes)
  const answer = messages.findLast(({ role }) => role === 'assistant')
  const isExpendable = (message: TurnMessage): boolean => message !== answer && message.role !== 'user'
  messages = shrink(messages, isExpendable, maxTurnBytes)

  let excess = totalBytes(messages) - maxTurnBytes
  messages = messages.filter(message => {
    if (excess <= 0 || !isExpendable(message)) return true
    excess -= bytesOf(message)
    return false
  })
  if (excess <= 0) return messages
  return shrink(keepTrailing(messages, Math.floor((maxTurnBytes - 1) / MIN_CUT_BYTES)), () => true, maxTurnBytes)
}
