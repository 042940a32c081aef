// Builds a turn from its events. Live sessions and imported logs both go through this.
import { isOwnTool } from '@dsh-mind/shared/events/own-tools'
import type { MindEvent, ToolEvent } from '@dsh-mind/shared/events/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import { keepTrailing, messageOfEvent, type TurnLimits } from './turn.ts'
import type { TurnMessage } from './types.ts'

/** Masking many texts in a row takes under half the time of masking each between the host's own work. */
const BATCH_EVENTS = 40
const BATCH_CHARS = 200_000
const MAX_FILES = 30
const MAX_TODOS = 10
const MAX_TODO_CHARS = 200

export interface Draft {
  /** Call `maskWaiting` before reading these. */
  messages: TurnMessage[]
  waiting: MindEvent[]
  /** The ids of the human's messages, which the host may hand over twice. */
  heard: Set<string>
  /** The paths that it changed, as the model typed them, each with the folder that it starts from. */
  files: Map<string, string | undefined>
  todos?: string[]
  /** One of our tools ran inside a code call, whose result may repeat it. */
  ranOwnTool?: boolean
}

export const newDraft = (): Draft => ({ messages: [], waiting: [], heard: new Set(), files: new Map() })

function noteWork(draft: Draft, { call, folder, isError }: ToolEvent): void {
  for (const file of [...call.changes.map(({ path }) => path), ...call.removes])
    if (draft.files.size < MAX_FILES) draft.files.set(file, folder)
  if (!call.todos || isError) return
  const open = call.todos.filter(({ done }) => !done).slice(0, MAX_TODOS)
  draft.todos = open.map(({ text }) => excerpt(text, MAX_TODO_CHARS))
}

/** Our own tools repeat what a plugin has stored, and a copy of that would outlive forgetting it. */
function withoutOwnTools(draft: Draft, event: MindEvent): MindEvent | undefined {
  if (event.kind === 'assistant') return { ...event, calls: event.calls.filter(({ name }) => !isOwnTool(name)) }
  if (event.kind !== 'tool') return event
  const repeatsOurs = isOwnTool(event.name) || (draft.ranOwnTool === true && event.call.kind === 'code')
  if (repeatsOurs) draft.ranOwnTool = event.nested
  return repeatsOurs ? undefined : event
}

const outputChars = (events: MindEvent[]): number =>
  events.reduce((sum, event) => sum + (event.kind === 'tool' ? event.output.length : 0), 0)

export function addToDraft(draft: Draft, given: MindEvent, limits: TurnLimits): void {
  if (given.kind === 'retry') {
    for (const message of given.messages) addToDraft(draft, { ...given, ...message, kind: 'message' }, limits)
    return
  }
  if (given.kind === 'message' && given.author === 'human') {
    if (given.id && draft.heard.has(given.id)) return
    draft.heard.add(given.id)
  }
  if (given.kind === 'tool') noteWork(draft, given)
  const event = withoutOwnTools(draft, given)
  if (!event) return
  draft.waiting.push(event)
  if (draft.waiting.length >= BATCH_EVENTS || outputChars(draft.waiting) >= BATCH_CHARS) maskWaiting(draft, limits)
}

export function maskWaiting(draft: Draft, limits: TurnLimits): void {
  const limit = limits.maxConversationMessages
  draft.messages.push(...draft.waiting.splice(0).flatMap(event => messageOfEvent(event, limits) ?? []))
  if (draft.messages.length > 2 * limit + 10) draft.messages = keepTrailing(draft.messages, limit + 2)
}
