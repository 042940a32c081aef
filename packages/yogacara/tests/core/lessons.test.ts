import { expect, test } from 'vitest'
import {
  coreSession,
  DAY,
  edit,
  fails,
  passes,
  ran,
  read,
  repeated,
  result,
  turnEnd,
  user,
} from '../kit/core-session.ts'

const threeFailures = repeated(3, () => fails())
const missing = repeated(3, () => ran('python repro.py', 'NameError: x', 1))

test.each([
  [
    [...threeFailures, edit('a.py'), read('b.py'), passes()],
    /^`pytest -q` kept failing \(.*1 == 2\); it passed after editing a\.py$/,
  ],
  [
    [...threeFailures, edit('b.py'), fails(), ran('pip install six'), passes()],
    /passed after running `pip install six`$/,
  ],
  [[...threeFailures, passes()], /nothing changed/],
  [[...threeFailures, ran('DB=x pytest -q', '3 passed')], /passed as `DB=x pytest -q`$/],
  [[...threeFailures, ran('pip install six && pytest -q', '3 passed')], /passed as `pip install six && pytest -q`$/],
  [[...repeated(3, () => ran('cd web && pytest -q', '1 failed', 1)), passes()], /as `pytest -q` instead of `cd web/],
  [[...threeFailures, result('bash', { command: 'pytest -q', workdir: 'web' })], /passed with other arguments$/],
  [[...threeFailures, ran('docker compose up -d db && sleep 5'), passes()], /after running `docker compose up -d db`$/],
  [
    [...threeFailures, result('bash', { command: 'redis-server' }, { job: { id: 'j', running: true } }), passes()],
    /after running `redis-server`$/,
  ],
  [[...threeFailures, user('I started the database'), passes()], /after a message from the user$/],
  [[fails(), edit('a.py'), passes()], undefined],
  [[...threeFailures, ran('pytest -q other.py', '1 passed')], undefined],
  [[...missing, edit('repro.py'), ran('python repro.py', 'ok')], undefined],
])('what a fix records, case %#', (events, lesson) => {
  const session = coreSession()
  session.play(events)
  const held = session.deps.storehouse.lessonsFor(['pytest', 'python']).map(seed => seed.lesson?.text)
  expect(held).toEqual(lesson ? [expect.stringMatching(lesson)] : [])
})

test('with the chat unobserved, a new turn stands for a message from the user', () => {
  const session = coreSession({ observeChat: false })
  const nextTurn = [turnEnd, { kind: 'turn-start', turn: 2 }]
  expect(session.play(...repeated(4, () => [...nextTurn, ran('git status', 'clean')])).warnings).toEqual([])
  session.play(threeFailures, nextTurn, passes())
  expect(session.deps.storehouse.find('bash:pytest')?.lesson?.text).toMatch(/after a message from the user$/)
})

test("a fix does not replace the agent's own note", () => {
  const session = coreSession()
  session.appraise({ situation: 'bash:pytest', note: 'start the database' })
  session.play(threeFailures, edit('a.py'), passes())
  expect(session.deps.storehouse.find('bash:pytest')?.lesson?.text).toBe('start the database')
})

test.each([
  ['bash:pytest', ran('cd app && python -m pytest -q x.py', '1 passed'), true],
  ['pytest -q', passes(), true],
  ['bash:pytest-x.py', ran('pytest -q x.py', '1 passed'), true],
  ['bash:git-push', ran('git status'), false],
  ['make sure the cache is warm', ran('make'), false],
  ['src/app.ts', edit('src/app.ts'), true],
  ['edit:src/app.ts', read('/project/src/app.ts'), true],
  ['edit:src/app.ts', ran('cat src/app.ts', 'export {}'), true],
  ['edit:src/app.ts', read('lib/app.ts'), false],
  ['read:文档/设计.md', read('文档/设计.md'), true],
  ['read:文档/设计.md', read('文档/部署.md'), false],
  ['bash:npm-test', user('Please run npm test first'), true],
  ['bash:make', user('Please make it faster'), false],
  ['bash:make', user('Why does `make` fail?'), true],
  ['review:命名', user('帮我统一一下命名风格'), true],
])('a lesson on "%s", case %#', (situation, event, comesBack) => {
  const earlier = coreSession()
  earlier.appraise({ situation, note: 'the lesson' })
  expect(earlier.next().play(event).block.includes('the lesson')).toBe(comesBack)
})

test('a lesson is told once a session, and again after a fresh failure or a compaction', () => {
  const session = coreSession()
  session.appraise({ situation: 'bash:pytest', note: 'the lesson' })
  let file = 0
  const isShownAfter = (...events) => {
    const shown = session.play(...events).block !== ''
    expect(session.play(repeated(6, () => read(`f${file++}.py`))).block).toBe('')
    return shown
  }
  expect(isShownAfter(passes())).toBe(true)
  expect(isShownAfter(edit('a.py'), passes())).toBe(false)
  expect(isShownAfter(edit('b.py'), fails())).toBe(true)
  expect(isShownAfter({ kind: 'compaction' }, edit('c.py'), passes())).toBe(true)
})

test('a lesson that has faded stays out until its situation has revived it', () => {
  const session = coreSession()
  session.appraise({ situation: 'bash:pytest', note: 'the lesson' })
  session.now += 365 * DAY
  expect(session.play(passes()).block).toBe('')
  expect(session.play(passes()).block).toContain('the lesson')
})
