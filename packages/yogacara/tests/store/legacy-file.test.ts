import fs from 'node:fs'
import path from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readLegacySeeds } from '../../src/core/lessons/legacy.ts'
import { FIXTURES, openStore, scratchFolder } from '../kit/stored.ts'

const CLEAN = fs.readFileSync(path.join(FIXTURES, 'alaya.json'), 'utf8')

function imported(content: string | Buffer, folder = scratchFolder()) {
  fs.writeFileSync(path.join(folder, 'alaya.json'), content)
  const { citta, notices } = openStore(folder)
  return {
    seeds: citta.seeds().map(({ situation, valence, count, lesson }) => ({ situation, valence, count, lesson })),
    notices,
  }
}

test('lessons and counts carry over, and what that plugin got wrong does not', () => {
  const { seeds } = imported(CLEAN)
  expect(seeds).toHaveLength(7)
  expect(seeds).toContainEqual({
    situation: 'bash:node',
    valence: 0,
    count: 3,
    lesson: 'run the baseline before touching the fixture',
  })
  expect(seeds).toContainEqual({ situation: 'review:命名', valence: -0.4, count: 1, lesson: '先确认命名约定再改文件' })
})

test.each([
  ['a BOM', `\uFEFF${CLEAN}`],
  ['CRLF', CLEAN.replaceAll('\n', '\r\n')],
  ['blank lines', `\n\n${CLEAN.replaceAll('\n', '\n\n')}`],
  ['numbers in quotes', CLEAN.replaceAll(/: (-?[\d.]+)/g, ': "$1"')],
])('it reads the same with %s', (_, content) => {
  expect(imported(content)).toEqual(imported(CLEAN))
})

test.each([
  ['cut off', CLEAN.slice(0, -40), /alaya\.json: it is cut off or is not JSON/],
  ['UTF-16', Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), /alaya\.json: is not valid UTF-8/],
  ['empty', '', /alaya\.json: it is cut off/],
  ['of another kind', '{"name":"x"}', /alaya\.json: .*not a dsh-yogacara store/],
  ['too large', Buffer.alloc(33 * 2 ** 20), /alaya\.json: is over the limit of 32 MiB/],
])('a file that is %s is named, and is imported once it is repaired', (_, content, cause) => {
  const folder = scratchFolder()
  expect(imported(content, folder)).toEqual({ seeds: [], notices: [expect.stringMatching(cause)] })
  expect(imported(CLEAN, folder).seeds).toHaveLength(7)
})

test('an over-long lesson is cut, a token leaves its key, and seeds that then share a key keep both lessons', () => {
  const seeds = {
    [`bash:login-ghp_${'a1b2'.repeat(9)}`]: { lesson: `{{ user.name }} ${'x'.repeat(600)}`, potency: 7, count: 'many' },
    'bash:curl-0123456789abcdef0123456789': { lesson: 'first', count: 2 },
    'bash:curl': { lesson: 'second', count: 3 },
    broken: null,
  }
  const held = imported(JSON.stringify({ tables: { seeds } })).seeds.sort((a, b) => b.count - a.count)
  expect(held).toMatchObject([
    { situation: 'bash:curl', count: 5, lesson: 'first; second' },
    { situation: 'bash:login', count: 1, lesson: expect.stringMatching(/^\{\{ user\.name \}\} x{483}…$/) },
  ])
})

test('any table of seeds gives seeds in range', async () => {
  const row = fc.dictionary(
    fc.constantFrom('potency', 'valence', 'count', 'lastAt', 'lesson'),
    fc.jsonValue({ maxDepth: 1 }),
  )
  const property = fc.property(fc.dictionary(fc.string({ unit: 'binary' }), fc.oneof(row, fc.jsonValue())), seeds => {
    for (const { situation, potency, valence, count } of readLegacySeeds({ tables: { seeds } }, 1)) {
      expect(situation.isWellFormed() && potency >= 0 && potency <= 1 && Math.abs(valence) <= 1 && count >= 1).toBe(
        true,
      )
    }
  })
  await fc.assert(property, { seed: 8 })
})
