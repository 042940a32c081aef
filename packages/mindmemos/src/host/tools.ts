// The model's two tools. Their names, descriptions and parameters are sent with every request, so they are terse.
import { registerTool } from '@dsh-mind/shared/host/tools'
import type { HostContext } from '@dsh-mind/shared/host/types'
import * as z from 'zod'
import type { Engine } from '../app/engine.ts'
import { writeBanner } from '../core/banner.ts'
import { isBlank } from '../core/clean.ts'
import { cleanQuery } from '../core/query.ts'

const MAX_NOTE_CHARS = 2000
const PAUSED = 'The user has paused memory in this session.'

export function registerMemoryTools(ctx: HostContext, engine: Engine): void {
  const { options, log, pauses, recall, writer, capture } = engine
  registerTool(ctx, log, {
    name: 'mindmemos_search',
    description: 'Search earlier sessions for facts, decisions and past work.',
    input: z.object({ query: z.string() }),
    async run({ query }, session, signal) {
      if (pauses.coversTurn(session)) return `${PAUSED} Nothing was searched.`
      if (isBlank(query)) throw new Error('query is empty')
      const { hits, fault } = await recall.search(
        { text: cleanQuery(capture.hidePrivate(session.id, query)) },
        session,
        { signal },
      )
      const found = hits.length > 0 ? writeBanner(hits, options.tokenBudget).text : 'Nothing found.'
      return fault ? `${found}\nThe memory server could not be searched, so some memories may be missing.` : found
    },
  })
  registerTool(ctx, log, {
    name: 'mindmemos_save',
    description: 'Save one lasting fact for later sessions. Turns are already stored.',
    input: z.object({ text: z.string().max(MAX_NOTE_CHARS) }),
    async run({ text }, session) {
      if (pauses.coversTurn(session)) return `${PAUSED} Nothing was saved.`
      if (isBlank(text)) throw new Error('text is empty')
      const content = capture.hidePrivate(session.id, text)
      await writer.add(writer.labels(session, 'note'), [{ role: 'assistant', content, timestamp: Date.now() }])
      return 'Saved.'
    },
  })
}
