import { expect, test, vi } from 'vitest'
import { claimWords } from '../../../src/core/toolchains/lookup.ts'
import { TOOLCHAINS } from '../../../src/core/toolchains/table.ts'
import { actOf, bash, checksOf } from './calls.ts'

const examplesOf = vi.hoisted(() => new Map())
vi.mock('@dsh-mind/shared/rules/pattern', async original => ({
  ...(await original<object>()),
  pattern: (matcher, examples) => (examplesOf.set(matcher, [examples].flat()), matcher),
}))

const rows = Object.entries(TOOLCHAINS)

test.each(rows)('the commands of %s are what its row says', (_, { examples }) => {
  for (const [kind, line] of Object.entries(examples)) {
    expect([line, checksOf(line)[0] ?? 'none']).toEqual([line, kind])
  }
})

test.each(rows)('the lines of %s decide a piped check, whatever the other rows say', (_, row) => {
  const results = { passed: 'passed', failed: 'failed', noTests: 'never-ran', emptyPackage: 'never-ran' }
  for (const [column, result] of Object.entries(results)) {
    for (const line of row[column] ? examplesOf.get(row[column]) : []) {
      const output = column === 'passed' ? `2 checks failed, as this test wants\n${line}` : line
      expect([line, actOf(bash('make test | cat', output)).execution?.result]).toEqual([line, result])
    }
  }
})

test('a runner is a claim word, unless it is plain English', () => {
  expect(claimWords('test')).toEqual(expect.arrayContaining(['pytest', 'rspec', 'phpunit']))
  expect(claimWords('types')).not.toContain('flow')
})
