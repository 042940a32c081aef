// The verbs that show or change one habit.
import { joined, PhraseError, type Text } from '@dsh-mind/shared/messages/phrase'
import { projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { firstWord, quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Origin, Verb } from '@dsh-mind/shared/verbs/verb'
import { hasChanged, type Shown } from '../core/gates.ts'
import { byTypedId, shortId } from '../core/habits.ts'
import type { Overview, Row } from '../core/overview.ts'
import { detailLines, habitReport, type Line, type Reader, sideEffects } from '../core/report.ts'
import { type Guard, type Habit, SCOPES } from '../core/types.ts'
import type { Actions } from './actions.ts'
import { fault } from '../messages/faults.ts'
import { say, word } from '../messages/replies.ts'
import { about } from '../messages/verbs.ts'

export interface Caller {
  actions: Actions
  /** Each habit as this caller last saw it. */
  shown: Map<string, Shown>
}

/** One typed verb. Its actions know the folder. */
export interface Request extends Caller, Reader {}

export const requestOf = ({ actions, shown }: Caller, origin: Origin): Request => ({
  actions: actions.at(origin.folder()),
  shown,
  command: origin.command,
  project: projectOf(origin.folder()),
})

export function noteShown({ shown }: Caller, { id, habit, scope, guard }: Row): void {
  shown.set(id, { habit, scope, guard: guard ?? null })
}

export function refuseExtra(extra: string): void {
  if (extra) throw new PhraseError(fault.extra({ text: quoteTyped(extra) }))
}

function habitIn(typedId: string, { actions, command }: Request): Habit {
  if (!typedId) throw new PhraseError(fault.noId({ command }))
  return byTypedId(actions.store.read(), typedId)
}

function rowOf(id: string, overview: Overview, request: Request): Row {
  const row = overview.rows.find(each => each.id === id)
  if (!row) throw new PhraseError(fault.gone())
  noteShown(request, row)
  return row
}

export function reportOn(id: string, request: Request, notes: Line[] = [], before?: Overview): Text {
  const overview = request.actions.overview(id)
  const effects = before ? sideEffects(id, before, overview, request) : []
  return habitReport(rowOf(id, overview, request), overview, request, [...notes, ...effects])
}

/** For a habit that the user has dropped, or may have. */
export async function leftoverLines(id: string, request: Request): Promise<Text[]> {
  const { status, retireEvidence } = habitIn(id, request)
  const found = status === 'discarded' || retireEvidence !== undefined ? await request.actions.leftovers(id) : []
  return found.map(({ kind, key, text }) =>
    say.leftover({ kind: word[kind](), text, line: `/habit forget ${shortId(id)} ${key}` }),
  )
}

/** A verb that changes one habit. `more` names what follows the id. */
const onHabit = (
  name: string,
  more: string,
  description: Text,
  change: (habit: Habit, request: Request, rest: string) => unknown,
): Verb<Caller> => ({
  name,
  usage: `<id> ${more}`.trim(),
  description,
  takesText: true,
  userOnly: true,
  async run({ text }, caller, origin) {
    const request = requestOf(caller, origin)
    const [typedId, rest] = firstWord(text)
    const habit = habitIn(typedId, request)
    if (!more) refuseExtra(rest)
    const before = request.actions.overview()
    change(habit, request, rest)
    const report = reportOn(habit.id, request, [maskNotice(rest)], before)
    const replaced = name === 'activate' ? before.rows.find(row => row.id === habit.id)?.displaces : undefined
    const ids = [habit.id, ...(replaced ?? []).map(other => other.shortId)]
    return joined([report, ...(await Promise.all(ids.map(id => leftoverLines(id, request)))).flat()])
  },
})

function activateAsShown(habit: Habit, request: Request): void {
  const shown = request.shown.get(habit.id)
  if (hasChanged(habit, shown))
    throw new PhraseError(joined([fault.changed({ id: shortId(habit.id) }), reportOn(habit.id, request)]))
  request.actions.activate(habit.id, shown)
}

/** `strict` may stand first, last or alone. A command that ends in it is quoted: `command "tsc --strict"`. */
function readGuard(typed: string, present?: Guard): Guard | null {
  if (/^off$/i.test(typed)) return null
  const [alone, off] = /^(?:--)?strict(?:\s+on|\s+(off))?$/i.exec(typed) ?? []
  if (alone && !present) throw new PhraseError(fault.noGuard())
  if (alone) return { ...present, strict: !off }
  const rest = typed.replace(/^(?:--)?strict\s+|\s+(?:--)?strict$/i, '')
  const [kind, text] = firstWord(rest)
  if (!/^(?:command|path)$/i.test(kind)) throw new PhraseError(fault.guardUsage())
  return { [kind.toLowerCase()]: unquoted(text), strict: rest !== typed }
}

export const HABIT_VERBS: Verb<Caller>[] = [
  {
    name: 'show',
    usage: '<id>',
    description: about.show(),
    async run({ text }, caller, origin) {
      const request = requestOf(caller, origin)
      const { id } = habitIn(text, request)
      const overview = request.actions.overview(id)
      const row = rowOf(id, overview, request)
      return joined([habitReport(row, overview, request), ...(await leftoverLines(id, request)), ...detailLines(row)])
    },
  },
  onHabit('confirm', '', about.confirm(), ({ id }, { actions }) => actions.confirm(id)),
  onHabit('activate', '', about.activate(), activateAsShown),
  onHabit('edit', '<text>', about.edit(), ({ id }, { actions }, text) => actions.edit(id, unquoted(text))),
  onHabit('guard', '[strict] <command WORDS|path GLOB|off>', about.guard(), ({ id, guard }, { actions }, typed) =>
    actions.setGuard(id, readGuard(typed, guard)),
  ),
  onHabit('pause', '', about.pause(), ({ id }, { actions }) => actions.pause(id)),
  onHabit('discard', '', about.discard(), ({ id }, { actions }) => actions.discard(id)),
  onHabit('restore', '', about.restore(), ({ id }, { actions }) => actions.restore(id)),
  onHabit('keep', '', about.keep(), ({ id }, { actions }) => actions.keep(id)),
  onHabit('scope', '<project|global>', about.scope(), ({ id }, { actions }, typed) => {
    const scope = SCOPES.find(each => each === typed.toLowerCase())
    if (!scope) throw new PhraseError(fault.badScope())
    actions.setScope(id, scope)
  }),
  {
    name: 'forget',
    usage: '<id> <key>',
    description: about.forget(),
    only: 'command',
    async run({ words: [typedId = '', key, extra = ''] }, caller, origin) {
      const request = requestOf(caller, origin)
      const { id } = habitIn(typedId, request)
      if (!key) throw new PhraseError(fault.noKey({ id: shortId(id) }))
      refuseExtra(extra)
      const { kind, text } = await request.actions.forgetLeftover(id, key)
      return say.forgot({ kind: word[kind](), text })
    },
  },
]
