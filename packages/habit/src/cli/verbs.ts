// What `/habit` and `dsh-habit` both understand.
import { clip, oneLine } from '@dsh-mind/shared/text/clip'
import { hasChanged, type Seen } from '../core/gates.ts'
import { byTypedId } from '../core/habits.ts'
import type { Overview, Row } from '../core/overview.ts'
import { detailReport, habitReport, listReport, statusReport } from '../core/report.ts'
import { SCOPES } from '../core/types.ts'
import type { Desk, Engine } from '../app/engine.ts'

export interface Caller {
  engine: Engine
  desk: Desk
  /** How this caller types a command. */
  command: string
  project: string
  notices: string[]
  /** Each habit as this caller last saw it. */
  shown: Map<string, Seen>
}

export interface Verb {
  name: string
  usage: string
  description: string
  changes: boolean
  /** `input` is all that follows the verb. */
  run(input: string, caller: Caller): string
}

export function firstWord(input: string): [word: string, rest: string] {
  const text = input.trim()
  const end = text.search(/\s|$/)
  return [text.slice(0, end), text.slice(end).trim()]
}

/** A slash command has no shell to take these off. */
const unquoted = (text: string): string => /^(?:"([^"]*)"|'([^']*)'|“([^“”]*)”)$/.exec(text)?.slice(1).join('') ?? text

function refuseExtra(extra: string): void {
  if (extra) throw new Error(`did not expect "${clip(oneLine(extra), 40)}"`)
}

function reportOn(
  id: string,
  caller: Caller,
  report: (row: Row, overview: Overview, command: string) => string,
): string {
  const overview = caller.engine.overview()
  const row = overview.rows.find(each => each.id === id)
  if (!row) throw new Error(`${id} is no longer in the store`)
  caller.shown.set(id, { habit: row.habit, scope: row.scope })
  return report(row, overview, caller.command)
}

function idIn(word: string, { engine, command }: Caller): string {
  if (!word) throw new Error(`give a habit's id, as ${command} list shows it`)
  return byTypedId(engine.store.read(), word).id
}

function onHabit(
  name: string,
  more: string,
  description: string,
  change: (id: string, rest: string, caller: Caller) => unknown,
): Verb {
  function run(input: string, caller: Caller): string {
    const [word, rest] = firstWord(input)
    const id = idIn(word, caller)
    if (!more) refuseExtra(rest)
    change(id, rest, caller)
    return reportOn(id, caller, habitReport)
  }
  return { name, usage: `<id> ${more}`.trim(), description, changes: true, run }
}

function activateAsShown(id: string, _: string, caller: Caller): void {
  const seen = caller.shown.get(id)
  if (hasChanged(byTypedId(caller.engine.store.read(), id), seen)) {
    throw new Error(`${id} has changed since it was shown; read it again\n${reportOn(id, caller, habitReport)}`)
  }
  caller.desk.activate(id, seen)
}

export const VERBS: Verb[] = [
  {
    name: 'list',
    usage: '[all]',
    description: 'list what waits for you and the habits of this project',
    changes: false,
    run(input, { engine, command, project, shown }) {
      const all = /^(?:--)?all$/i.test(input)
      if (!all) refuseExtra(input)
      const overview = engine.overview()
      for (const { id, habit, scope } of overview.rows) shown.set(id, { habit, scope })
      return listReport(overview, command, project, all)
    },
  },
  {
    name: 'show',
    usage: '<id>',
    description: 'show a habit with its evidence and history',
    changes: false,
    run: (input, caller) => reportOn(idIn(input, caller), caller, detailReport),
  },
  onHabit('confirm', '', 'pass the first gate', (id, _, { desk }) => desk.confirm(id)),
  onHabit('activate', '', 'pass the second gate, or end a pause', activateAsShown),
  onHabit('edit', '<text>', 'reword a habit; this reopens the second gate', (id, text, { desk }) =>
    desk.edit(id, unquoted(text)),
  ),
  onHabit('pause', '', 'stop sending a habit for now', (id, _, { desk }) => desk.pause(id)),
  onHabit('discard', '', 'drop a habit; it is never proposed again', (id, _, { desk }) => desk.discard(id)),
  onHabit(
    'scope',
    '<project|global>',
    'keep a habit to this project, or use it in all',
    (id, word, { desk, project }) => {
      const scope = SCOPES.find(each => each === word.toLowerCase())
      if (!scope) throw new Error('the scope is project or global')
      return desk.setScope(id, scope, project)
    },
  ),
  {
    name: 'add',
    usage: '[--global] <text>',
    description: 'add a rule of your own; this passes the first gate',
    changes: true,
    run(input, caller) {
      const text = input.replace(/^--global(?:\s|$)|\s--global$/, '')
      const { id } = caller.desk.add(unquoted(text.trim()), text === input ? 'project' : 'global', caller.project)
      return reportOn(id, caller, habitReport)
    },
  },
  {
    name: 'status',
    usage: '',
    description: 'show waiting signals, the last judge call and tokens spent',
    changes: false,
    run(input, { engine, notices }) {
      refuseExtra(input)
      return statusReport(engine.overview(), engine.store.file, notices)
    },
  },
]
