// Pauses have a file of their own, so that they outlive a damaged, newer or deleted memory.db.
import path from 'node:path'
import { createJsonStore, type JsonStore } from '@dsh-mind/shared/storage/json-store'
import * as z from 'zod'

const schema = z.object({
  /** The pauses that format 1 kept in memory.db have been copied here. */
  hasFormat1: z.boolean(),
  sessions: z.array(
    z.object({
      id: z.string(),
      /** The id of the session's first message, by which a fork that names no parent is recognised. */
      firstMessage: z.string().optional(),
      /** When it was paused, then resumed, and so on. With an odd count it is paused now. */
      switchedAt: z.array(z.number()),
    }),
  ),
})

export type PauseData = z.output<typeof schema>
export type PauseEntry = PauseData['sessions'][number]

export const createPauseFile = (folder: string): JsonStore<PauseData> =>
  createJsonStore({
    file: path.join(folder, 'pauses.json'),
    version: 1,
    schema,
    empty: () => ({ hasFormat1: false, sessions: [] }),
  })
