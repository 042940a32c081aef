// Searches the file and the server, and writes what the model is told before a turn.
import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import QuickLRU from 'quick-lru'
import { forDisplay, writeBanner } from '../core/banner.ts'
import { afterCompaction, forkOf, isInContext, NEW_SESSION, notYetShown, withShown } from '../core/context.ts'
import { readId } from '../core/ids.ts'
import { type Query, queryFor, wholeQuery } from '../core/query.ts'
import { namesSubject } from '../core/resume/intent.ts'
import type { IsHidden } from '../core/search/types.ts'
import type { Hit, Recall, SearchResult } from '../core/types.ts'
import type { Request } from '../retrievers/retriever.ts'
import { serverRetriever } from '../retrievers/server.ts'
import { textOfPassage } from '../store/work-index.ts'
import { createLocalSearch, type LocalIndex } from './local-search.ts'
import type { Caller, Deps } from './deps.ts'
import type { ServerSearch } from './server-search.ts'
import type { SessionRecords } from './session-records.ts'

/** The web app never ends a session, so the longest idle ones are let go. */
const MAX_SESSIONS = 200
const PROMPT_CHARS = 200

interface Conversation {
  query?: Query
  isUnderWay?: boolean
  recall?: Recall
  /** A banner counts as shown only once the host has logged it. */
  offered?: { text: string; hits: Hit[] }
}

type SearchSettings = Partial<Pick<Request, 'topK' | 'signal' | 'isHidden'>>

export interface Recaller extends LocalIndex {
  search(query: Query, caller: Caller, settings?: SearchSettings): Promise<SearchResult>
  /** `statesRule` picks out what another plugin already tells the model, or has withdrawn. */
  beforeTurn(
    session: SessionInfo,
    turn: number,
    prompt: string,
    signal: AbortSignal,
    statesRule?: (text: string) => boolean,
  ): Promise<string | undefined>
  observe(session: SessionInfo, event: MindEvent): void
  end(id: string): void
  /** With no id, that of the latest session. */
  latest(id?: string): Recall | undefined
  /** Drops what is held in memory of these hits. */
  forget(ids: string[]): void
}

export function createRecall(deps: Deps, records: SessionRecords, server?: ServerSearch): Recaller {
  const { options, log, health, file, projects, closing } = deps
  const { userId } = options
  const { retrieve: local, ...index } = createLocalSearch(deps, !server)
  const askServer = ({ query, topK, scope, sessionId, signal }: Request, to: ServerSearch) =>
    to.unlessDown(
      { query: wholeQuery(query), topK, projectIds: scope.perProject ? scope.projectIds : undefined, sessionId },
      signal,
    )
  const retrieve = server ? serverRetriever(request => askServer(request, server), local) : local
  const open = new QuickLRU<string, Conversation>({ maxSize: MAX_SESSIONS })
  let latest: Recall | undefined

  function conversationOf(id: string): Conversation {
    const conversation = open.get(id) ?? {}
    open.set(id, conversation)
    return conversation
  }

  async function search(query: Query, caller: Caller, settings: SearchSettings = {}): Promise<SearchResult> {
    const { topK = options.topK, isHidden } = settings
    if (!query.text) return { hits: [] }
    const project = projects.of(caller.cwd)
    const scope = { userId, projectIds: project.ids, perProject: options.scope === 'project' }
    const signal = settings.signal ? AbortSignal.any([settings.signal, closing]) : closing
    return retrieve({ query, topK, scope, projectPath: project.path, sessionId: caller.id, signal, isHidden })
  }

  function observe({ id, parentId }: SessionInfo, event: MindEvent): void {
    if (event.kind === 'turn-start' && parentId && records.get(id) === NEW_SESSION)
      records.update(id, () => forkOf(records.get(parentId), parentId, event.seq))
    if (event.kind === 'compaction') records.update(id, record => afterCompaction(record, event))
    const conversation = open.get(id)
    const offered = conversation?.offered
    if (!offered || event.kind !== 'message' || event.author !== 'plugin' || event.text !== offered.text) return
    conversation.offered = undefined
    records.update(id, record => withShown(record, offered.hits, event.seq))
  }

  const beforeTurn: Recaller['beforeTurn'] = async (session, turn, prompt, signal, statesRule) => {
    const record = records.get(session.id)
    const conversation = conversationOf(session.id)
    let found: Hit[] = []
    if (prompt.trim().length >= options.minQueryLength) {
      conversation.query = queryFor(prompt, conversation.query)
      const isHidden: IsHidden = passage =>
        passage.text === prompt || isInContext(session.id, record, passage) || statesRule?.(passage.text) === true
      const { isUnderWay = turn > 1 } = conversation
      const { hits } = await search({ ...conversation.query, unasked: true, isUnderWay }, session, { signal, isHidden })
      found = notYetShown(record, hits)
      conversation.isUnderWay = isUnderWay || namesSubject(prompt)
    }
    const banner = (conversation.offered = found.length > 0 ? writeBanner(found, options.tokenBudget) : undefined)
    const recall = {
      sessionId: session.id,
      turn,
      at: Date.now(),
      count: banner?.hits.length ?? 0,
      hits: (banner?.hits ?? []).map(forDisplay),
    }
    latest = conversation.recall = { ...recall, prompt: excerpt(prompt, PROMPT_CHARS) }
    const hits = recall.hits.map(({ id, date, role }) => ({ id, date, role, memory: '' }))
    health.withFile(() => file.notes.saveLatest('recall', { ...recall, hits }))
    if (banner) log.info(`recall hit ${banner.hits.length} memories, injected ${banner.text.length} chars`)
    return banner?.text
  }

  /** The file notes only ids, so only local hits get their text back. */
  function latestInFile(sessionId?: string): Recall | undefined {
    const recall = file.notes.latest('recall')
    if (!recall || (sessionId !== undefined && recall.sessionId !== sessionId)) return undefined
    const withText = (hit: Hit): Hit[] => {
      const id = readId(hit.id)
      if (id.kind === 'server') return [hit]
      const memory = file.store.read(connection => textOfPassage(connection, id.row, userId))
      return memory === undefined ? [] : [forDisplay({ ...hit, memory })]
    }
    return { ...recall, hits: recall.hits.flatMap(withText) }
  }

  return {
    ...index,
    search,
    beforeTurn,
    observe,
    end: id => void open.delete(id),
    latest: id => (id === undefined ? latest : open.get(id)?.recall) ?? health.withFile(() => latestInFile(id)),
    forget(ids) {
      for (const known of [latest, ...Array.from(open.values(), ({ recall }) => recall)]) {
        if (!known) continue
        // A turn's entry, the prompt and the reasons may repeat what was forgotten.
        known.hits = known.hits
          .filter(hit => !ids.includes(hit.id) && hit.kind !== 'turn')
          .map(hit => ({ ...hit, why: undefined }))
        delete known.prompt
      }
    },
  }
}
