import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { readVerdict } from '../../src/core/verdict.ts'

const RUNS = { seed: 4, numRuns: 500 }
const body =
  '{"habits": [{"habit": "Keep {braces} \\"quoted\\"", "confidence": "high", "scope": "global", "evidence": [1, 2]}]}'
const full = { habit: 'Keep {braces} "quoted"', confidence: 'high', scope: 'global', evidence: [1, 2] }

test.each([
  body,
  `\`\`\`json\r\n${body}\r\n\`\`\``,
  `It isn't "simple" {really, see [1]:\n${body}\nHope that helps }`,
  `If none I would say {"habits": []}, but: ${body}`,
  `{"result": ${body}}`,
  body.replace('2]}]}', '2,],},],}'),
  body.replace('"high"', '" High"').replace('[1, 2]', '["#1", "2"]'),
  `\`\`\`\n${body.slice(11, -1)}\n\`\`\``,
])('reads %s', reply => {
  expect(readVerdict(reply)).toEqual({ proposals: [full] })
})

test('missing or odd fields take the cautious value, and no other field gets through', () => {
  const cautious = { habit: 'Be brief', confidence: 'low', scope: 'project', evidence: [] }
  const reply =
    '{"habits": [{"habit": "Be brief", "scope": 7, "status": "active", "replaces": null}, "Be\nbrief", null]}'
  expect(readVerdict(reply)).toEqual({ proposals: [cautious, cautious] })
})

test('reads retirements and guards, and drops a guard that is not one', () => {
  expect(readVerdict('{"retires": "a1"}')).toEqual({ proposals: [], retires: ['a1'] })
  const habits = [{ command: ' npx ' }, { path: 'gen/**' }, { command: 'a', path: 'b' }, 'npx'].map(guard => ({
    habit: 'x',
    guard,
  }))
  const { proposals, retires }: any = readVerdict(JSON.stringify({ habits, retires: ['a1', null] }))
  expect([retires, ...proposals.map(each => each.guard)]).toEqual([
    ['a1'],
    { command: 'npx' },
    { path: 'gen/**' },
    undefined,
    undefined,
  ])
})

test.each([
  [' \n', 'empty'],
  ['No habit here.', 'no JSON'],
  ['{"actions": []}', 'no JSON'],
  ['{"habits": null}', 'no JSON'],
  ['Sorry, I cannot read these. {"habits": []}', 'apology'],
  ['{"habits": ["I am sorry, something went wrong."]}', 'apology'],
  ['{"habits": [{"habit": "..."}]}', 'no entry'],
  [`{"habits": []} but really ${body.slice(0, 40)}`, 'cut off'],
  ['{"'.repeat(500_000), 'over 32000'],
])('refuses reply %#, naming the cause', (reply, cause) => {
  expect(String((readVerdict(reply) as any).problem)).toContain(cause)
})

test('no prefix of a reply passes for a verdict', () => {
  for (let length = 0; length < body.length; length++)
    expect(readVerdict(body.slice(0, length))).toHaveProperty('problem')
})

const anyText = fc
  .array(fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('\ud800', '\n', '\u202e', '{{')))
  .map(parts => parts.join(''))
const shards = fc.array(
  fc.oneof(anyText, fc.json(), fc.constantFrom('{"habits":', '[', ']', '{"habit":', '}', '"', '\\', ',', body)),
)
const shaped = fc
  .array(fc.record({ habit: anyText, evidence: fc.jsonValue(), scope: fc.jsonValue() }))
  .map(habits => JSON.stringify({ habits }))

test('any reply gives a named problem, or a few well-formed single lines', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(
        shards.map(parts => parts.join('')),
        shaped,
      ),
      reply => {
        const verdict = readVerdict(reply)
        if ('problem' in verdict) {
          expect(String(verdict.problem)).not.toBe('')
          return
        }
        expect(verdict.proposals.length).toBeLessThanOrEqual(5)
        for (const { habit, scope } of verdict.proposals) {
          expect(habit).toMatch(/^[^\p{Cc}\p{Cs}\u202e]{1,500}$/u)
          expect(['project', 'global']).toContain(scope)
        }
      },
    ),
    RUNS,
  )
})

test('prose around the JSON never changes the verdict', async () => {
  const prose = fc.string().filter(text => !/\{\s*"/.test(text))
  await fc.assert(
    fc.property(prose, prose, (before, after) => {
      expect(readVerdict(`Well, ${before}\n${body}${after}`)).toEqual({ proposals: [full] })
    }),
    RUNS,
  )
})
