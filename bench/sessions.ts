// Scores yogacara's warnings on real multi-turn sessions against labelled episodes.
import { dataFolder, type Measure, percent, report } from './kit/report.ts'
import { readSessions, scoreSession, type Scored } from './sessions/score.ts'

const TITLE = 'yogacara on real sessions'
/** These owners hold most of the episodes, so the figures are also given without them. */
const MAIN_OWNERS = ['loktar00', 'akinori-seri-sdcj']

/** These were not read until the rules had been scored on them once. */
const SET_ASIDE = ['Gordondalos', 'PackmindHub', 'ctgunn']

const share = (part: number, whole: number): string => `${whole ? percent(part / whole, 0) : '-'} (${part}/${whole})`

function measures(sessions: Scored[]): Measure[] {
  const onsets = sessions.flatMap(session => session.onsets)
  const episodes = sessions.flatMap(session => session.episodes)
  const steps = sessions.reduce((sum, session) => sum + session.steps, 0)
  const right = onsets.filter(({ isRight }) => isRight).length
  const found = episodes.filter(({ isFound }) => isFound).length
  const wrongRate = (1000 * (onsets.length - right)) / steps
  return [
    {
      name: 'Warnings that are right',
      value: share(right, onsets.length),
      target: 'at least 60%',
      met: right >= 0.6 * onsets.length,
    },
    {
      name: 'Wrong or useless warnings in 1,000 steps',
      value: `${wrongRate.toFixed(1)} (${onsets.length - right}/${steps})`,
      target: 'at most 1.5',
      met: wrongRate <= 1.5,
    },
    {
      name: 'Episodes found',
      value: share(found, episodes.length),
      target: 'at least 50%',
      met: found >= 0.5 * episodes.length,
    },
  ]
}

function summary(name: string, sessions: Scored[]): Measure {
  const values = measures(sessions).map(({ value }) => value)
  return { name, value: values.join('; ') }
}

const folder = dataFolder(TITLE)
if (folder) {
  const sessions = readSessions(folder).map(scoreSession)
  report(`${TITLE} (all ${sessions.length}, in-sample)`, measures(sessions))
  const others = sessions.filter(({ owner }) => !MAIN_OWNERS.includes(owner))
  const owners = Map.groupBy(sessions, ({ owner }) => owner)
  report('By owner: right; wrong in 1,000 steps; found', [
    summary('All but the two with most episodes', others),
    summary(
      'The three set aside at first',
      sessions.filter(({ owner }) => SET_ASIDE.includes(owner)),
    ),
    ...Array.from(owners, ([owner, some]) => summary(owner, some)),
  ])
  const kinds = Map.groupBy(
    sessions.flatMap(({ episodes }) => episodes),
    ({ kind }) => kind,
  )
  report(
    'Episodes found, by kind',
    Array.from(kinds, ([name, some]) => ({
      name,
      value: share(some.filter(({ isFound }) => isFound).length, some.length),
    })),
  )
}
