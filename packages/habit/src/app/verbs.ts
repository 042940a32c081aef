// The verbs of `/habit` and `dsh-habit`.
import { joined, PhraseError, type Text } from '@dsh-mind/shared/messages/phrase'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { maskNotice } from '@dsh-mind/shared/secrets/mask'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { moveVerb } from '@dsh-mind/shared/verbs/move-verb'
import { unquoted } from '@dsh-mind/shared/verbs/typed-input'
import type { Verb, VerbTable } from '@dsh-mind/shared/verbs/verb'
import type { Overview } from '../core/overview.ts'
import { judgeLines, listReport, statusReport } from '../core/report.ts'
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
import { fault } from '../messages/faults.ts'
import { say } from '../messages/replies.ts'
import { about } from '../messages/verbs.ts'

/** Has the judge work now, and says what came of it. */
async function judgeAndReport(request: Request, before: Overview): Promise<Text> {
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
    const note = earlier.has(id) && !retireProposed && say.moreEvidence()
    reports.push(reportOn(id, request, [note]), ...(await leftoverLines(id, request)))
  }
  const wasAsked = after.judge.last?.at !== before.judge.last?.at
  if (wasAsked && !after.judge.last?.problem)
    return reports.length > 0 ? joined(reports) : say.foundNothing({ command: request.command })
  const waiting = wasAsked ? say.noVerdict() : say.notAsked()
  return joined([after.judge.next ? waiting : say.nothingDue(), ...judgeLines(after, request)])
}

const VERBS: Verb<Caller>[] = [
  {
    name: 'list',
    usage: '[all]',
    description: about.list(),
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
    description: about.add(),
    takesText: true,
    userOnly: true,
    run({ text }, caller, origin) {
      const request = requestOf(caller, origin)
      // Inside the text it is a word of the rule, as in `never npm install --global anything`.
      const rule = text.replace(/^--global(?:\s|$)|\s--global$/, '')
      const { id, isDuplicate } = request.actions.add(unquoted(rule.trim()), rule === text ? 'project' : 'global')
      return reportOn(id, request, [isDuplicate && say.duplicate(), maskNotice(rule)])
    },
  },
  {
    name: 'learn',
    description: about.learn(),
    only: 'command',
    run(_, caller, origin) {
      const request = requestOf(caller, origin)
      const { options, running } = request.actions
      if (options.maxCallsPerDay === 0) throw new PhraseError(fault.judgeOff())
      const before = request.actions.overview()
      if (origin.session) running?.requestLast(origin.session)
      return judgeAndReport(request, before)
    },
  },
  {
    name: 'retry',
    description: about.retry(),
    userOnly: true,
    async run(_, caller, origin) {
      const request = requestOf(caller, origin)
      if (request.actions.running) return judgeAndReport(request, request.actions.overview())
      await request.actions.retry()
      return say.retryLater()
    },
  },
  {
    name: 'status',
    description: about.status(),
    run(_, caller, origin) {
      const request = requestOf(caller, origin)
      const { actions } = request
      return statusReport(actions.overview(), request, actions.store.file, actions.notices(origin.language))
    },
  },
  moveVerb(about.habits(), ({ from, to }, { actions }, origin) => {
    const { habits, signals } = actions.move(from, to)
    if (habits + signals === 0)
      throw new PhraseError(fault.nothingToMove({ place: oneLine(from[0]), command: origin.command }))
    return say.moved({ habits, signals, from: oneLine(from[0]), to: oneLine(to) })
  }),
  {
    name: 'scan',
    usage: '[logs...]',
    description: about.scan(),
    only: 'bin',
    userOnly: true,
    // Loaded late, so that dsh does not load the log reader.
    run: async ({ words }, { actions }, origin) => (await import('./scan.ts')).scan(actions, words, origin),
  },
  {
    name: 'export',
    description: about.export(),
    only: 'bin',
    userOnly: true,
    run: (_, { actions }, origin) => exportHabits(actions, projectOf(origin.folder()), checkoutOf(origin.folder())),
  },
]

export const VERB_TABLE: VerbTable<Caller> = {
  command: 'habit',
  bin: 'dsh-habit',
  description: about.habit(),
  defaultVerb: 'list',
  verbs: VERBS,
}
