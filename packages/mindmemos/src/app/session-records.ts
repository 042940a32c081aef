import { NEW_SESSION, type SessionRecord } from '../core/context.ts'
import type { Deps } from './deps.ts'

const MAX_UNSAVED = 500

/** Session records live in the file, so that they hold after a resume. They fall back on memory when it fails. */
export interface SessionRecords {
  get(id: string): SessionRecord
  update(id: string, change: (record: SessionRecord) => SessionRecord): void
}

export function createSessionRecords({ file, health }: Deps): SessionRecords {
  const unsaved = new Map<string, SessionRecord>()
  const get = (id: string): SessionRecord =>
    unsaved.get(id) ?? health.withFile(() => (file.exists() ? file.notes.session(id) : undefined)) ?? NEW_SESSION

  return {
    get,
    update(id, change) {
      const record = change(get(id))
      unsaved.set(id, record)
      health.withFile(() => {
        file.notes.saveSession(id, record)
        unsaved.delete(id)
      })
      if (unsaved.size > MAX_UNSAVED) unsaved.delete(unsaved.keys().next().value ?? '')
    },
  }
}
