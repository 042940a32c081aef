// Collects each open turn, and hands a completed one to the writer.
import path from 'node:path'
import { withoutKnownSecrets } from '@dsh-mind/shared/events/hide-repeats'
import type { MindEvent, SessionInfo } from '@dsh-mind/shared/events/types'
import { isForeign } from '@dsh-mind/shared/project/folder-name'
import { branchOf, checkoutOf } from '@dsh-mind/shared/project/project'
import { excerpt } from '@dsh-mind/shared/text/excerpt'
import QuickLRU from 'quick-lru'
import { addToDraft, type Draft, maskWaiting, newDraft } from '../core/draft.ts'
import { fitTurn } from '../core/turn.ts'
import type { TurnWork } from '../core/types.ts'
import type { Deps } from './deps.ts'
import type { Pauses } from './pauses.ts'
import type { TurnWriter } from './turn-writer.ts'

/** The web app never ends a session, so the longest idle ones are let go. */
const MAX_IDLE_SESSIONS = 200
const MAX_PATH_CHARS = 200

export interface Capture {
  observe(session: SessionInfo, event: MindEvent): void
  end(id: string): void
  /** An open session's folder, or else the latest session's. */
  folderOf(id?: string): string | undefined
  /** Hides in a text what the user marked private in that session. */
  hidePrivate(id: string, text: string): string
  /** Takes messages out of the turns that have not ended yet. */
  drop(isForgotten: (content: string) => boolean): void
}

/** Paths are relative to the checkout, so that they read the same in every worktree. */
export function workOf(draft: Draft, home: string = process.cwd()): TurnWork {
  const paths = isForeign(home) ? path.win32 : path
  const files = [...draft.files].map(([typed, folder = home]) => {
    const full = paths.resolve(folder, typed)
    const relative = paths.relative(checkoutOf(folder), full)
    // The checkout's path has its links resolved, and the session's may not.
    const shown = [relative, paths.relative(folder, full)].find(each => !each.startsWith('..')) ?? full
    return excerpt(shown.replaceAll(paths.sep, '/'), MAX_PATH_CHARS, { keep: 'end' })
  })
  return { files: [...new Set(files)], todos: draft.todos }
}

export function createCapture({ options }: Deps, writer: TurnWriter, pauses: Pauses): Capture {
  const open = new Map<string, Draft>()
  const known = new QuickLRU<string, SessionInfo>({ maxSize: MAX_IDLE_SESSIONS })
  let latestFolder: string | undefined

  function finish(session: SessionInfo, draft: Draft, turn: number): void {
    if (pauses.coversTurn(session)) return
    maskWaiting(draft, options)
    if (draft.messages.length === 0) return
    const folder = session.folder ?? session.cwd
    const work = { ...workOf(draft, folder), branch: branchOf(folder) }
    writer.keep({ ...writer.labels(session, 'turn'), turnNumber: turn, work }, fitTurn(draft.messages, options))
  }

  function observe(session: SessionInfo, event: MindEvent): void {
    const { id, cwd } = session
    if (event.kind === 'turn-start') {
      open.set(id, newDraft())
      known.set(id, session)
      latestFolder = cwd
    }
    const draft = open.get(id)
    if (!draft) return
    if (event.kind !== 'turn-end') return addToDraft(draft, event, options)
    open.delete(id)
    if (event.reason === 'completed') finish(session, draft, event.turn)
  }

  return {
    observe,
    end(id) {
      open.delete(id)
      known.delete(id)
    },
    folderOf: (id = '') => known.get(id)?.cwd ?? latestFolder,
    hidePrivate(id, text) {
      const session = known.get(id)
      return session ? withoutKnownSecrets(session, text) : text
    },
    drop(isForgotten) {
      for (const draft of open.values()) {
        maskWaiting(draft, options)
        draft.messages = draft.messages.filter(({ content }) => !isForgotten(content))
      }
    },
  }
}
