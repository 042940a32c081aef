// The calls that the page makes.
import fs from 'node:fs'
import path from 'node:path'
import { PhraseError, render } from '@dsh-mind/shared/messages/phrase'
import { expandHome } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Actions } from '../app/actions.ts'
import type { Leftover } from '../app/leftovers.ts'
import type { Shown } from '../core/gates.ts'
import { byId, isWaiting } from '../core/habits.ts'
import type { Overview } from '../core/overview.ts'
import { type Candidate, type Guard, type Scope, SCOPES } from '../core/types.ts'
import { doing, fault } from '../messages/faults.ts'

/** `wasMasked` is true when a secret or private text was taken out of what was typed. */
export type Typed = Candidate & { wasMasked: boolean; isDuplicate?: boolean }

type Change<More = object, Result = Candidate> = Endpoint<{ id: string } & More, Result>

export type HabitApi = {
  counts: Endpoint<object, { waiting: number; notices: number }>
  overview: Endpoint<object, Overview & { notices: string[] }>
  /** The gates name the text, scope and guard that the page showed. */
  confirm: Change<Shown>
  activate: Change<Shown>
  pause: Change
  discard: Change
  restore: Change
  keep: Change
  edit: Change<{ habit: string }, Typed>
  setScope: Change<{ scope: Scope; project?: string }>
  setGuard: Change<{ guard: Guard | null }, Typed>
  add: Endpoint<{ habit: string; project?: string }, Typed>
  /** Brings a discarded habit back to the second gate, in its old scope. */
  addAgain: Change
  retry: Endpoint<object, null>
  leftovers: Change<object, Leftover[]>
  forgetLeftover: Change<{ key: string }, Leftover>
}

/** The page gives up on a call after 30 s, and sees a later verdict when it next polls. */
const RETRY_WAIT_MS = 10_000

const nothing = z.object({})
const withId = z.object({ id: z.string().max(100) })
const habit = z.string()
const project = z.string().trim().max(4096).optional()
const scope = z.enum(SCOPES)
const guard = z.object({ command: habit.optional(), path: habit.optional(), strict: z.boolean().optional() }).nullable()
const asShown = withId.extend({ habit, scope, guard: guard.optional() })

function found<Result>(result?: Result): Result {
  if (!result) throw new PhraseError(fault.gone())
  return result
}

const typed = (text: string, result?: Candidate): Typed => ({
  ...found(result),
  wasMasked: render(maskNotice(text)) !== '',
})

export function habitEndpoints(actions: Actions): HabitApi {
  const { log, store } = actions

  /** The page has no workspace, so it names one. A stored project's folder may be gone. */
  function inProject(folder?: string): Actions {
    if (folder === undefined) return actions
    const isStored = store.read().habits.some(each => each.project === folder)
    const place = folder.startsWith('~') ? expandHome(folder) : folder
    if (!isStored && !(path.isAbsolute(place) && fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()))
      throw new PhraseError(fault.notFolder({ place: oneLine(place) }))
    return actions.at(place)
  }

  return {
    counts: endpoint(nothing, () => ({
      waiting: log.guard(doing.reading(), () => store.read().habits.filter(isWaiting).length) ?? 0,
      notices: actions.notices().length,
    })),
    overview: endpoint(nothing, (_, __, language) => {
      const overview = actions.overview()
      const knownProjects = [...new Set([...(actions.running?.projects() ?? []), ...overview.knownProjects])]
      return { ...overview, knownProjects, notices: actions.notices(language) }
    }),
    confirm: endpoint(asShown, shown => found(actions.confirm(shown.id, shown))),
    activate: endpoint(asShown, shown => found(actions.activate(shown.id, shown))),
    pause: endpoint(withId, ({ id }) => found(actions.pause(id))),
    discard: endpoint(withId, ({ id }) => found(actions.discard(id))),
    restore: endpoint(withId, ({ id }) => found(actions.restore(id))),
    keep: endpoint(withId, ({ id }) => found(actions.keep(id))),
    edit: endpoint(withId.extend({ habit }), input => typed(input.habit, actions.edit(input.id, input.habit))),
    setScope: endpoint(withId.extend({ scope, project }), input =>
      found(inProject(input.project).setScope(input.id, input.scope)),
    ),
    setGuard: endpoint(withId.extend({ guard }), input =>
      typed(input.guard?.command ?? input.guard?.path ?? '', actions.setGuard(input.id, input.guard)),
    ),
    add: endpoint(z.object({ habit, project }), input =>
      typed(input.habit, inProject(input.project).add(input.habit, input.project === undefined ? 'global' : 'project')),
    ),
    addAgain: endpoint(withId, ({ id }) => {
      const old = found(byId(store.read(), id))
      return (old.project ? actions.at(old.project) : actions).add(old.habit, old.scope)
    }),
    retry: endpoint(nothing, () => actions.retry(RETRY_WAIT_MS).then(() => null)),
    leftovers: endpoint(withId, ({ id }) => actions.leftovers(id)),
    forgetLeftover: endpoint(withId.extend({ key: z.string() }), ({ id, key }) => actions.forgetLeftover(id, key)),
  }
}
