import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActMemory } from '../../src/core/calls/read-act.ts'
import { covers } from '../../src/core/calls/scope.ts'
import { recordAct, recordKnownChecks, recordTurnEnd } from '../../src/core/ledger-record.ts'
import { changeOfTurn, createLedger, cures, freshRuns } from '../../src/core/ledger.ts'
import { actOf, bash, edit, read, write } from './calls/calls.ts'

const scopeOf = line => actOf(bash(line), createActMemory('/app')).execution!.scope

function ledgerOf(...events) {
  const [ledger, memory] = [createLedger(), createActMemory('/app')]
  for (const event of events) recordAct(ledger, actOf(event, memory))
  return ledger
}

const fails = (line, output = '1 failed in 1s') => bash(line, output, 1)
const passes = line => bash(line, '3 passed in 1s')
const resultsOf = (...events) => ledgerOf(...events).runs.map(({ label, result }) => `${label}: ${result}`)

const WIDER = [
  ['npm test', 'node --test test/sum.test.js'],
  ['make check', 'pytest tests/test_a.py'],
  ['pytest -q', 'python -m pytest -k sums'],
  ['pytest tests/', 'pytest tests/unit'],
  ['pytest tests/test_a.py', 'cd /app/tests && pytest -x test_a.py::test_sum'],
  ['pytest -n 4', 'python test_a.py'],
  ['go test ./...', 'go test -run Sum ./cart'],
  ['go test ./cart/...', 'go test ./cart/tax'],
  ['cargo test', 'cargo test -p cart'],
  ['cargo test', 'cargo test sums'],
  ['pnpm test', 'pnpm --filter api test'],
  ['npx vitest run --config a.ts', 'npm test -- src/a.test.ts'],
  ['python manage.py test shop', 'python manage.py test shop.tests.Cart'],
  ['mvn test', 'mvn test -Dtest=CartTest'],
]

test.each(WIDER)('`%s` covers `%s`, and not the reverse', (wide, narrow) => {
  expect([covers(scopeOf(wide), scopeOf(narrow)), covers(scopeOf(narrow), scopeOf(wide))]).toEqual([true, false])
})

test.each([
  ['node --test test/b.test.js', 'node --test test/a.test.js'],
  ['pytest tests/test_a', 'pytest tests/test_ab.py'],
  ['pytest', 'npm test'],
  ['npm run build', 'npm test'],
  ['cd web && npm test', 'cd api && npm test'],
])('`%s` does not cover `%s`', (one, other) => expect(covers(scopeOf(one), scopeOf(other))).toBe(false))

test('a failure stays until a pass covers it', () => {
  expect(resultsOf(fails('pytest a.py'), passes('pytest b.py'))).toEqual(['pytest a.py: failed', 'pytest b.py: passed'])
  expect(resultsOf(fails('node --test a.test.js'), passes('npm test'))).toEqual(['npm test: passed'])
})

test('an edit to the source outdates the runs before it, and one to a comment or a document does not', () => {
  expect(freshRuns(ledgerOf(passes('pytest'), edit('a.py')))).toEqual([])
  expect(freshRuns(ledgerOf(passes('pytest'), edit('a.py', '# a', '# b'), edit('README.md')))).toHaveLength(1)
})

test('however many other commands fail, the last check is kept and the ledger stays small', async () => {
  const others = fc.array(
    fc.nat(40).map(number => `x${number}`),
    { minLength: 30, maxLength: 60 },
  )
  const keepsCheck = fc.property(others, names => {
    const { runs } = ledgerOf(passes('pytest'), ...names.map(name => fails(name, 'no')))
    expect(runs[0]?.label).toBe('pytest')
    expect(runs.length).toBeLessThan(20)
  })
  await fc.assert(keepsCheck, { seed: 1, numRuns: 20 })
})

const lastResult = (...events) => ledgerOf(...events).runs.at(-1)?.result

test.each([
  ['a rerun', [fails('pytest'), passes('pytest -q | tail')]],
  ['a rerun after a look', [fails('npm test'), read('a.js'), bash('git diff'), passes('npm test'), passes('npm test')]],
  ['another seed', [fails('SEED=1 npm test'), fails('SEED=2 npm test'), passes('SEED=3 npm test')]],
  ['a seed that is pinned', [fails('pytest'), passes('pytest -p no:randomly --randomly-seed 4')]],
  ['a loop', [bash('for i in 1 2 3; do pytest && break; done', '1 failed in 1s\n3 passed in 1s')]],
  ['a second try in the line', [bash('pytest || pytest', '1 failed in 1s\n3 passed in 1s')]],
  ["the runner's own retries", [bash('pytest --reruns 5', '3 passed, 2 rerun in 1s')]],
])('a pass by %s is flaky', (_, events) => expect(lastResult(...events)).toBe('flaky'))

test.each([
  ['an edit', [fails('pytest'), edit('a.py'), passes('pytest')]],
  ['an edit after a flaky pass', [fails('pytest'), passes('pytest'), edit('a.py'), passes('pytest')]],
  ['an install', [fails('pytest'), bash('pip install rich'), passes('pytest')]],
  ['a build', [fails('ctest'), bash('make'), passes('ctest')]],
  ['a variable', [fails('pytest'), passes('TZ=UTC pytest')]],
  ['another interpreter', [fails('pytest'), passes('.venv/bin/pytest')]],
  ['a service that came up', [fails('pytest', 'E  connection refused\n1 failed in 1s'), passes('pytest')]],
  ['a timeout', [bash('pytest', '', 124), passes('pytest')]],
  ['retries that were not needed', [passes('pytest --reruns 5')]],
])('a pass after %s is a pass', (_, events) => expect(lastResult(...events)).toBe('passed'))

test('a rerun that hides its verdict leaves the failure standing', () => {
  expect(lastResult(fails('pytest'), bash('pytest 2>&1 | head -2', 'collected 3 items'))).toBe('failed')
})

test('a failure of the old code does not undo a pass of the new', () => {
  expect(lastResult(edit('a.py'), passes('pytest'), fails('git stash && pytest; git stash pop'))).toBe('passed')
})

const CODE = 'a = 1\nb = 2\nc = 3'

test("a turn's change is its lines of the project's code", () => {
  const ledger = ledgerOf(edit('django/views/debug.py', 'a = 1', CODE), write('src/new.py', CODE), edit('src/new.py'))
  expect(changeOfTurn(ledger)).toEqual({ files: ['django/views/debug.py', 'src/new.py'], lines: 6 })
  recordTurnEnd(ledger)
  expect(changeOfTurn(ledger)).toEqual({ files: [], lines: 0 })
})

test.each([
  ['a version bump', edit('src/about.py', "__version__ = '1.2.3'", "__version__ = '1.3.0'")],
  ['a data file', write('data/prices.json', CODE)],
  ['a design file', write('designs/home.pen', CODE)],
  ['a config file', write('docker-compose.yml', CODE)],
  ['a config file in code', write('web/vite.config.ts', CODE)],
  ['a one-off script', write('scripts/rename.py', CODE)],
  ['a copy outside the project', write('/backup/app/a.py', CODE)],
  ['a copy beside the project', bash('cd ../copy && sed -i s/a/b/ a.py')],
])('%s is no such change', (_, event) => expect(changeOfTurn(ledgerOf(read('a.py'), event)).files).toEqual([]))

test('a session that is sent to work in another folder changes its code there', () => {
  expect(changeOfTurn(ledgerOf(read('/shop/src/a.py'), edit('/shop/src/a.py'))).files).toEqual(['/shop/src/a.py'])
})

test('a check is known once it has run or been named, and not when it could not run', () => {
  const ledger = ledgerOf(bash('mypy .', 'bash: mypy: command not found', 127), fails('pytest -q'))
  recordKnownChecks(ledger, 'Run `npm run lint` before you finish, and test it well.')
  expect(ledger.knownChecks).toEqual([
    { id: 'test', label: 'pytest -q' },
    { id: 'lint', label: 'npm run lint' },
  ])
})

test('a pass of the files that failed cures the failure of the suite, and a pass of another file does not', () => {
  const [failure] = ledgerOf(fails('npm test', 'ℹ fail 1\ntest at test/sum.test.js:3:1')).runs
  const isCuredBy = line => cures(actOf(passes(line), createActMemory('/app')), failure!)
  expect(['node --test test/sum.test.js', 'node --test test/b.test.js'].map(isCuredBy)).toEqual([true, false])
})
