import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { lineOfSyntaxError, lineOfValue } from '../../src/storage/json-line.ts'

const around = fc.array(fc.jsonValue({ maxDepth: 2 }), { maxLength: 3 })

test('finds the line of a value, of a missing key and of a typo, whatever stands around them', async () => {
  const holds = (before, after, typo) => {
    const text = JSON.stringify({ before, list: [...before, { id: 'MARK' }, ...after], after }, undefined, 2)
    const line = text.split('\n').findIndex(each => each.includes('"MARK"')) + 1
    expect(lineOfValue(text, ['list', before.length, 'id'])).toBe(line)
    expect(lineOfValue(text, ['list', before.length, 'missing'])).toBe(line - 1)
    expect(lineOfSyntaxError(text.replace('"MARK"', typo))).toBe(line)
  }
  await fc.assert(fc.property(around, around, fc.constantFrom('MARK', "'a'", '"a', '“a”', 'True', '1 2'), holds), {
    seed: 1,
  })
})
