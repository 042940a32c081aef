// Builds a turn from its events. Live sessions and imported logs both go through this.
import { isOwnTool } from '@dsh-mind/shared/events/own-tools'
import type { MindEvent, ToolEvent } from '@dsh-mind/shared/events/types'
import { anyOf } from '@dsh-mind/shared/rules/pattern'
import { privateTexts } from '@dsh-mind/shared/secrets/private'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { keepTrailing, messageOfEvent, type TurnLimits } from './turn.ts'
import type { TurnMessage } from './types.ts'

const MAX_FILES = 30
const MAX_TODOS = 10
const MAX_TODO_CHARS = 200
const MAX_PRIVATE_TEXTS = 200
const MIN_PRIVATE_CHARS = 4
const MAX_PRIVATE_CHARS = 500
/** A word with a digit, such as a code, which the agent may repeat without the sentence around it. */
const CODE_WORD = /[\w@.+-]{0,80}\d(?:[\w@.+-]{0,80}\w)?/g

export interface Draft {
  messages: TurnMessage[]
  /** The ids of the human's messages, which the host may hand over twice. */
  heard: Set<string>
  /** The paths that it changed, as the model typed them, each with the folder that it starts from. */
  files: Map<string, string | undefined>
  todos?: string[]
  /** What the user marked private in this session. It is hidden wherever it is repeated. */
  privateTexts: string[]
  /** One of our tools ran inside a code call, whose result may repeat it. */
  ranOwnTool?: boolean
}

export const newDraft = (previous?: Draft): Draft => ({
  messages: [],
  heard: new Set(),
  files: new Map(),
  privateTexts: previous?.privateTexts ?? [],
})

function notePrivate(draft: Draft, typed: string): void {
  const pieces = privateTexts(typed)
    .flatMap(text => [text, ...text.split('\n'), ...(text.match(CODE_WORD) ?? [])])
    .map(piece => piece.trim())
    .filter(({ length }) => length >= MIN_PRIVATE_CHARS && length <= MAX_PRIVATE_CHARS)
  draft.privateTexts = [...new Set([...draft.privateTexts, ...pieces])].slice(-MAX_PRIVATE_TEXTS)
}

export function hidePrivate({ privateTexts: texts }: Draft, text: string): string {
  if (texts.length === 0) return text
  const longestFirst = texts.toSorted((a, b) => b.length - a.length)
  return text.replace(anyOf(longestFirst, 'gi'), '[private]')
}

function noteWork(draft: Draft, { call, folder, isError }: ToolEvent): void {
  for (const file of [...call.changes.map(({ path }) => path), ...call.removes])
    if (draft.files.size < MAX_FILES) draft.files.set(file, folder)
  if (!call.todos || isError) return
  const open = call.todos.filter(({ done }) => !done).slice(0, MAX_TODOS)
  draft.todos = open.map(({ text }) => excerpt(hidePrivate(draft, text), MAX_TODO_CHARS))
}

/** Our own tools repeat what a plugin has stored, and a copy of that would outlive forgetting it. */
function withoutOwnTools(draft: Draft, event: MindEvent): MindEvent | undefined {
  if (event.kind === 'assistant') return { ...event, calls: event.calls.filter(({ name }) => !isOwnTool(name)) }
  if (event.kind !== 'tool') return event
  const repeatsOurs = isOwnTool(event.name) || (draft.ranOwnTool === true && event.call.kind === 'code')
  if (repeatsOurs) draft.ranOwnTool = event.nested
  return repeatsOurs ? undefined : event
}

export function addToDraft(draft: Draft, given: MindEvent, limits: TurnLimits): void {
  if (given.kind === 'retry') {
    for (const message of given.messages) addToDraft(draft, { ...given, ...message, kind: 'message' }, limits)
    return
  }
  if (given.kind === 'message' && given.author === 'human') {
    if (given.id && draft.heard.has(given.id)) return
    draft.heard.add(given.id)
    notePrivate(draft, given.text)
  }
  if (given.kind === 'tool') noteWork(draft, given)
  const event = withoutOwnTools(draft, given)
  const message = event && messageOfEvent(event, limits)
  if (!message) return
  const limit = limits.maxConversationMessages
  if (draft.messages.push({ ...message, content: hidePrivate(draft, message.content) }) > 2 * limit + 10)
    draft.messages = keepTrailing(draft.messages, limit + 2)
}
