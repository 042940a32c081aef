// The verbs of `/habit` and `dsh-habit`.
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import type { Overview } from '../core/overview.ts'
import { joinLines, judgeLines, listReport, statusReport } from '../core/report.ts'
import { counted } from '../core/texts.ts'
import { exportHabits } from './export.ts'
import {
  type Caller,
  HABIT_VERBS,
  leftoverLines,
  noteShown,
  refuseExtra,
  reportOn,
  type Request,
  requestOf,
} from './habit-verbs.ts'

/** Has the judge work now, and says what came of it. */
async function judgeAndReport(request: Request, before: Overview): Promise<string> {
  const { actions } = request
  await actions.retry()
  const after = actions.overview()
  const earlier = new Map(before.rows.map(row => [row.id, row]))
  const touched = after.rows.filter(({ id, evidenceCount, retireEvidence }) => {
    const was = earlier.get(id)
    return !was || was.evidenceCount !== evidenceCount || was.retireEvidence !== retireEvidence
  })
  const reports = []
  for (const { id, retireProposed } of touched) {
    const note = earlier.has(id) && !retireProposed && 'You already have this habit; it got more evidence.'
    reports.push(reportOn(id, request, [note]), ...(await leftoverLines(id, request)))
  }
  const hasAnswered = after.judge.last?.at !== before.judge.last?.at && !after.judge.last?.problem
  if (hasAnswered)
    return joinLines(reports) || `The judge found no new habit. To add one yourself: ${request.command} add <rule>`
  const isWaiting = after.judge.next !== undefined
  return joinLines([
    isWaiting ? 'The judge gave no verdict; the evidence is kept.' : 'Nothing waits for a judge call.',
    ...judgeLines(after, request),
  ])
}

const VERBS: Verb<Caller>[] = [
  {
    name: 'list',
    usage: '[all]',
    description: 'list what waits for you and the habits of this project',
    takesText: true,
    run({ text }, caller, origin) {
      const all = /^(?:--)?all$/i.test(text)
      if (!all) refuseExtra(text)
      const request = requestOf(caller, origin)
      const overview = request.actions.overview()
      for (const row of overview.rows) noteShown(caller, row)
      return listReport(overview, request, all)
    },
  },
  ...HABIT_VERBS,
  {
    name: 'add',
    usage: '<text> [--global]',
    description: 'add a rule of your own, with --global for all projects; this passes the first gate',
    takesText: true,
    userOnly: true,
    run({ text }, caller, origin) {
      const request = requestOf(caller, origin)
      // Inside the text it is a word of the rule, as in `never npm install --global anything`.
      const rule = text.replace(/^--global(?:\s|$)|\s--global$/, '')
      const { id, isDuplicate } = request.actions.add(unquoted(rule.trim()), rule === text ? 'project' : 'global')
      return reportOn(id, request, [
        isDuplicate && 'You already have this rule, so no duplicate was added.',
        maskNotice(rule),
      ])
    },
  },
  {
    name: 'learn',
    description: 'send your last message to the judge now',
    only: 'command',
    run(_, caller, origin) {
      const request = requestOf(caller, origin)
      const { options, running } = request.actions
      if (options.maxCallsPerDay === 0) throw new Error('the judge is off (maxCallsPerDay: 0); use /habit add <rule>')
      const before = request.actions.overview()
      if (origin.session) running?.requestLast(origin.session)
      return judgeAndReport(request, before)
    },
  },
  {
    name: 'retry',
    description: 'try a failed judge call again now',
    userOnly: true,
    async run(_, caller, origin) {
      const request = requestOf(caller, origin)
      if (request.actions.running) return judgeAndReport(request, request.actions.overview())
      await request.actions.retry()
      return 'dsh calls the judge for what is due when it starts, or when its next turn ends.'
    },
  },
  {
    name: 'status',
    description: 'show waiting signals, the last and next judge call, and tokens spent',
    run(_, caller, origin) {
      const request = requestOf(caller, origin)
      const { actions } = request
      return statusReport(actions.overview(), request, actions.store.file, actions.notices())
    },
  },
  moveVerb('habits', ({ from, to }, { actions }, origin) => {
    const { habits, signals } = actions.move(from, to)
    if (habits + signals === 0)
      throw new Error(oneLine(`nothing is stored for ${from[0]}; ${origin.command} list all shows the paths`))
    return oneLine(`Moved ${counted(habits, 'habit')} and ${counted(signals, 'signal')} from ${from[0]} to ${to}.`)
  }),
  {
    name: 'scan',
    usage: '[logs...]',
    description: "queue past corrections from log files, folders or zips (default: all of this dsh home's)",
    only: 'bin',
    userOnly: true,
    // Loaded late, so that dsh does not load the log reader.
    run: async ({ words }, { actions }, origin) => (await import('./scan.ts')).scan(actions, words, origin),
  },
  {
    name: 'export',
    description: "write the project's active habits to this checkout's AGENTS.md",
    only: 'bin',
    userOnly: true,
    run: (_, { actions }, origin) => exportHabits(actions, projectOf(origin.folder()), checkoutOf(origin.folder())),
  },
]

export const VERB_TABLE: VerbTable<Caller> = {
  command: 'habit',
  bin: 'dsh-habit',
  description: 'Review and manage the habits learnt from your corrections',
  defaultVerb: 'list',
  verbs: VERBS,
}
