// Reads what several verbs share: who is calling, and the flags that narrow by project, session and date.
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import { quoteTyped } from '@dsh-mind/shared/verbs/typed-input'
import type { Flag, Input, Origin } from '@dsh-mind/shared/verbs/verb'
import { localTime } from '../core/reports.ts'
import { faults } from '../messages/faults.ts'
import { help } from '../messages/help.ts'
import type { Actions } from './actions.ts'
import type { Caller } from './deps.ts'
import type { Narrowing } from './listing.ts'

const DAYS_AGO: Record<string, number> = { today: 0, yesterday: 1 }

export const PLACE_FLAGS: Record<string, Flag> = {
  project: { value: 'folder', description: help.project() },
  session: { value: 'id', description: help.session() },
}

export const NARROWING_FLAGS: Record<string, Flag> = {
  ...PLACE_FLAGS,
  date: { value: 'day', description: help.date() },
}

/** Not every system tells a bin where it was typed, which matters only when projects are kept apart. */
export function callerOf(actions: Actions, origin: Origin): Caller {
  try {
    return origin.session ?? { cwd: origin.folder() }
  } catch (error) {
    if (actions.perProject) throw error
    return {}
  }
}

export function countFlag({ flags }: Input, name: string, most: number): number | undefined {
  if (flags[name] === undefined) return undefined
  const count = Number(flags[name])
  if (Number.isInteger(count) && count >= 1 && count <= most) return count
  throw new PhraseError(faults.badCount({ flag: name, most }))
}

function readDate(typed: string): string {
  const daysAgo = Object.hasOwn(DAYS_AGO, typed) ? DAYS_AGO[typed] : undefined
  if (daysAgo !== undefined) return localTime(new Date().setDate(new Date().getDate() - daysAgo)).slice(0, 10)
  const isWellFormed = /^\d{4}(?:-\d\d){0,2}$/.test(typed) && !Number.isNaN(Date.parse(typed))
  if (isWellFormed && new Date(typed).toISOString().startsWith(typed)) return typed
  throw new PhraseError(faults.badDate({ typed: quoteTyped(typed) }))
}

export function narrowingOf({ flags: { project, session, date } }: Input, origin: Origin): Narrowing {
  if (session === 'this' && !origin.session) throw new PhraseError(faults.noSessionHere())
  return {
    project: project === undefined ? undefined : origin.resolve(String(project)),
    session: session === undefined ? undefined : session === 'this' ? origin.session?.id : String(session),
    date: date === undefined ? undefined : readDate(String(date).toLowerCase()),
  }
}
