import type { Log } from '@dsh-mind/shared/host/log'
import type { Endpoint } from '@dsh-mind/shared/web/protocol'
import { endpoint } from '@dsh-mind/shared/web/serve'
import * as z from 'zod'
import { byId, isWaiting } from '../core/habits.ts'
import type { Overview } from '../core/overview.ts'
import { type Candidate, type Scope, SCOPES } from '../core/types.ts'
import type { Engine } from '../app/engine.ts'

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

export function habitEndpoints(engine: Engine, log: Log): HabitApi {
  const desk = engine.desk('web')
  const notices = (): string[] => log.notices().map(notice => notice.text)
  return {
    counts: endpoint(nothing, () => ({
      waiting: log.guard('reading the store', () => engine.store.read().habits.filter(isWaiting).length) ?? 0,
      notices: notices().length,
    })),
    overview: endpoint(nothing, () => ({ ...engine.overview(), notices: notices() })),
    confirm: endpoint(withId.extend({ habit, scope }), seen => found(desk.confirm(seen.id, seen))),
    activate: endpoint(withId.extend({ habit, scope }), seen => found(desk.activate(seen.id, seen))),
    pause: endpoint(withId, ({ id }) => found(desk.pause(id))),
    discard: endpoint(withId, ({ id }) => found(desk.discard(id))),
    edit: endpoint(withId.extend({ habit }), input => found(desk.edit(input.id, input.habit))),
    setScope: endpoint(withId.extend({ scope }), input => found(desk.setScope(input.id, input.scope))),
    // The page has no workspace, so its rules hold everywhere.
    add: endpoint(z.object({ habit }), input => desk.add(input.habit, 'global')),
    addAgain: endpoint(withId, ({ id }) => {
      const old = found(byId(engine.store.read(), id))
      return desk.add(old.habit, old.scope, old.project)
    }),
  }
}
