import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { forDisplay, writeBanner } from '../core/banner.ts'
import { afterCompaction, forkOf, isInContext, NEW_SESSION, notYetShown, withShown } from '../core/context.ts'
import { type Query, queryFor } from '../core/query.ts'
import type { Passage } from '../core/search/types.ts'
import { fitTurn, keepTrailing, messageOfEvent } from '../core/turn.ts'
import type { Hit, Recall, TurnMessage } from '../core/types.ts'
import type { Engine } from './engine.ts'

/** The web app never ends a session, so the longest idle ones are let go. */
const MAX_SESSIONS = 200

interface Conversation {
  cwd?: string
  /** The messages of the open turn. */
  turn?: TurnMessage[]
  query?: Query
  recall?: Recall
  /** A banner counts as shown only once the host has logged it. */
  offered?: { text: string; hits: Hit[] }
}

/** Follows live sessions: recalls before a turn, and stores it after. A subagent's session gets neither. */
export interface Conversations {
  observe(session: SessionInfo, event: MindEvent): void
  recall(session: SessionInfo, turn: number, prompt: string, signal: AbortSignal): Promise<string | undefined>
  end(id: string): void
  /** With no id, these two answer for the latest session. */
  folderOf(id?: string): string | undefined
  latestRecall(id?: string): Recall | undefined
  dropFromRecalls(hitId: string): void
}

export function createConversations(engine: Engine): Conversations {
  const { options, log, records, health, file } = engine
  const open = new Map<string, Conversation>()
  let latest: Recall | undefined

  function conversationOf({ id, cwd }: SessionInfo): Conversation {
    const conversation = open.get(id) ?? { cwd }
    open.delete(id)
    if (open.size >= MAX_SESSIONS) open.delete(open.entries().find(([, { turn }]) => !turn)?.[0] ?? '')
    open.set(id, conversation)
    return conversation
  }

  function startTurn(session: SessionInfo, seq: number): void {
    conversationOf(session).turn = []
    const { id, parentId } = session
    if (parentId && records.get(id) === NEW_SESSION)
      records.update(id, () => forkOf(records.get(parentId), parentId, seq))
  }

  function collect(id: string, conversation: Conversation, event: MindEvent): void {
    const { turn, offered } = conversation
    if (event.kind === 'message' && event.author === 'plugin' && event.text === offered?.text) {
      conversation.offered = undefined
      records.update(id, record => withShown(record, offered.hits, event.seq))
    }
    const message = turn && messageOfEvent(event, options)
    if (!message) return
    const limit = options.maxConversationMessages
    if (turn.push(message) > 2 * limit + 10) conversation.turn = keepTrailing(turn, limit + 2)
  }

  function observe(session: SessionInfo, event: MindEvent): void {
    if (session.isSubagent) return
    if (event.kind === 'turn-start') return startTurn(session, event.seq)
    if (event.kind === 'compaction') return records.update(session.id, record => afterCompaction(record, event))
    const conversation = open.get(session.id)
    if (!conversation) return
    if (event.kind !== 'turn-end') return collect(session.id, conversation, event)

    const messages = conversation.turn ?? []
    conversation.turn = undefined
    if (event.reason !== 'completed' || messages.length === 0 || records.get(session.id).paused) return
    engine.keeper.keep(engine.labels(session, event.turn), fitTurn(messages, options))
  }

  function noteRecall(conversation: Conversation, recall: Recall): void {
    latest = conversation.recall = recall
    const hits = recall.hits.map(({ id, date, role }) => ({ id, date, role, memory: '' }))
    health.withFile(() => file.notes.saveLatest('recall', { ...recall, hits }))
  }

  async function recall(
    session: SessionInfo,
    turn: number,
    prompt: string,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    const record = records.get(session.id)
    if (record.paused) return undefined
    const conversation = conversationOf(session)
    let found: Hit[] = []
    if (prompt.trim().length >= options.minQueryLength) {
      conversation.query = queryFor(prompt, conversation.query)
      const isHidden = (passage: Passage): boolean =>
        passage.text === prompt || isInContext(session.id, record, passage)
      found = notYetShown(record, (await engine.search(conversation.query, session, { signal, isHidden })).hits)
    }
    const banner = (conversation.offered = found.length > 0 ? writeBanner(found, options.tokenBudget) : undefined)
    noteRecall(conversation, {
      sessionId: session.id,
      turn,
      at: Date.now(),
      hits: (banner?.hits ?? []).map(forDisplay),
    })
    if (banner) log.info(`recall hit ${banner.hits.length} memories, injected ${banner.text.length} chars`)
    return banner?.text
  }

  return {
    observe,
    recall,
    end: id => void open.delete(id),
    folderOf: id => (id === undefined ? [...open.values()].at(-1) : open.get(id))?.cwd,
    latestRecall: id => (id === undefined ? latest : open.get(id)?.recall),
    dropFromRecalls(hitId) {
      for (const known of [latest, ...open.values().map(conversation => conversation.recall)]) {
        if (known) known.hits = known.hits.filter(hit => hit.id !== hitId)
      }
    },
  }
}
