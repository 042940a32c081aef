// Finds every `pattern(…)` in shared and the plugins, and runs its examples. ONLY=habit narrows it to such paths.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test, vi } from 'vitest'

const ROOT = path.join(import.meta.dirname, '../../..')
const declared = vi.hoisted(() => [])

vi.mock('../../src/rules/pattern.ts', async original => ({
  ...(await original()),
  pattern(matcher, mustMatch, mustNotMatch) {
    const [, file] = /((?:packages[\\/]\w+|shared)[\\/]src[\\/].+?):\d+/.exec(new Error().stack)
    declared.push({ file: path.normalize(file), matcher, yes: [mustMatch].flat(), no: [mustNotMatch].flat() })
    return matcher
  },
}))

const sources = fs
  .globSync(['shared/src/**/*.ts', 'packages/*/src/**/*.ts'], { cwd: ROOT })
  .filter(file => file.includes(process.env.ONLY ?? '') && !file.includes(path.join('src', 'rules')))
  .map(file => ({ file, text: fs.readFileSync(path.join(ROOT, file), 'utf8') }))
  .filter(({ text }) => /import \{[^}]*\bpattern\b[^}]*\} from '[^']*rules\/pattern/.test(text))
for (const { file } of sources) await import(path.join(ROOT, file))

function faultsOf({ matcher, yes, no }) {
  const matches = text => (matcher instanceof RegExp ? new RegExp(matcher) : matcher).test(text)
  return [
    ...(yes.length > 0 && no.length > 0 ? [] : ['lacks an example of each kind']),
    ...yes.filter(text => !matches(text)).map(text => `misses ${JSON.stringify(text)}`),
    ...no.filter(matches).map(text => `matches ${JSON.stringify(text)}`),
  ].map(fault => `${matcher.name ?? String(matcher).slice(0, 60)} ${fault}`)
}

test('a wrong or missing example is a fault', () => {
  expect(sources.length).toBeGreaterThan(0)
  expect(faultsOf({ matcher: /a/g, yes: ['a', 'a', 'b'], no: ['ab'] })).toEqual([
    '/a/g misses "b"',
    '/a/g matches "ab"',
  ])
  expect(faultsOf({ matcher: /a/, yes: ['a'], no: [] })).toHaveLength(1)
})

test.each(sources)('$file', ({ file, text }) => {
  const own = declared.filter(each => each.file === file)
  expect(own.flatMap(faultsOf)).toEqual([])

  const calls = [...text.matchAll(/([=:]|=>|return)?\s*(?<![\w.`])pattern\(/g)]
  expect(own.length, 'every pattern is made when its file loads').toBeGreaterThanOrEqual(calls.length)
  expect(
    calls.filter(([, holder]) => !holder),
    'every pattern is held by a constant or a key, which names it',
  ).toHaveLength(0)
})
