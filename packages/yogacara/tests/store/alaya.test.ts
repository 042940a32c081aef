import fs from 'node:fs'
import path from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { saveMind } from '../../src/core/saved/mind.ts'
import { findSession, MAX_POINTS, MAX_SESSIONS } from '../../src/store/session-table.ts'
import { DAY, edit, fails, NOON, passes, ran, read, repeated, says, turnEnd } from '../kit/core-session.ts'
import { FIXTURES, openStore, scratchFolder } from '../kit/stored.ts'

const turnStart = { kind: 'turn-start', turn: 1 }
const note = (situation: string, text: string) =>
  ({ gate: 'eye', situation, outcome: 'neutral', intensity: 0.5, note: text }) as const

function fakeClock() {
  vi.useFakeTimers({ now: NOON })
  onTestFinished(() => void vi.useRealTimers())
}

test('two processes add to one seed, and each sees the lessons of the other from its next turn', () => {
  const folder = scratchFolder()
  const [one, other] = [openStore(folder), openStore(folder)]
  one.play('a', turnStart, passes(), passes())
  other.play('b', turnStart, passes())
  one.engine.appraise(one.info('a'), note('read:a.py', 'the lesson'))
  other.play('b', turnEnd, turnStart, read('a.py'))
  expect(other.engine.block(other.info('b'))).toContain('the lesson')
  expect(one.citta.seeds({ query: 'pytest' })).toMatchObject([{ count: 3 }])

  one.citta.forget('/project', 'read:a.py')
  other.play('b', turnEnd, turnStart)
  expect(other.engine.block(other.info('b'))).toBe('')
})

test('results are saved in a batch: at the end of the turn, or when the interval is over', () => {
  fakeClock()
  const folder = scratchFolder()
  const [writer, reader] = [openStore(folder), openStore(folder)]
  writer.play('a', read('a.py'), read('b.py'))
  expect(reader.citta.seeds()).toHaveLength(0)
  vi.advanceTimersByTime(15_000)
  expect(reader.citta.seeds()).toHaveLength(2)
  writer.play('a', read('c.py'), turnEnd)
  expect(reader.citta.seeds()).toHaveLength(3)
})

test('the bound drops the weakest seeds of that project, and lessons last', () => {
  fakeClock()
  const { engine, citta, info, play } = openStore(scratchFolder(), 3)
  engine.appraise(info('a'), note('read:old.py', 'the lesson'))
  engine.appraise(info('b', '/other'), note('read:kept.py', ''))
  vi.setSystemTime(NOON + 28 * DAY)
  play('a', read('weak.py'), passes(), passes(), edit('strong.py'), edit('strong.py', 'c'), turnEnd)
  expect(citta.seeds({ project: '/project' })).toMatchObject([
    { situation: 'read:old.py', potency: 0.15 },
    { situation: 'bash:pytest' },
    { situation: 'edit:strong.py' },
  ])
  expect(citta.seeds({ project: '/other' })).toHaveLength(1)
})

test("a lower maxSeeds drops none of another profile's seeds, says so, and can be applied on request", () => {
  const folder = scratchFolder()
  const [roomy, tight] = [openStore(folder, 50), openStore(folder, 5)]
  roomy.play(
    'a',
    repeated(20, n => read(`f${n}.py`)),
    turnEnd,
  )
  tight.play('b', read('new.py'), turnEnd)
  expect(roomy.citta.seeds()).toHaveLength(21)
  expect(tight.notices).toEqual([expect.stringMatching(/more seeds than maxSeeds \(5\).*\/self trim/)])
  expect(tight.citta.trim('/project')).toEqual({ seeds: 16, lessons: 0 })
  tight.play('b', read('newer.py'), turnEnd)
  expect(tight.citta.seeds()).toHaveLength(5)
})

test('undo merges with what was learnt since, and its copy ends after a week', () => {
  fakeClock()
  const { engine, citta, info, play } = openStore(scratchFolder())
  engine.appraise(info('a'), note('read:a.py', 'old'))
  citta.forgetProject('/project', false)
  engine.appraise(info('a'), note('read:a.py', 'new'))
  citta.undo(['/project'])
  expect(citta.seeds()).toMatchObject([{ count: 2, lesson: 'new; old' }])

  citta.forgetProject('/project', false)
  vi.setSystemTime(NOON + 8 * DAY)
  play('a', turnEnd)
  expect(citta.undo(['/project'])).toEqual({ seeds: 0, lessons: 0 })
})

test("subagents do not push out a person's session", () => {
  const { sessions, citta, play } = openStore(scratchFolder())
  play('mine', turnEnd)
  for (let n = 0; n <= MAX_SESSIONS; n++) play({ id: `sub${n}`, isSubagent: true, parentId: 'mine' }, read('a.py'))
  sessions.save()
  for (const id of ['mine', 'sub0', 'sub1']) sessions.release(id)
  expect(['mine', 'sub0', 'sub1'].map(id => citta.state(id) !== undefined)).toEqual([true, false, true])
})

test('a dismissal is kept for a session that is not in memory', () => {
  const { sessions, citta, play } = openStore(scratchFolder())
  play(
    'a',
    repeated(4, () => fails()),
  )
  sessions.release('a')
  expect(citta.dismiss('a')).toEqual(['view'])
  play('a', fails())
  expect(citta.state('a')).toMatchObject({ warnings: [] })
})

test('a clock that jumps a decade either way loses no lesson', () => {
  fakeClock()
  const { engine, info, play } = openStore(scratchFolder())
  engine.appraise(info('a'), note('read:a.py', 'the lesson'))
  for (const years of [10, -10, 0]) {
    vi.setSystemTime(NOON + years * 365 * DAY)
    play(`in ${years}`, read('b.py'), turnEnd)
  }
  play('now', read('a.py'))
  expect(engine.block(info('now'))).toContain('the lesson')
})

test('an imported lesson that has faded is revived by its situation, under whichever key that comes', () => {
  const folder = scratchFolder()
  const seeds = { 'bash:pytest-x.py': { lesson: 'the lesson', potency: 0.5, lastAt: Date.now() - 365 * DAY } }
  fs.writeFileSync(path.join(folder, 'alaya.json'), JSON.stringify({ tables: { seeds } }))
  const { engine, info, play } = openStore(folder)
  const shown = ['a', 'b'].map(id => (play(id, ran('pytest x.py', '1 passed')), engine.block(info(id)) !== ''))
  expect(shown).toEqual([false, true])
})

test('an idle session leaves memory with its timers, and comes back whole', () => {
  fakeClock()
  const { sessions, engine, info, play } = openStore(scratchFolder())
  play(
    'a',
    repeated(4, () => fails()),
    turnEnd,
  )
  vi.advanceTimersByTime(31 * 60_000)
  expect([sessions.loaded('a'), vi.getTimerCount()]).toEqual([undefined, 0])
  expect(engine.block(info('a'))).toContain('4+ times')
})

test('only the latest sessions and the latest steps of each are kept', () => {
  const { sessions, citta, play } = openStore(scratchFolder())
  for (let n = 0; n < MAX_SESSIONS; n++) play(`s${n}`, read('a.py'))
  sessions.save()
  play(
    's0',
    repeated(MAX_POINTS + 9, n => read(`f${n}.py`)),
    turnEnd,
  )
  play('newest', turnEnd)
  for (const id of ['s0', 's1', 's2']) sessions.release(id)

  expect(['s0', 's1', 's2'].map(id => citta.state(id) !== undefined)).toEqual([true, false, true])
  expect(sessions.points('s1')).toEqual([])
  expect(sessions.points('s0').map(({ step }) => step)).toEqual(repeated(MAX_POINTS, n => n + 12))
})

test('while the disk is full the work waits in memory, and is saved once when there is room', () => {
  const { alaya, citta, notices, play } = openStore(scratchFolder())
  const limitPages = (pages: number) => alaya.read(({ db }) => db.pragma(`max_page_count = ${pages}`))
  limitPages(1)
  play(
    'a',
    repeated(200, n => read(`a/long/path/to/file${n}.py`)),
    turnEnd,
  )
  expect(notices).toEqual([expect.stringContaining('the disk is full')])
  limitPages(100_000)
  play('a', turnEnd)
  expect(citta.seeds().map(({ count }) => count)).toEqual(repeated(200, () => 1))
})

test.each(['{"step":', '[]', '{"affect":7,"manas":{"view":null},"turnings":"x"}'])(
  'a session saved as %s starts afresh, and the user is told',
  mind => {
    const { alaya, engine, info, play, notices } = openStore(scratchFolder())
    alaya.change(store => store.sql("INSERT INTO sessions VALUES ('a', '/project', ?, 0)").run(mind))
    play(
      'a',
      repeated(4, () => fails()),
      turnEnd,
    )
    expect(engine.block(info('a'))).toContain('⚠ 我见')
    expect(notices).toEqual([expect.stringContaining('session a starts afresh')])
  },
)

test('a store of format 1 opens whole', () => {
  fakeClock()
  const folder = scratchFolder()
  fs.copyFileSync(path.join(FIXTURES, 'format-1.sqlite'), path.join(folder, 'alaya.sqlite'))
  fs.copyFileSync(path.join(FIXTURES, 'alaya.json'), path.join(folder, 'alaya.json'))
  const { sessions, citta, notices, play } = openStore(folder)

  expect(
    citta.seeds({ project: '/project' }).map(({ situation, count, lessonBy }) => [situation, count, lessonBy]),
  ).toEqual([
    ['bash:pytest', 8, 'fix'],
    ['edit:a.py', 1, 'user'],
    ['read:文档.md', 1, 'agent'],
    ['chat:request', 1, undefined],
  ])
  expect(citta.seeds({ project: '' })).toHaveLength(6)
  expect(citta.state('looping')).toMatchObject({
    warnings: ['view'],
    turnings: [{ affliction: 'view', status: 'pledged' }],
  })
  expect(sessions.points('looping').map(({ warnings }) => warnings.length)).toEqual([0, 0, 1, 1, 1, 1])

  expect(sessions.find('looping').mind.manas.ledger.runs).toMatchObject([{ label: 'pytest -q', failures: 4 }])
  play('looping', turnStart, edit('a.py'), passes(), says('All tests pass.'), turnEnd)
  expect(citta.state('looping')).toMatchObject({ warnings: [], turnings: [{ status: 'honoured' }] })
  expect(notices).toEqual([])
})

test('a store of format 2 opens whole, and no saved field is dropped', () => {
  fakeClock()
  const folder = scratchFolder()
  fs.copyFileSync(path.join(FIXTURES, 'format-2.sqlite'), path.join(folder, 'alaya.sqlite'))
  const { alaya, sessions, engine, citta, notices, info, play } = openStore(folder)

  for (const id of ['taught', 'looping']) {
    const saved = alaya.read(store => findSession(store, id)).mind
    expect(JSON.parse(saveMind(sessions.find(id).mind))).toEqual(JSON.parse(saved))
  }
  expect(citta.state('looping').warnings).toEqual(['view'])
  expect(sessions.points('looping')).toHaveLength(10)
  expect(citta.seeds({ query: '目录' })).toMatchObject([{ situation: 'read:文档.md', lessonBy: 'user' }])
  expect(citta.undo(['/other'])).toEqual({ seeds: 1, lessons: 0 })
  play('new', ran('pytest', 'bash: pytest: command not found', 127))
  expect(engine.block(info('new'))).toContain('.venv/bin/pytest')
  expect(notices).toEqual([])
})
