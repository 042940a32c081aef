import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { anyOf, regex, regexWith } from '../../src/rules/pattern.ts'

test('each part is one group, and the template is raw', () => {
  const line = regexWith('i')`^${/a|b/}+\s${['go.mod', /\d/]}$`
  expect(['AB go.mod', 'a 1', 'a', 'a goxmod'].map(text => line.test(text))).toEqual([true, true, false, false])
})

test('an empty list matches nothing', () => {
  expect(anyOf([]).test('')).toBe(false)
})

test('a string part matches itself', async () => {
  await fc.assert(
    fc.property(fc.string(), text => regexWith('u')`^${text}$`.test(text) && !regex`^${text}$`.test(`${text}.`)),
    { seed: 1 },
  )
})
