import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import type { Actions } from '../app/actions.ts'
import { byId, isWaiting } from '../core/habits.ts'
import type { Overview } from '../core/overview.ts'
import { type Candidate, type Scope, SCOPES } from '../core/types.ts'

type Change<More = object> = Endpoint<{ id: string } & More, Candidate>

export type HabitApi = {
  counts: Endpoint<object, { waiting: number; notices: number }>
  overview: Endpoint<object, Overview & { notices: string[] }>
  /** The gates name the text and scope that the page showed. */
  confirm: Change<{ habit: string; scope: Scope }>
  activate: Change<{ habit: string; scope: Scope }>
  pause: Change
  discard: Change
  edit: Change<{ habit: string }>
  setScope: Change<{ scope: Scope }>
  add: Endpoint<{ habit: string }, Candidate>
  /** Adds a discarded habit's text anew, in its old scope. */
  addAgain: Change
}

const nothing = z.object({})
const withId = z.object({ id: z.string().max(100) })
const habit = z.string()
const scope = z.enum(SCOPES)

function found(candidate?: Candidate): Candidate {
  if (!candidate) throw new Error('that habit is no longer in the store')
  return candidate
}

export function habitEndpoints(actions: Actions): HabitApi {
  const { log, store } = actions
  return {
    counts: endpoint(nothing, () => ({
      waiting: log.guard('reading the store', () => store.read().habits.filter(isWaiting).length) ?? 0,
      notices: actions.notices().length,
    })),
    overview: endpoint(nothing, () => ({ ...actions.overview(), notices: actions.notices() })),
    confirm: endpoint(withId.extend({ habit, scope }), shown => found(actions.confirm(shown.id, shown))),
    activate: endpoint(withId.extend({ habit, scope }), shown => found(actions.activate(shown.id, shown))),
    pause: endpoint(withId, ({ id }) => found(actions.pause(id))),
    discard: endpoint(withId, ({ id }) => found(actions.discard(id))),
    edit: endpoint(withId.extend({ habit }), input => found(actions.edit(input.id, input.habit))),
    setScope: endpoint(withId.extend({ scope }), input => found(actions.setScope(input.id, input.scope))),
    // The page has no workspace, so its rules hold everywhere.
    add: endpoint(z.object({ habit }), input => actions.add(input.habit, 'global')),
    addAgain: endpoint(withId, ({ id }) => {
      const old = found(byId(store.read(), id))
      return actions.add(old.habit, old.scope, old.project)
    }),
  }
}
