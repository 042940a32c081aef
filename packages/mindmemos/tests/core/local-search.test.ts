import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { bareEngine } from '../setup.ts'

const DAY = 86_400_000
const START = Date.UTC(2026, 0, 5)

/** Each turn is a prompt, or a prompt and its answer, in a session of its own and a day after the one before. */
async function memoryOf(turns: (string | string[])[]) {
  const { service } = bareEngine()
  for (const [index, turn] of turns.entries()) {
    const [prompt, answer = 'Noted.'] = [turn].flat()
    const timestamp = START + index * DAY
    const messages = [
      { role: 'user', content: prompt, timestamp },
      { role: 'assistant', content: answer, timestamp: timestamp + 1 },
    ]
    await service.add(messages, { sessionId: `session-${index}` })
  }
  return async (query: string, topK = 5) => (await service.search(query, { topK })).map(hit => hit.memory)
}

const FACTS = {
  color: 'My favorite color is teal.',
  food: 'My favorite food is ramen.',
  name: 'My name is Ines.',
  dog: 'My dog is called Biscuit.',
  port: 'Our staging database listens on port 5433.',
  tests: 'Always run the tests with pnpm vitest, never with jest.',
  deploy: 'We deploy to production on Tuesdays.',
  identifier: 'The flaky part is refreshAccessToken in src/auth/session_store.ts',
  constant: 'MAX_RETRY_COUNT must stay at 3',
  accent: 'The café in Zürich has the best wifi',
  chinese: '我最喜欢的颜色是青色 🎨',
  cat: '我养了一只猫，叫团子',
  mixed: '这个项目的数据库用PostgreSQL，端口是6543',
  employer: 'I work at Acme.',
  version: 'The compiler is pinned to 1.2.3 for the C++ parts',
  russian: 'Сервер сборки называется орион',
}

const QUESTIONS: [string, keyof typeof FACTS][] = [
  ['what is my favorite color?', 'color'],
  ['Which colour do I like best', 'color'],
  ['do you remember my name?', 'name'],
  ["what's my dog's name?", 'dog'],
  ['Write a script that connects to the staging database and dumps the users table', 'port'],
  ['5433', 'port'],
  ['where do I work?', 'employer'],
  ['1.2.3', 'version'],
  ['c++', 'version'],
  ['How do I run tests in this project?', 'tests'],
  ['when do we deploy?', 'deploy'],
  ['refreshAccessToken', 'identifier'],
  ['why does refresh_access_token throw?', 'identifier'],
  ['refreshaccesstoken', 'identifier'],
  ['look at src\\auth\\session_store.ts', 'identifier'],
  ['SessionStore', 'identifier'],
  ['what is the max retry count?', 'constant'],
  ['cafe zurich', 'accent'],
  ['我喜欢什么颜色？', 'chinese'],
  ['青色', 'chinese'],
  ['我的猫叫什么名字', 'cat'],
  ['数据库的端口是多少', 'mixed'],
  ['ＰｏｓｔｇｒｅＳＱＬ', 'mixed'],
  ['как называется сервер сборки?', 'russian'],
]

const UNRELATED = [
  'Refactor the parser so that it streams its input',
  'Change the color of the login button when the form is invalid',
  'fix it',
  'continue',
  'ok thanks, that looks great',
  'add a new file',
  'what is the capital of France?',
  '帮我写一个快速排序',
  '继续',
  '"a" OR NEAR(b c) AND * ^ terms: -',
]

const WORDS = 'amber birch cobalt delta ember fjord garnet harbor indigo juniper kelp lantern meadow nickel opal'.split(
  ' ',
)
const filler = (count: number) =>
  Array.from(
    { length: count },
    (_, n) => `Review the ${WORDS[n % 15]} ${WORDS[(n >> 4) % 15]} module and fix issue ${n + 100}`,
  )

describe.each([0, 500])('among %i other turns', others => {
  test('each question finds its fact first', async () => {
    const search = await memoryOf([...Object.values(FACTS), ...filler(others)])
    const found = await Promise.all(QUESTIONS.map(async ([query]) => [query, (await search(query))[0]]))
    expect(found).toEqual(QUESTIONS.map(([query, fact]) => [query, FACTS[fact]]))
  })

  test('an unrelated prompt finds nothing', async () => {
    const search = await memoryOf([...Object.values(FACTS), ...filler(others)])
    const found = await Promise.all(UNRELATED.map(async query => [query, await search(query)]))
    expect(found).toEqual(UNRELATED.map(query => [query, []]))
  })
})

test('a store of one fact answers every question about it', async () => {
  for (const [query, fact] of QUESTIONS)
    expect(await (await memoryOf([FACTS[fact]]))(query), query).toEqual([FACTS[fact]])
})

test('a neighbour or a shared broad word does not bring another fact along', async () => {
  const { service } = bareEngine()
  await service.add(Object.values(FACTS).map(content => ({ role: 'user', content })))
  expect(await service.search('what is my favorite color?')).toMatchObject([{ memory: FACTS.color }])
})

test.each([
  [
    'what is my favorite color?',
    'My favorite color is teal.',
    'After seeing the new office walls I changed my mind, so my favorite color is orange now.',
  ],
  [
    'which port does staging use?',
    'Staging uses port 5433.',
    'We moved staging to port 6000 during the migration last night.',
  ],
  ['部署用哪个区域？', '部署区域是上海', '从下周开始，我们的部署区域改成新加坡'],
])('the newer of two statements comes first: %s', async (query, older, newer) => {
  const turns = [[older, `Understood: ${older}`], [query, older], newer]
  expect(await (await memoryOf(turns))(query, 1)).toEqual([newer])
  expect(await (await memoryOf([newer, older]))(query, 1)).toEqual([older])
})

describe.each([10, 60])('a short fact among %i other turns', others => {
  test.each([
    ['Always use pnpm in this repo, never npm.', 'install lodash with npm'],
    ['I am a vegetarian.', 'Recommend a vegetarian restaurant'],
    ['我的生日是三月五号', '我生日是什么时候'],
    ['我的生日是三月五号', '我生日是哪天'],
    ['I live in Lisbon.', 'which city do I live in?'],
    ['My city is Lisbon.', 'which city do I live in?'],
    ['I live in Lisbon, up the hill from the river, with two cats and far too many books.', 'what town do I live in?'],
    ['I work at Acme.', 'what company do I work for?'],
  ])('%s answers %s', async (fact, query) => {
    expect(await (await memoryOf([fact, ...filler(others)]))(query)).toEqual([fact])
  })

  test('one word is not enough for an order, the agent or a long prompt', async () => {
    const turns = ['Check the npm cache', ['hello', 'Vegetarian it is.'], 'I live in Lisbon.', ...filler(others)]
    const search = await memoryOf(turns)
    expect(await search('install lodash with npm')).toEqual([])
    expect(await search('Recommend a vegetarian restaurant')).toEqual([])
    expect(await search('Make the preview pane reload live when a stylesheet is saved')).toEqual([])
  })
})

test.each([
  [
    'what is my favorite color?',
    [FACTS.color, ['What is my favorite color?', 'Favorite color: teal.']],
    'My favorite color is now purple.',
  ],
  ['数据库端口是多少', [['数据库端口：5433', '好的：已记录']], '数据库端口现在是6000'],
  ['what is the staging port?', ['Staging: port is 5433.'], 'The staging port is 6000.'],
])('a label does not beat a newer fact: %s', async (query, older, newer) => {
  expect(await (await memoryOf([...older, newer]))(query, 1)).toEqual([newer])
})

test.each([
  ['which port does the API server listen on?', 'The API server listens on port 3000.', 'The API port is 8080 now.'],
  ['测试环境的数据库端口是多少？', '测试环境的数据库端口是5433。', '数据库端口改成6000了。'],
  ['我最喜欢什么颜色？', '我最喜欢的颜色是青色。', '我现在最喜欢橙色。'],
  [
    'which region hosts the billing service?',
    'The billing service is hosted in region Ohio.',
    'Billing moved to region Oregon, as the old one was slow.',
  ],
])('an update may name only part of the topic: %s', async (query, older, newer) => {
  expect(await (await memoryOf([older, ...filler(20), newer]))(query)).toEqual([newer, older])
})

test.each([
  ['what is the staging database port?', FACTS.port, 'The production database port is now 6000.'],
  ['what is the staging database port?', FACTS.port, 'The staging database is slow now.'],
  ['what is my favorite color?', FACTS.color, 'My favorite food is now sushi.'],
  ['我最喜欢什么颜色？', FACTS.chinese, '我现在最喜欢拉面。'],
  [
    'what is the staging port?',
    'The staging port is 5433.',
    ['Check that the staging port is open', 'The staging port is open.'],
  ],
  ['数据库端口是多少', '数据库端口是5433', '帮我检查一下数据库端口'],
])('a change to something else, or an order, does not displace a fact: %s, %s, %s', async (query, fact, newer) => {
  expect(await (await memoryOf([fact, newer]))(query, 1)).toEqual([fact])
})

test('newer means said later, not added later', async () => {
  const { service } = bareEngine()
  await service.add([{ role: 'user', content: 'The office is in Porto.', timestamp: START + DAY }], { sessionId: 'a' })
  await service.add([{ role: 'user', content: 'The office is in Lyon.', timestamp: START }], { sessionId: 'b' })
  expect(await service.search('where is the office?', { topK: 1 })).toMatchObject([
    { memory: 'The office is in Porto.' },
  ])
})

test('earlier askings never stand in for the fact', async () => {
  const askings = [
    'what is my favorite color?',
    "What's my favorite color",
    'Tell me my favorite color.',
    'do you know my favourite colour?',
  ]
  const search = await memoryOf([
    FACTS.color,
    ...Array(40)
      .fill(askings)
      .flat()
      .map(asking => [asking, "I don't know."]),
  ])
  expect(await search('what is my favorite color?')).toEqual([FACTS.color])
})

test('an earlier asking gives its answer, however much tool work lay between', async () => {
  const { service } = bareEngine()
  const work = [
    { role: 'assistant', content: '[tool_call] bash({"command":"cat notes"})' },
    { role: 'tool', content: 'many lines' },
  ]
  await service.add([
    { role: 'user', content: 'Which region hosts billing?' },
    ...work,
    ...work,
    { role: 'assistant', content: 'Frankfurt.' },
  ])
  expect(await service.search('which region hosts billing')).toMatchObject([{ memory: 'Frankfurt.' }])
})

test('a date in the query picks among like statements', async () => {
  const search = await memoryOf(['Released the billing service', ...filler(60), 'Released the search service'])
  for (const date of ['on 5 January 2026', 'on January 5th, 2026', 'in january 2026', '2026-01-05', '2026年1月5日'])
    expect(await search(`Which service was released ${date}`, 1), date).toEqual(['Released the billing service'])
})

test('a long message gives the slice that matches', async () => {
  const long = `${filler(200).join('. ')}. The vault passcode rotates each equinox. ${filler(200).join('. ')}`
  const [hit] = await (await memoryOf([long]))('when does the vault passcode rotate?')
  expect(hit).toContain('rotates each equinox')
  expect(hit.length).toBeLessThanOrEqual(1000)
  expect(long).toContain(hit)
})

test('any text can be stored and searched', async () => {
  const { service } = bareEngine()
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom('"', '*', '\0', '\ud83d', 'AND', ' ', '_', '猫', 'kelp', '\u0301') }),
  )
  await fc.assert(
    fc.asyncProperty(text, async junk => {
      await service.add([{ role: 'user', content: `${junk} quokka` }])
      for (const { memory } of await service.search(junk)) expect(memory.isWellFormed()).toBe(true)
      expect(await service.search('quokka')).not.toEqual([])
    }),
    { seed: 5, numRuns: 150 },
  )
})

test('an old fact is found by two words that thousands of newer messages each use alone', async () => {
  const { service } = bareEngine()
  await service.add([{ role: 'user', content: 'The billing cache lives in Frankfurt.' }], { sessionId: 'old' })
  for (const word of ['billing', 'cache']) {
    await service.add(
      Array.from({ length: 1500 }, (_, n) => ({ role: 'user', content: `${word} ticket ${n + 100}` })),
      { sessionId: word },
    )
  }
  expect(await service.search('where is the billing cache?', { topK: 1 })).toMatchObject([{ id: 'local-1' }])
})

test('a fact put as a question is still a fact', async () => {
  const fact = 'Can you remember that my favorite color is teal?'
  expect(await (await memoryOf([fact]))('what is my favorite color?')).toEqual([fact])
})
