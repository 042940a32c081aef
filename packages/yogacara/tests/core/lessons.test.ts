import { expect, test } from 'vitest'
import { coreSession, DAY, edit, fails, passes, ran, read, repeated, result, user } from '../kit/core-session.ts'

const threeFailures = repeated(3, () => fails())
const notFound = (line = 'pytest -q') => ran(line, `bash: line 1: ${line.split(' ')[0]}: command not found`, 127)
const noModule = (line = 'pytest -q') => ran(line, "E   ModuleNotFoundError: No module named 'six'\n1 error", 2)
const noVariable = (line = 'pytest -q') => ran(line, "E   KeyError: 'DATABASE_URL'\n1 failed", 1)
const refused = () => ran('pytest -q', 'E   Error: connect ECONNREFUSED 127.0.0.1:5432\n1 failed', 1)
const works = (line: string) => ran(line, '3 passed')
const inPowerShell = (command: string, output = '', exitCode = 0) => result('pwsh', { command }, { output, exitCode })

function lessonsOf(...events) {
  const session = coreSession()
  session.play(...events)
  return session.deps.storehouse.lessonsFor(['pytest', 'python', 'npm', 'sed']).map(seed => seed.lesson?.text)
}

test.each([
  [
    'did not find the program `pytest`; it worked as `.venv/bin/pytest -q`',
    [notFound(), ran('ls .venv/bin'), works('.venv/bin/pytest -q 2>&1 | tail -5')],
  ],
  [
    'it worked as `uv run pytest`',
    [notFound(), ran('uv run pytest', '1 failed', 1), edit('a.py'), works('uv run pytest')],
  ],
  [
    'it worked as `python3 tools/gen.py`',
    [notFound('python tools/gen.py'), ran('cat tools/gen.py'), ran('python3 tools/gen.py')],
  ],
  [
    'it worked as `npm ci && npm test`',
    [ran('npm test', 'sh: 1: vitest: not found', 127), works('npm ci && npm test')],
  ],
  ['it worked as `source .venv/bin/activate && pytest`', [notFound(), works('source .venv/bin/activate && pytest')]],
  [
    'it worked as `.\\.venv\\Scripts\\python.exe -m pytest`',
    [
      inPowerShell('pytest', "The term 'pytest' is not recognized as a name of a cmdlet", 1),
      inPowerShell('.\\.venv\\Scripts\\python.exe -m pytest', '3 passed'),
    ],
  ],
  ['it worked as `pnpm test`', [notFound('npm test'), works('pnpm test')]],
  [
    'the module `six`; it worked after running `pip install six`',
    [noModule(), ran('pip list'), ran('pip install six'), passes()],
  ],
  [
    '`DATABASE_URL`; it worked as `DATABASE_URL=sqlite:// pytest -q`',
    [noVariable(), works('DATABASE_URL=sqlite:// pytest -q')],
  ],
  ['it worked after editing .env', [noVariable(), ran('cp .env.example .env'), passes()]],
  [
    'it worked after running `docker compose up -d db',
    [refused(), ran('docker ps'), ran('docker compose up -d db && sleep 5'), fails(), edit('a.py'), passes()],
  ],
  [
    'it worked after running `redis-server`',
    [refused(), result('bash', { command: 'redis-server' }, { job: { id: 'j', running: true } }), passes()],
  ],
  [
    '`pytest` and needed the variable `DATABASE_URL`',
    [notFound(), noVariable('.venv/bin/pytest'), works('DATABASE_URL=x .venv/bin/pytest')],
  ],
  [
    'it worked as `Get-Content a.md',
    [
      inPowerShell('sed -n 1,9p a.md', "sed: The term 'sed' is not recognized as a name of a cmdlet", 1),
      inPowerShell('Get-Content a.md', '# A'),
    ],
  ],
  [
    'was run in the wrong folder; it worked as `cd web && npm test`',
    [ran('npm test', 'npm error enoent Could not read package.json', 254), works('cd /project/web && npm test')],
  ],
  ['it passed after running `npx prisma generate`', [fails(), ran('npx prisma generate'), passes()]],
  [
    'kept failing (E AssertionError: assert 1 == 2); it passed after editing a.py',
    [threeFailures, edit('a.py'), read('b.py'), passes()],
  ],
])('learns "%s"', (text, events) => {
  expect(lessonsOf(...events)).toEqual([expect.stringContaining(text)])
})

test.each([
  ['a quick fix', [fails(), edit('a.py'), passes()]],
  ['a rerun', [threeFailures, passes()]],
  ['a pass of another file', [threeFailures, edit('a.py'), ran('pytest -q other.py', '1 passed')]],
  ['a changed test', [threeFailures, edit('tests/test_a.py'), passes()]],
  [
    'a script that was edited until it ran',
    [repeated(3, () => ran('python repro.py', 'NameError: x', 1)), edit('repro.py'), ran('python repro.py')],
  ],
  ['something that the user did', [refused(), user('I started the database'), passes()]],
  ['a module that had yet to be written', [noModule(), edit('six.py'), ran('npm install'), passes()]],
  ['a cure that never passed', [notFound(), ran('.venv/bin/pytest', '1 failed', 1)]],
  ['a narrower run', [refused(), works('cd unit && pytest -q')]],
  ['an inline script', [noModule('python -c "import six"'), ran('.venv/bin/python -c "print(1)"')]],
  ['an edit in the line', [noModule(), works('sed -i 1d a.py && pytest -q')]],
  ['a version check', [notFound(), ran('.venv/bin/pytest --version', 'pytest 8')]],
  ['another command', [notFound('python a.py'), ran('chmod +x a.py'), ran('ls')]],
  ['a comparison with the old code', [fails(), ran('git stash'), passes()]],
])('learns nothing from %s', (_, events) => {
  expect(lessonsOf(...events)).toEqual([])
})

test.each([
  ['a bug', [threeFailures, edit('a.py'), passes()], fails(), fails('no such table')],
  ['a missing program', [notFound(), works('.venv/bin/pytest')], notFound('pytest tests/b.py'), fails()],
])('the fix of %s comes back with its failure alone, once, and leaves with a pass', (_, history, same, other) => {
  const first = coreSession()
  first.play(...history)
  const shows = (session, ...events) => /it (?:passed|worked)/.test(session.play(...events).block)
  expect(shows(first.next(), user('Run `pytest` please'), passes())).toBe(false)
  expect(
    shows(
      first.next(),
      repeated(5, () => other),
    ),
  ).toBe(false)
  const later = first.next()
  expect([same, passes(), same].map(event => shows(later, event))).toEqual([true, false, false])
})

test('what one command needs adds up over sessions, and the fix of a bug does not replace it', () => {
  const session = coreSession()
  session.play(notFound(), works('.venv/bin/pytest'))
  session.next().play(noVariable('.venv/bin/pytest'), works('DATABASE_URL=x .venv/bin/pytest'))
  session.next().play(threeFailures, edit('a.py'), passes())
  for (const failure of [notFound(), noVariable()])
    expect(session.next().play(failure).block).toMatch(/DATABASE_URL=x .*the program `pytest`/)
})

test('a fix of format 1 comes back when the output holds the error that it quotes', () => {
  const session = coreSession()
  const text = '`pytest -q` kept failing (E AssertionError: assert 1 == 2); it passed after editing a.py'
  session.deps.storehouse.imprint({
    situation: 'bash:pytest',
    valence: 0,
    force: 0,
    at: session.now,
    lesson: { text, author: 'fix' },
  })
  const shown = [passes(), fails('other'), fails()].map(event => session.next().play(event).block.includes(text))
  expect(shown).toEqual([false, false, true])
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
