// The verbs of `/habit` and `dsh-habit`.
import { projectOf } from '@dsh-mind/shared/storage/paths'
import { firstWord, quoteTyped, unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Origin, Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import { hasChanged, type Shown } from '../core/gates.ts'
import { byTypedId } from '../core/habits.ts'
import { detailReport, habitReport, listReport, statusReport } from '../core/report.ts'
import { SCOPES } from '../core/types.ts'
import type { Actions } from './actions.ts'
import { exportHabits } from './export.ts'

export interface Caller {
  actions: Actions
  /** Each habit as this caller last saw it. */
  shown: Map<string, Shown>
}

function refuseExtra(extra: string): void {
  if (extra) throw new Error(`did not expect ${quoteTyped(extra)}`)
}

function reportOn(id: string, { actions, shown }: Caller, origin: Origin, report = habitReport): string {
  const overview = actions.overview()
  const row = overview.rows.find(each => each.id === id)
  if (!row) throw new Error(`${id} is no longer in the store`)
  shown.set(id, row)
  return report(row, overview, origin.command)
}

function idIn(word: string, { actions }: Caller, origin: Origin): string {
  if (!word) throw new Error(`give a habit's id, as ${origin.command} list shows it`)
  return byTypedId(actions.store.read(), word).id
}

/** A verb that changes one habit. `more` names what follows the id. */
const onHabit = (
  name: string,
  more: string,
  description: string,
  change: (id: string, caller: Caller, rest: string, origin: Origin) => unknown,
): Verb<Caller> => ({
  name,
  usage: `<id> ${more}`.trim(),
  description,
  takesText: true,
  userOnly: true,
  run({ text }, caller, origin) {
    const [word, rest] = firstWord(text)
    const id = idIn(word, caller, origin)
    if (!more) refuseExtra(rest)
    change(id, caller, rest, origin)
    return reportOn(id, caller, origin)
  },
})

const VERBS: Verb<Caller>[] = [
  {
    name: 'list',
    usage: '[all]',
    description: 'list what waits for you and the habits of this project',
    takesText: true,
    run({ text }, { actions, shown }, origin) {
      const all = /^(?:--)?all$/i.test(text)
      if (!all) refuseExtra(text)
      const overview = actions.overview()
      for (const row of overview.rows) shown.set(row.id, row)
      return listReport(overview, origin.command, projectOf(origin.folder()), all)
    },
  },
  {
    name: 'show',
    usage: '<id>',
    description: 'show a habit with its evidence and history',
    run: ({ text }, caller, origin) => reportOn(idIn(text, caller, origin), caller, origin, detailReport),
  },
  onHabit('confirm', '', 'pass the first gate', (id, { actions }) => actions.confirm(id)),
  onHabit('activate', '', 'pass the second gate, or end a pause', (id, caller, _, origin) => {
    const shown = caller.shown.get(id)
    if (hasChanged(byTypedId(caller.actions.store.read(), id), shown))
      throw new Error(`${id} has changed since it was shown; read it again\n${reportOn(id, caller, origin)}`)
    caller.actions.activate(id, shown)
  }),
  onHabit('edit', '<text>', 'reword a habit; this reopens the second gate', (id, { actions }, text) =>
    actions.edit(id, unquoted(text)),
  ),
  onHabit('pause', '', 'stop sending a habit for now', (id, { actions }) => actions.pause(id)),
  onHabit('discard', '', 'drop a habit; it is never proposed again', (id, { actions }) => actions.discard(id)),
  onHabit('scope', '<project|global>', 'keep a habit to this project, or use it in all', (id, caller, word, origin) => {
    const scope = SCOPES.find(each => each === word.toLowerCase())
    if (!scope) throw new Error('the scope is project or global')
    caller.actions.setScope(id, scope, projectOf(origin.folder()))
  }),
  {
    name: 'add',
    usage: '[--global] <text>',
    description: 'add a rule of your own; this passes the first gate',
    takesText: true,
    userOnly: true,
    run({ text }, caller, origin) {
      // Inside the text it is a word of the rule, as in `never npm install --global anything`.
      const rule = text.replace(/^--global(?:\s|$)|\s--global$/, '')
      const scope = rule === text ? 'project' : 'global'
      const { id } = caller.actions.add(unquoted(rule.trim()), scope, projectOf(origin.folder()))
      return reportOn(id, caller, origin)
    },
  },
  {
    name: 'status',
    description: 'show waiting signals, the last judge call and tokens spent',
    run: (_, { actions }) => statusReport(actions.overview(), actions.store.file, actions.notices()),
  },
  {
    name: 'scan',
    usage: '[logs...]',
    description: "queue the corrections of past sessions for the judge (default: all of this dsh home's)",
    only: 'bin',
    userOnly: true,
    // Loaded late, so that dsh does not load the log reader.
    run: async ({ words }, { actions }, origin) => (await import('./scan.ts')).scan(actions, words, origin),
  },
  {
    name: 'export',
    description: "write the project's active habits to its AGENTS.md",
    only: 'bin',
    userOnly: true,
    run: (_, { actions }, origin) => exportHabits(actions, projectOf(origin.folder())),
  },
]

export const VERB_TABLE: VerbTable<Caller> = {
  command: 'habit',
  bin: 'dsh-habit',
  description: 'Review and manage the habits learnt from your corrections',
  defaultVerb: 'list',
  verbs: VERBS,
}
