import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createActMemory } from '../../src/core/calls/read-act.ts'
import { covers } from '../../src/core/calls/scope.ts'
import { createLedger, freshRuns, recordAct } from '../../src/core/ledger.ts'
import { actOf, bash, edit } from './calls/calls.ts'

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
