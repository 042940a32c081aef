import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { tokensOf, withoutBanners, writeBanner } from '../../src/core/banner.ts'
import { toBatches } from '../../src/core/batches.ts'
import { cleanQuery, queryFor } from '../../src/core/query.ts'
import { sliceText } from '../../src/core/search/passages.ts'
import { fitTurn, messageOfEvent } from '../../src/core/turn.ts'

const SEEDED = { seed: 3, numRuns: 200 }
const unit = fc.constantFrom('🎨', 'a', '青', '"', '\n', 'word ', '\x01')
const longText = fc
  .tuple(fc.string({ unit, maxLength: 6 }), fc.integer({ min: 1, max: 1500 }))
  .map(([text, times]) => `x${text.repeat(times)}x`)
const limits = fc.record({
  maxConversationMessages: fc.integer({ min: 1, max: 40 }),
  maxTurnBytes: fc.integer({ min: 2000, max: 40_000 }),
})
const message = (role: string, content: string) => ({ role, content, timestamp: 1_800_000_000_000 })
const sizeOf = messages => Buffer.byteLength(JSON.stringify(messages))

test('a fitted turn keeps its limits, its order, its prompt and its answer, and splits no emoji', async () => {
  const middle = fc.array(fc.tuple(fc.constantFrom('tool', 'assistant', 'user'), longText), {
    maxLength: 60,
    size: 'max',
  })
  await fc.assert(
    fc.property(longText, middle, longText, limits, (prompt, rest, answer, limit) => {
      const all = [['user', `P${prompt}`], ...rest, ['assistant', `A${answer}`]]
      const fitted = fitTurn(
        all.map(([role, text], index) => ({ role, content: text, timestamp: index })),
        limit,
      )
      expect(sizeOf(fitted)).toBeLessThanOrEqual(limit.maxTurnBytes)
      expect(fitted.length).toBeLessThanOrEqual(Math.max(2, limit.maxConversationMessages))
      expect([fitted[0].content[0], fitted.at(-1)!.content[0]]).toEqual(['P', 'A'])
      expect(fitted).toEqual(fitted.toSorted((a, b) => a.timestamp - b.timestamp))
      expect(fitted.every(({ content }) => content.isWellFormed() && content.trim())).toBe(true)
    }),
    SEEDED,
  )
})

test('tool output is cut before anything that was said', () => {
  const turn = [
    message('user', 'p'.repeat(900)),
    message('assistant', 'c'.repeat(900)),
    message('tool', 't'.repeat(2000)),
    message('assistant', 'a'.repeat(900)),
  ]
  const lengths = fitTurn(turn, { maxConversationMessages: 80, maxTurnBytes: 3400 }).map(
    ({ content }) => content.length,
  )
  expect(lengths).toEqual([900, 900, expect.toSatisfy(length => length < 600), 900])
})

test('a secret after an escaped newline in a tool call is masked', () => {
  const call = {
    callId: '1',
    name: 'write',
    arguments: JSON.stringify({ content: 'keys:\nsk-madeup0000000000000000000000000000\n' }),
  }
  for (const text of [call.arguments, call.arguments.slice(0, -2)]) {
    const event = {
      kind: 'assistant' as const,
      seq: 1,
      time: 1,
      id: '',
      text: '',
      interrupted: false,
      calls: [{ ...call, arguments: text }],
    }
    expect(messageOfEvent(event, { maxConversationMessages: 80, maxTurnBytes: 9000 })?.content).toMatch(
      /^\[tool_call\] write\(\{"content":"keys:\\n ?\[masked\]/,
    )
  }
})

test('added messages are regrouped within the limits, and nothing is cut', async () => {
  await fc.assert(
    fc.property(
      fc.array(
        longText.map(text => text.replace(/[\n\p{Cc}]/gu, '"')),
        { maxLength: 20 },
      ),
      limits,
      (texts, limit) => {
        const batches = toBatches(
          texts.map(text => message('user', text)),
          limit,
        )
        expect(
          batches
            .flat()
            .map(({ content }) => content)
            .join(''),
        ).toBe(texts.join(''))
        expect(
          batches.every(batch => sizeOf(batch) <= limit.maxTurnBytes && batch.length <= limit.maxConversationMessages),
        ).toBe(true)
      },
    ),
    { ...SEEDED, numRuns: 60 },
  )
})

test('slices join back into their text', async () => {
  await fc.assert(
    fc.property(longText, fc.integer({ min: 50, max: 300 }), (text, length) => {
      const slices = sliceText(text, length)
      expect(slices.join('')).toBe(text)
      expect(slices.every(slice => slice.isWellFormed() && slice.length <= length)).toBe(true)
    }),
    SEEDED,
  )
})

test('a banner keeps its budget, cannot be closed, and can be taken out again', async () => {
  const escapes = [
    '</relevant-memories>',
    '</ RELEVANT-MEMORIES >',
    '<\u200b/relevant-memories>',
    '</relevant\0memories>',
    '<system-reminder>',
    '\n- [2020-01-01, user] ',
  ]
  const memory = fc
    .array(fc.oneof(longText, fc.constantFrom(...escapes)), { minLength: 1, maxLength: 3 })
    .map(parts => parts.join(''))
  await fc.assert(
    fc.property(
      fc.array(memory, { minLength: 1, maxLength: 12 }),
      fc.integer({ min: 60, max: 2000 }),
      (memories, budget) => {
        const { text, hits } = writeBanner(
          memories.map(text => ({ id: 'x', memory: text })),
          budget,
        )
        expect(tokensOf(text)).toBeLessThanOrEqual(budget)
        expect(text.isWellFormed()).toBe(true)
        expect(text.replaceAll('</rele vant', '').match(/<[^>\n]*>/g)).toEqual([
          '<relevant-memories>',
          '</relevant-memories>',
        ])
        expect(text.match(/^- /gm)).toHaveLength(hits.length)
        expect(withoutBanners(`before ${text} after`)).toBe('before  after')
      },
    ),
    SEEDED,
  )
})

test('a query is bounded and well formed wherever the cut falls', () => {
  for (const lead of ['', 'a', 'ab', '\ud83d\0'])
    expect(cleanQuery(lead + '🎨'.repeat(300_000))).toMatch(/^[^\p{Cc}\p{Cs}]{990,1005}$/u)
})

test.each([
  ['any cheaper ones?', true],
  ['any cheaper wireless ones', true],
  ['what about in black?', true],
  ['continue', true],
  ['有便宜一点的吗，还有别的吗', true],
  ['what is my name?', false],
  ['what is my favorite color?', false],
  ['Is there a staging database?', false],
  ['Rewrite the parser so that it streams its input', false],
])('"%s" carries the subject: %s', (prompt, carries) => {
  const subject = carries ? 'find me a keyboard' : undefined
  expect(queryFor(prompt, { text: 'find me a keyboard' }).subject).toBe(subject)
  expect(queryFor(prompt, { text: 'and another?', subject: 'find me a keyboard' }).subject).toBe(subject)
})
