import * as z from 'zod'
import { roleSchema, sessionIdSchema, timestampSchema } from '../core/export-format.ts'
import { cleanQuery } from '../core/query.ts'
import type { Engine } from '../app/engine.ts'

const MAX_MESSAGES = 100_000
const MAX_CHARS = 32_000_000

/** `ctx.mindmemos`. It follows the plugin's `backend`, `userId` and `scope`. */
export interface MindmemosService {
  /** Resolves once the messages are in the local file. `timestamp` is in epoch milliseconds, and now by default. */
  add(
    messages: { role: string; content: string; timestamp?: number }[],
    options?: { sessionId?: string },
  ): Promise<void>
  /** The best hits first. When the server fails, they come from the local file alone. */
  search(query: string, options?: { topK?: number }): Promise<{ id: string; memory: string }[]>
  /** Resolves when all that is stored is indexed. Rejects when search by meaning is on and its model cannot be used. */
  indexed(): Promise<void>
}

const addSchema = z.object({
  messages: z
    .array(
      z.object({
        role: roleSchema,
        content: z.string(),
        timestamp: timestampSchema.optional(),
      }),
    )
    .max(MAX_MESSAGES)
    .refine(
      all => all.reduce((sum, { content }) => sum + content.length, 0) <= MAX_CHARS,
      `over ${MAX_CHARS} characters in all`,
    ),
  sessionId: sessionIdSchema.optional(),
})

const searchSchema = z.object({ query: z.string(), topK: z.int().min(1).max(100).optional() })

function checked<Value>(method: string, schema: z.ZodType<Value>, given: object): Value {
  const { data, error } = schema.safeParse(given)
  if (!error) return data
  throw new TypeError(`mindmemos.${method}: ${error.issues[0]?.path.join('.')}: ${error.issues[0]?.message}`)
}

export function createService(engine: Engine): MindmemosService {
  return {
    async add(given, options) {
      const { messages, sessionId } = checked('add', addSchema, { messages: given, sessionId: options?.sessionId })
      const dated = messages.map(({ timestamp = Date.now(), ...message }) => ({
        ...message,
        timestamp: Math.round(timestamp),
      }))
      const caller = { id: sessionId, cwd: engine.capture.folderOf(sessionId) }
      await engine.writer.add({ ...engine.writer.labels(caller, 'added'), unplaced: caller.cwd === undefined }, dated)
    },
    async search(given, options) {
      const { query, topK } = checked('search', searchSchema, { query: given, topK: options?.topK })
      const { hits } = await engine.recall.search(
        { text: cleanQuery(query) },
        { cwd: engine.capture.folderOf() },
        { topK },
      )
      return hits.map(({ id, memory }) => ({ id, memory }))
    },
    indexed: () => engine.recall.indexed(),
  }
}
