import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { classifyMessage } from '../../src/corrections/is-correction.ts'
import { maskNotice, maskSecrets } from '../../src/secrets/mask.ts'
import { privateTexts } from '../../src/secrets/private.ts'
import { excerpt } from '../../src/text/excerpt.ts'

test.each([
  ['a <private>x\ny</private> b <PRIVATE >z</Private> c', 'a [private] b [private] c'],
  ['a <private>never closed\n\nb', 'a [private]'],
  ['<private>a <private>b</private> c</private> d', '[private] d'],
  ['{"text":"<private>a<\\/private>b"}', '{"text":"[private]b"}'],
  ['fn sign(key: &PKey<Private>) {}', 'fn sign(key: &PKey<Private>) {}'],
  ['My PIN<Private>1234</Private> b', 'My PIN[private] b'],
  ['password=<private>a</private>', 'password=[private]'],
  ['a </private> <private /> Box<PrivateKey> b', 'a </private> <private /> Box<PrivateKey> b'],
])('%j becomes %j', (text, kept) => expect(maskSecrets(text)).toBe(kept))

test('no cut uncovers private text', async () => {
  const sizes = fc.array(fc.nat(3000), { minLength: 3, maxLength: 3 })
  const holds = ([before, inside, after], keep) => {
    const text = `${'a '.repeat(before)}<private>${'Q '.repeat(inside)}</private>${' b'.repeat(after)}`
    return !excerpt(text, 300, { keep }).includes('Q')
  }
  await fc.assert(fc.property(sizes, fc.constantFrom('start', 'end', 'ends'), holds), { seed: 1 })
})

test('the hidden texts can be had, and state no rule', () => {
  expect(privateTexts('<private> a </private><private></private> b <private>c')).toEqual(['a', 'c'])
  expect(classifyMessage('<private>\nFrom now on use tabs\n</private>')).toBeUndefined()
})

test('the user is told what was not kept', () => {
  expect(
    ['Use tabs', 'pwd=[masked]', 'DB_PASSWORD=hunter42', '<private>a</private>'].map(maskNotice).map(String),
  ).toEqual(['', '', 'A secret in it was masked.', 'Its private text was left out.'])
})
