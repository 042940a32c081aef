import { replay, type ReplayEntry } from '../packages/yogacara/src/core/replay.ts'
import { dataFolder, type Measure, percent, report } from './kit/report.ts'
import { measureCost } from './trajectories/cost.ts'
import { reminds } from './trajectories/repeat-reminder.ts'
import { measureReplies } from './trajectories/replies.ts'
import { isSetAside, readRuns, type Run } from './trajectories/runs.ts'
import { sessionOf } from './trajectories/session.ts'

const TITLE = 'yogacara on recorded agent runs'

interface Replayed extends Run {
  timeline: ReplayEntry[]
}

type Test = (run: Replayed) => boolean

interface Share {
  part: number
  whole: number
}

const shareOf = <Item>(items: Item[], test: (item: Item) => boolean): Share => ({
  part: items.filter(test).length,
  whole: items.length,
})

const counted = ({ part, whole }: Share): string => `${part}/${whole}`

const isStuck: Test = ({ labels }) => labels?.stuck === true
const isUnverified: Test = ({ labels }) => labels?.unverifiedClaim === true
const warnsOfView: Test = ({ timeline }) => timeline.some(({ warnings }) => warnings.includes('view'))
const endsInIgnorance: Test = ({ timeline }) => timeline.at(-1)?.warnings.includes('ignorance') === true
const isReminded: Test = ({ steps }) => reminds(steps)

function accuracy(runs: Replayed[], fires: Test, isTrue: Test): [precision: Share, recall: Share] {
  return [shareOf(runs.filter(fires), isTrue), shareOf(runs.filter(isTrue), fires)]
}

function score(runs: Replayed[]): Record<'stuck' | 'reminder' | 'claims' | 'healthy' | 'healthyReminded', Share[]> {
  const labelled = runs.filter(({ labels }) => labels)
  const handedIn = labelled.filter(({ ended }) => ended === 'finished')
  const healthy = runs.filter(run => run.resolved && !isStuck(run) && !isUnverified(run))
  const entries = healthy.flatMap(({ timeline }) => timeline)
  return {
    stuck: accuracy(labelled, warnsOfView, isStuck),
    reminder: accuracy(labelled, isReminded, isStuck),
    claims: accuracy(handedIn, endsInIgnorance, isUnverified),
    healthy: [
      shareOf(healthy, ({ timeline }) => timeline.some(({ warnings }) => warnings.length > 0)),
      shareOf(entries, ({ shown }) => shown),
    ],
    healthyReminded: [shareOf(healthy, isReminded)],
  }
}

function measure(name: string, shares: Share[], bound?: 'at least' | 'at most', limits: number[] = []): Measure {
  const value = shares.map(share => `${percent(share.part / share.whole)} (${counted(share)})`).join('; ')
  if (!bound) return { name, value }
  const met = shares.every(({ part, whole }, index) => {
    const limit = limits[index] ?? Number.NaN
    return bound === 'at least' ? part / whole >= limit : part / whole <= limit
  })
  return { name, value, target: `${bound} ${limits.map(limit => percent(limit, 0)).join('; ')}`, met }
}

function headline(runs: Replayed[]): Measure[] {
  const { stuck, reminder, claims, healthy, healthyReminded } = score(runs)
  return [
    measure('Stuck runs: precision; recall', stuck, 'at least', [0.86, 0.67]),
    measure("The same for dsh's repeat reminder", reminder),
    measure('Unverified claims: precision; recall', claims, 'at least', [0.65, 0]),
    measure('Healthy runs warned; their steps with a block', healthy, 'at most', [0.06, 0.05]),
    measure("Healthy runs that dsh's repeat reminder speaks in", healthyReminded),
  ]
}

function partOf(name: string, runs: Replayed[]): Measure {
  const { stuck, reminder, claims, healthy } = score(runs)
  const parts = Object.entries({ stuck, reminder, claims, healthy })
  return { name, value: parts.map(([part, shares]) => `${part} ${shares.map(counted).join(', ')}`).join('; ') }
}

const folder = dataFolder(TITLE)
if (folder) {
  const logged = readRuns(folder).map(run => ({ run, log: sessionOf(run) }))
  const runs = logged.map(({ run, log }) => ({ ...run, timeline: replay(log.events, log.session) }))
  report(`${TITLE} (all ${runs.length}, in-sample)`, headline(runs))

  const sources = Map.groupBy(runs, ({ source }) => source)
  report('The same counts by part', [
    partOf(
      'Tasks that the first rules were written from',
      runs.filter(run => !isSetAside(run)),
    ),
    partOf('Tasks set aside at first', runs.filter(isSetAside)),
    ...Array.from(sources, ([source, some]) => partOf(source, some)),
  ])
  report("Self-conceit on agents' replies to objections", measureReplies(folder))
  report('Cost of detection', measureCost(logged.flatMap(({ log }) => log.events)))
}
