// The verbs that show or change one habit.
import { projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { firstWord, quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Origin, Verb } from '@dsh-mind/shared/verbs/verb'
import { hasChanged, type Shown } from '../core/gates.ts'
import { byTypedId, shortId } from '../core/habits.ts'
import type { Overview, Row } from '../core/overview.ts'
import { detailLines, habitReport, joinLines, type Reader, sideEffects } from '../core/report.ts'
import { type Guard, type Habit, SCOPES } from '../core/types.ts'
import type { Actions } from './actions.ts'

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
  if (extra) throw new Error(`did not expect ${quoteTyped(extra)}`)
}

function habitIn(word: string, { actions, command }: Request): Habit {
  if (!word) throw new Error(`give a habit's id, as ${command} list shows it`)
  return byTypedId(actions.store.read(), word)
}

function rowOf(id: string, overview: Overview, request: Request): Row {
  const row = overview.rows.find(each => each.id === id)
  if (!row) throw new Error(`${id} is no longer in the store`)
  noteShown(request, row)
  return row
}

export function reportOn(id: string, request: Request, notes: (string | false)[] = [], before?: Overview): string {
  const overview = request.actions.overview(id)
  const effects = before ? sideEffects(id, before, overview, request) : []
  return habitReport(rowOf(id, overview, request), overview, request, [...notes, ...effects])
}

/** For a habit that the user has dropped, or may have. */
export async function leftoverLines(id: string, request: Request): Promise<string[]> {
  const { status, retireEvidence } = habitIn(id, request)
  const found = status === 'discarded' || retireEvidence !== undefined ? await request.actions.leftovers(id) : []
  return found.map(
    ({ kind, key, text }) => `A ${kind} may still say so: "${text}". To forget it: /habit forget ${shortId(id)} ${key}`,
  )
}

/** A verb that changes one habit. `more` names what follows the id. */
const onHabit = (
  name: string,
  more: string,
  description: string,
  change: (habit: Habit, request: Request, rest: string) => unknown,
): Verb<Caller> => ({
  name,
  usage: `<id> ${more}`.trim(),
  description,
  takesText: true,
  userOnly: true,
  async run({ text }, caller, origin) {
    const request = requestOf(caller, origin)
    const [word, rest] = firstWord(text)
    const habit = habitIn(word, request)
    if (!more) refuseExtra(rest)
    const before = request.actions.overview()
    change(habit, request, rest)
    return joinLines([
      reportOn(habit.id, request, [maskNotice(rest)], before),
      ...(await leftoverLines(habit.id, request)),
    ])
  },
})

function activateAsShown(habit: Habit, request: Request): void {
  const shown = request.shown.get(habit.id)
  if (hasChanged(habit, shown))
    throw new Error(
      `${shortId(habit.id)} has changed since it was shown; read it again\n${reportOn(habit.id, request)}`,
    )
  request.actions.activate(habit.id, shown)
}

/** `strict` may stand first, last or alone. A command that ends in it is quoted: `command "tsc --strict"`. */
function readGuard(typed: string, present?: Guard): Guard | null {
  if (/^off$/i.test(typed)) return null
  const [alone, off] = /^(?:--)?strict(?:\s+on|\s+(off))?$/i.exec(typed) ?? []
  if (alone && !present) throw new Error('this habit has no guard yet; give it a command or a path')
  if (alone) return { ...present, strict: !off }
  const rest = typed.replace(/^(?:--)?strict\s+|\s+(?:--)?strict$/i, '')
  const [kind, text] = firstWord(rest)
  if (!/^(?:command|path)$/i.test(kind))
    throw new Error('a guard is: command WORDS, path GLOB or off; add strict to deny every time')
  return { [kind.toLowerCase()]: unquoted(text), strict: rest !== typed }
}

export const HABIT_VERBS: Verb<Caller>[] = [
  {
    name: 'show',
    usage: '<id>',
    description: 'show a habit with its evidence and history',
    async run({ text }, caller, origin) {
      const request = requestOf(caller, origin)
      const { id } = habitIn(text, request)
      const overview = request.actions.overview(id)
      const row = rowOf(id, overview, request)
      return joinLines([
        habitReport(row, overview, request),
        ...(await leftoverLines(id, request)),
        ...detailLines(row),
      ])
    },
  },
  onHabit('confirm', '', 'pass the first gate', ({ id }, { actions }) => actions.confirm(id)),
  onHabit('activate', '', 'pass the second gate, or end a pause', activateAsShown),
  onHabit('edit', '<text>', 'reword a habit; this reopens the second gate', ({ id }, { actions }, text) =>
    actions.edit(id, unquoted(text)),
  ),
  onHabit(
    'guard',
    '[strict] <command WORDS|path GLOB|off>',
    'deny a command, or changes to files; this reopens the second gate',
    ({ id, guard }, { actions }, typed) => actions.setGuard(id, readGuard(typed, guard)),
  ),
  onHabit('pause', '', 'stop sending a habit for now', ({ id }, { actions }) => actions.pause(id)),
  onHabit('discard', '', 'drop a habit; it is not proposed again', ({ id }, { actions }) => actions.discard(id)),
  onHabit('restore', '', 'undo a discard', ({ id }, { actions }) => actions.restore(id)),
  onHabit('keep', '', 'keep a habit that the judge proposes to retire', ({ id }, { actions }) => actions.keep(id)),
  onHabit(
    'scope',
    '<project|global>',
    'keep a habit to this project, or use it in all',
    ({ id }, { actions }, word) => {
      const scope = SCOPES.find(each => each === word.toLowerCase())
      if (!scope) throw new Error('the scope is project or global')
      actions.setScope(id, scope)
    },
  ),
  {
    name: 'forget',
    usage: '<id> <key>',
    description: 'forget a lesson or memory that is listed with a dropped habit',
    only: 'command',
    async run({ words: [word = '', key, extra = ''] }, caller, origin) {
      const request = requestOf(caller, origin)
      const { id } = habitIn(word, request)
      if (!key)
        throw new Error(`give the key that /habit show ${word} lists; to drop the habit itself, use /habit discard`)
      refuseExtra(extra)
      const { kind, text } = await request.actions.forgetLeftover(id, key)
      return `Forgot the ${kind}: ${text}`
    },
  },
]
