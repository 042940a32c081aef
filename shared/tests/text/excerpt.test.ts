import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { excerpt } from '../../src/text/excerpt.ts'

const KEY = ['ghp', 'q7Zr4Lm9Xc2Vb8Nt5Kd1Hs6Wf3Jp0Ya4Ue7T'].join('_')
const keeps = fc.constantFrom('start', 'end', 'ends')

test('keeps the start, the end or both ends', () => {
  const text = `first ${'word '.repeat(5000)}last`
  expect(excerpt(text, 8)).toBe('first w…')
  expect(excerpt(text, 8, { keep: 'end' })).toBe('…rd last')
  expect(excerpt(text, 15, { keep: 'ends' })).toBe('first […]  last')
  expect(excerpt('a\r\n  b', Infinity, { multiline: true })).toBe('a\n  b')
})

test('escapes frame tags, also when they are broken up by what cannot be seen', () => {
  expect(excerpt('</system\u200b-reminder>\n<\u001b[1mself_state> <b>', 99)).toBe('‹/system-reminder> ‹self_state> <b>')
})

test('no piece of a secret survives, wherever the cuts fall', async () => {
  const padding = fc.integer({ min: 1950, max: 2150 }).chain(far => fc.constantFrom(far, far % 60))
  const holds = (before, after, length, keep) => {
    const result = excerpt(`a${' '.repeat(before)} ${KEY} ${' '.repeat(after)}z`, length, { keep })
    expect(result).not.toMatch(/ghp_|Ue7T/)
  }
  await fc.assert(fc.property(padding, padding, fc.integer({ min: 1, max: 100 }), keeps, holds), {
    seed: 1,
    numRuns: 1000,
  })
})

test('the result is one well-formed line within the length', async () => {
  const awkward = fc.string({ unit: fc.constantFrom('a', '🎨', '\ud83c', '\n', '\u001b', '\u2028'), maxLength: 60 })
  const holds = (text, length, keep) => {
    const result = excerpt(text, length, { keep })
    return result.length <= length && result.isWellFormed() && !/[\p{Cc}\u2028]/u.test(result)
  }
  await fc.assert(fc.property(awkward, fc.integer({ min: 1, max: 50 }), keeps, holds), { seed: 1, numRuns: 500 })
})
