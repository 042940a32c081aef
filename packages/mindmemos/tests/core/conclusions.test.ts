import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import * as chinese from 'chrono-node/zh/hans'
import * as english from 'chrono-node/en'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test } from 'vitest'
import { localDate, periodIn } from '../../src/core/resume/dates.ts'
import { projectIdOf } from '../../src/store/labels.ts'
import { MIGRATIONS } from '../../src/store/schema.ts'
import { bareEngine } from '../setup.ts'

const turn = (prompt: string, answer = 'Noted.', between: string[] = []) => [
  { role: 'user', content: prompt },
  ...between.map(content => ({ role: 'tool', content })),
  { role: 'assistant', content: answer },
]

let asked = 0
async function recalled({ recall }, prompt: string, cwd?: string): Promise<string[]> {
  const banner = await recall.beforeTurn({ id: `new-${asked++}`, cwd }, 1, prompt, new AbortController().signal)
  return banner?.split(/^- /m).slice(1) ?? []
}

test.each([
  ['staging is on 5433', 'Correction: 6543, not 5433', 'what is the staging port?'],
  ['测试库的端口是5433', '更正：是6543，不是5433', '测试库的端口是多少'],
])("a correction comes first among the agent's repeats of the old value: %s", async (fact, correction, question) => {
  const { engine, service } = bareEngine()
  const repeat = async (from: number) => {
    for (let n = from; n < from + 60; n++)
      await service.add(turn(`Task ${n}`, `${question.replace(/what is|\?|多少/g, '')} 5433 (${n})`), {
        sessionId: `s${n}`,
      })
  }
  await service.add(turn(fact), { sessionId: 'first' })
  await repeat(100)
  await service.add(turn(correction), { sessionId: 'second' })
  await repeat(200)
  expect((await recalled(engine, question))[0]).toContain(correction)
})

test('a retraction that names nothing goes with the statement before it', async () => {
  const { engine, service } = bareEngine()
  await service.add([...turn('Store the avatars in S3.'), ...turn('Scratch that, a local disk is enough.')])
  expect((await recalled(engine, 'where do we store the avatars?'))[0]).toContain('local disk')
})

test('a later statement that names the chosen thing comes with the choice, in whatever words', async () => {
  const { engine, service } = bareEngine()
  for (const said of ['Use RabbitMQ for the job queue.', 'SQS wins over RabbitMQ.'])
    await service.add(turn(said), { sessionId: said })
  expect((await recalled(engine, 'set up the job queue worker')).join()).toMatch(/SQS wins.*Use RabbitMQ/s)
})

test("tool output and other people's data change no result", async () => {
  const { engine, folder, service } = bareEngine({ userId: 'ann' })
  for (const fact of ['The billing cache is in Oslo.', 'Billing runs nightly.', 'The cache holds invoices.'])
    await service.add(turn(fact), { sessionId: fact })
  const before = await recalled(engine, 'where is the billing cache?')
  expect(before[0]).toContain('Oslo')
  const noise = Array.from({ length: 1500 }, (_, n) => `billing cache ${n}`)
  await service.add(noise.map(content => ({ role: 'tool', content })))
  await bareEngine({ userId: 'bob' }, folder).service.add(noise.map(content => ({ role: 'user', content })))
  expect(await recalled(engine, 'where is the billing cache?')).toEqual(before)
})

test('more words lose no hit, and a long answer gives the part that matches', async () => {
  const { engine, service } = bareEngine()
  const padding = 'This sentence is about something else. '.repeat(20)
  await service.add(turn('Look into it', `${padding}The webhook retries five times. Then it stops.`))
  for (const lead of ['', 'Before I write the release notes for the mobile team and the partners, ']) {
    const [hit] = await recalled(engine, `${lead}how often does the webhook retry?`)
    expect(hit).toMatch(/\] … .*retries five times/)
  }
})

test('turns of format 1 give conclusions and the latest work', async () => {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'mindmemos-')))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const db = new Database(path.join(folder, 'memory.db'))
  db.exec(`${MIGRATIONS[0]}; PRAGMA user_version = 1`)
  db.prepare(`INSERT INTO turns VALUES (1, 'kept', 1, 's', 's', 1, NULL, 'app', ?, 0, 0, NULL)`).run(
    projectIdOf(folder),
  )
  const messages = [
    ['user', 0, 'Speed up the 縮圖 job'],
    ['assistant', 0, 'The 縮圖 job is fast enough.'],
    [
      'assistant',
      1,
      `[tool_call] edit(${JSON.stringify({ file_path: path.join(folder, 'job.py'), new_string: 'x' })})`,
    ],
    ['assistant', 0, 'The 縮圖 job runs in batches.'],
  ]
  for (const [position, row] of messages.entries())
    db.prepare(`INSERT INTO passages VALUES (NULL, 1, ?, 1, ?, 1000, ?, '', '', ?)`).run(position, ...row)
  db.close()

  const { engine } = bareEngine({}, folder)
  expect((await recalled(engine, '缩图 job 怎么样？', folder)).join()).toMatch(/^(?!.*enough).*batches/s)
  expect(await recalled(engine, 'where were we?', folder)).toEqual([
    expect.stringMatching(/Speed up.*Changed: job.py.*batches/s),
  ])
})

test.each([
  ['on Friday', '10-03', '10-03'],
  ['last week', '09-29', '10-05'],
  ['上周', '09-29', '10-05'],
  ['上周三', '10-01', '10-01'],
  ['this week', '10-06', '10-07'],
  ['since Saturday', '10-04', '10-07'],
  ['in September', '09-01', '09-30'],
  ['between Wednesday and Friday', '10-01', '10-03'],
  ['on the 9th', '09-09', '09-09'],
  ['3号做了什么', '10-03', '10-03'],
  ['on the 31st', undefined, undefined],
  ['前天', '10-05', '10-05'],
  ['we sat down now with python 3.12, tomorrow too', undefined, undefined],
])('on Tuesday 7 October, "%s" is %s to %s', (text, first, last) => {
  const parse = (words, now) => [english, chinese].flatMap(({ casual }) => casual.parse(words, now))
  const period = periodIn(text, new Date(2025, 9, 7, 15).getTime(), parse)
  expect([period?.from, period && period.to - 1].map(time => time && localDate(time).slice(5))).toEqual([first, last])
})
