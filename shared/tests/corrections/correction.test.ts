import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { classifyMessage, isCorrection } from '../../src/corrections/is-correction.ts'
import { MAX_PROSE } from '../../src/corrections/prose.ts'
import { CORRECTIONS, NOT_RULES, OTHERS, RULES } from './correction-examples.ts'

const corrections = Object.values(CORRECTIONS).flat()
const others = Object.values(OTHERS).flat()
const examples = [...RULES, ...corrections, ...others]

test.each(Object.entries(CORRECTIONS))('finds %s', (_, messages) => {
  expect(messages.filter(text => classifyMessage(text, { previous: 'Done.' }) !== 'correction')).toEqual([])
})

test.each(Object.entries(OTHERS))('passes over %s', (_, messages) => {
  expect(messages.filter(text => isCorrection(text, { previous: 'Done.' }))).toEqual([])
})

describe('an explicit rule', () => {
  test.each([true, false])('is found when first is %s', first => {
    expect(RULES.filter(text => classifyMessage(text, { first }) !== 'rule')).toEqual([])
  })

  test('takes more than its words', () => {
    expect(NOT_RULES.filter(text => classifyMessage(text) === 'rule')).toEqual([])
  })

  test('is not the fine print of a long task', () => {
    const task = `Build an importer for the supplier feed. ${'It reads one file a night and stores each row. '.repeat(3)}`
    expect(classifyMessage(`${task}\n- Never delete a row\n- Always keep the order`, { first: true })).toBeUndefined()
  })
})

describe('a first message', () => {
  test.each([
    "Port the parser to Rust. Don't add dependencies, and use slices instead of copying.",
    'The sidebar is too wide and should not scroll',
    '帮我重构登录页，不要用全局变量，样式应该和首页一致',
  ])('%j is a task', text => {
    expect(isCorrection(text, { first: true })).toBe(false)
  })

  test.each(["Don't use barrel files, import directly", '不要用内联样式，直接写在样式表里', '请用中文回答'])(
    '%j corrects earlier work',
    text => expect(classifyMessage(text, { first: true })).toBe('correction'),
  )
})

describe('after a question', () => {
  const questions = [
    'Shall I add tests too?',
    `${'Done. '.repeat(5000)}**Want a changelog entry?** 🙂\n`,
    '需要我加上测试吗',
  ]
  const answers = [
    'no',
    'No.',
    'Nope, just the one file',
    "no, I don't need them",
    "No, don't",
    'not now',
    '不用',
    '不需要。',
    '不要',
  ]

  test.each(answers)('%j is an answer', text => {
    for (const previous of questions) expect(isCorrection(text, { previous })).toBe(false)
  })

  test('the same word objects when nothing was asked', () => {
    for (const previous of ['I renamed the table.', 'It now reads `user?.name` from /api?id=1.']) {
      expect([isCorrection('No.', { previous }), isCorrection('不要', { previous })]).toEqual([true, true])
    }
  })

  test.each(["No, that's not what I asked for", 'No, revert it', '不用，你理解错了'])('%j still objects', text => {
    expect(isCorrection(text, { previous: questions[0] })).toBe(true)
  })
})

describe('pasted text', () => {
  const log = "TypeError: you should not call this, that's wrong\n    at run (main.js:1:1)\n"

  test.each([
    "```\n// don't do this, it is wrong\n```",
    "look:\n~~~\nfirst\nNo, that's wrong\n~~~",
    '```js\nfirst()\nfrom now on, never use var',
    "> No, that's wrong\nwhat does the reviewer mean",
    'Set the label to "No, that is wrong"',
    '把提示改成“不对，你理解错了”',
    "grep for `don't use this`",
    'def run():\n    # never use this directly\n    return 1',
    log,
  ])('%j is not the user speaking', text => {
    expect(isCorrection(text)).toBe(false)
  })

  test('a megabyte of it does not hide the correction beside it', () => {
    const megabyte = log.repeat(2 ** 20 / log.length)
    expect(isCorrection(`I told you to leave that file\n${megabyte}`)).toBe(true)
    expect(isCorrection(`\`\`\`\n${megabyte}\`\`\`\nI told you to leave that file`)).toBe(true)
  })

  test.each(['import it from the helpers, not from the page', '<Button> should not be red', 'app.ts:12 is wrong'])(
    '%j only starts like code',
    text => expect(isCorrection(text)).toBe(true),
  )
})

test('typed text is read up to the length cap and no further', () => {
  const rule = 'From now on use tabs. '
  expect(classifyMessage(rule.padEnd(MAX_PROSE, 'x'))).toBe('rule')
  expect(classifyMessage(rule.padEnd(MAX_PROSE + 1, 'x'))).toBeUndefined()
})

describe("a user's own phrases", () => {
  test.each([
    ["that's a paddlin", 'THAT’S  A PADDLIN!'],
    ['that’s a paddlin', 'thats a paddlin'],
    ['nein', 'Ｎｅｉｎ, danke'],
    ['c++ (old)', 'this is C++ (old) style'],
    ['这是啥,重点呢', '這是啥，重點呢'],
    ['やり直し', 'やり直しです'],
    ['nit', '有个nit'],
  ])('%j is found in %j', (phrase, text) => {
    expect(classifyMessage(text, { first: true })).toBeUndefined()
    expect(classifyMessage(text, { first: true }, [phrase])).toBe('correction')
  })

  test.each([
    ['nit', 'add a unit test'],
    ['nit', 'run `nit` and\n```\nnit\n```'],
    ['.*', 'add a test'],
    [' ', 'add a test'],
    ["'", 'add a test'],
  ])('%j is not found in %j', (phrase, text) => {
    expect(classifyMessage(text, {}, [phrase])).toBeUndefined()
  })
})

describe('properties', () => {
  const seeded = { seed: 41, numRuns: 1500 }
  const fullWidth = text => text.replace(/[!#-~]/g, letter => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))
  const typings = [
    text => text.toUpperCase(),
    text => text.toLowerCase(),
    text => text.replaceAll("'", '’'),
    text => text.replaceAll("'", ''),
    text => text.replaceAll("'", '`'),
    text => text.replaceAll(' ', '\u00a0 '),
    text => text.replaceAll('，', ',').replaceAll('：', ':'),
    text => `\ufeff  ${text}\r\n\r\n`,
    fullWidth,
  ]

  test('how a message is typed does not change the verdict', () => {
    const changed = examples.flatMap(text =>
      typings.map(type => type(text)).filter(typed => classifyMessage(typed) !== classifyMessage(text)),
    )
    expect(changed).toEqual([])
  })

  test('nor does anything in a code fence', async () => {
    const code = fc.oneof(
      fc.constantFrom(...examples),
      fc.string({ unit: 'binary' }).filter(text => !text.includes('`')),
    )
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...examples), code, async (text, pasted) => {
        expect(classifyMessage(`${text}\n\`\`\`\n${pasted}\n\`\`\``)).toBe(classifyMessage(text))
      }),
      seeded,
    )
  })

  test('any text gets the same verdict twice, and extra phrases only ever add one', async () => {
    const piece = fc.oneof(fc.constantFrom(...examples, '\n', '```', '"', '\ud83d'), fc.string({ unit: 'binary' }))
    const text = fc.array(piece, { maxLength: 6 }).map(pieces => pieces.join(' '))
    await fc.assert(
      fc.asyncProperty(
        text,
        fc.record({ first: fc.boolean(), previous: text }),
        piece,
        async (message, context, phrase) => {
          const verdict = classifyMessage(message, context)
          expect(isCorrection(message, context)).toBe(verdict !== undefined)
          expect([verdict, verdict ?? 'correction']).toContain(classifyMessage(message, context, [phrase]))
        },
      ),
      seeded,
    )
  })
})
