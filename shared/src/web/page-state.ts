// What a plugin's slash command and its pages tell each other.
import QuickLRU from 'quick-lru'
import type { HostContext } from '../host/types.ts'
import type { Language } from '../messages/phrase.ts'
import type { CommandReply } from './protocol.ts'

interface PageState {
  /** The host does not tell a command the reader's language, so it takes that of the latest page that called. */
  language: Language
  /** The latest reply, by session. */
  replies: Map<string, CommandReply>
}

const states = new WeakMap<HostContext, PageState>()

export function pageStateOf(ctx: HostContext): PageState {
  let state = states.get(ctx)
  if (!state) states.set(ctx, (state = { language: 'en', replies: new QuickLRU({ maxSize: 10 }) }))
  return state
}
