import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { clip, clipMiddle, head, oneLine, tail } from '../../src/text/clip.ts'

const awkward = fc.string({
  unit: fc.constantFrom('a', '中', '🎨', '\ud83c', '\udfa8', '\n', '\u001b', '\0'),
  maxLength: 40,
})

test.each([head, tail, clip, clipMiddle])('%o keeps to its length and gives well-formed text', async cut => {
  const holds = (text, length) => {
    const result = cut(text, length)
    expect(result.length).toBeLessThanOrEqual(length)
    expect(result.isWellFormed()).toBe(true)
    if (text.isWellFormed()) expect(result).not.toContain('\ufffd')
    if (text.length <= length) expect(result).toBe(text.toWellFormed())
  }
  await fc.assert(fc.property(awkward, fc.nat(50), holds), { seed: 1, numRuns: 500 })
})

test('clipMiddle keeps both ends', () => {
  expect(clipMiddle(`start${'x'.repeat(1000)}end`, 15)).toBe('start\n[…]\nxxend')
})

test('oneLine leaves no line break, escape or direction override', () => {
  expect(oneLine(' a\r\n\u001b[2Jb\u202ec\u2028d ')).toBe('a [2Jb c d')
})
