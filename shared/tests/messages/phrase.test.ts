import fs from 'node:fs'
import path from 'node:path'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { definePhrases, joined, PhraseError, phraseOf, render } from '../../src/messages/phrase.ts'

const say = definePhrases({
  left: ['{n seed|seeds} {n|is|are} left in {place}.', '{place}还剩 {n} 个种子。'],
  here: ['this project', '本项目'],
})

test('a phrase keeps its key and values, and is English unless asked', () => {
  const phrase = say.left({ n: 1, place: say.here() })
  expect(phrase).toMatchObject({ key: 'left', values: { n: 1 } })
  expect(render(phrase, 'zh')).toBe('本项目还剩 1 个种子。')
  expect(JSON.stringify([phrase, say.left({ n: 2, place: '/a' })])).toBe(
    '["1 seed is left in this project.","2 seeds are left in /a."]',
  )
  const error = new PhraseError(joined([say.here(), false, '', 'b'], 'list'))
  expect([error.message, render(phraseOf(error), 'zh')]).toEqual(['this project, b', '本项目、b'])
})

test("a user's text stays text", async () => {
  const texts = fc.string({ unit: fc.constantFrom('{n}', '{place}', '$&', '{', '}', '|', 'a') })
  await fc.assert(
    fc.property(texts, place => render(say.left({ n: 0, place })) === `0 seeds are left in ${place}.`),
    { seed: 1 },
  )
})

test('every phrase of the product has Chinese, and leaves no placeholder unfilled', async () => {
  const files = fs.globSync('{shared,packages/*}/src/messages/*.ts', { cwd: REPO_ROOT })
  const catalogues = await Promise.all(files.map(file => import(path.join(REPO_ROOT, file))))
  const anyValues = new Proxy({}, { get: () => 2, getOwnPropertyDescriptor: () => ({ configurable: true }) })
  const phrases = catalogues.flatMap(({ say: makers = {} }) => Object.values(makers).map(make => make(anyValues)))
  const isWrong = phrase => {
    const [en, zh] = [render(phrase), render(phrase, 'zh')]
    return /\{\w/.test(en + zh) || (/[a-z]{3} [a-z]{3}/.test(en) && !/\p{Script=Han}/u.test(zh))
  }
  expect(phrases.length).toBeGreaterThan(20)
  expect(phrases.filter(isWrong).map(({ key }) => key)).toEqual([])
})
