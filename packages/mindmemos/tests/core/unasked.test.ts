// What is recalled unasked, from a few sessions whose last one was yesterday.
import { expect, test } from 'vitest'
import { bareEngine } from '../setup.ts'

const DAY = 86_400_000
const PADDING = ' The rest of the module was read too, and nothing in it had to be touched.'.repeat(5)

/** Each session is its prompts and answers by turns. */
async function memoryOf(...sessions: string[][]) {
  const { engine, service } = bareEngine()
  for (const [index, texts] of sessions.entries()) {
    const timestamp = Date.now() - (sessions.length - index) * DAY
    const messages = texts.map((content, at) => ({ role: at % 2 ? 'assistant' : 'user', content, timestamp }))
    await service.add(messages, { sessionId: `session-${index}` })
  }
  let asked = 0
  async function recalled(prompt: string): Promise<string[]> {
    const session = { id: `new-${asked++}`, isSubagent: false, logVersion: 0 }
    const banner = await engine.recall.beforeTurn(session, 1, prompt, new AbortController().signal)
    return banner?.split(/^- /m).slice(1) ?? []
  }
  return { recalled, service }
}

const holding = (...texts: string[]) => texts.map(text => expect.stringContaining(text))

test.each([
  [
    'The exporter listens on 9464.',
    'Oops, I gave you the wrong number: the exporter is on 9470.',
    'which port does the exporter listen on?',
  ],
  ['The metrics exporter listens on 9464.', 'Use 9470 for the exporter.', 'where does the metrics exporter listen?'],
  [
    'We will go with Kafka for the event bus.',
    'Kafka is overkill. NATS from here on.',
    'Write a consumer for the event bus',
  ],
  ['Python 3.9 is our minimum version.', 'We require Python 3.12.', 'what is our minimum Python version?'],
  ['Sessions expire after 30 minutes.', 'Make that 2 hours for sessions.', 'when do sessions expire?'],
  ['图片存到七牛云', '七牛太贵了，以后图片都放阿里云', '圖片存在哪裡？'],
])('the later word comes first, and no reply that only agrees: %s, %s', async (older, newer, prompt) => {
  const { recalled } = await memoryOf([older, `Understood: ${older}`], [newer, 'Noted.'])
  expect(await recalled(prompt)).toEqual(holding(newer, older))
})

test('of two long answers, the newer comes first though the older matches better', async () => {
  const { recalled } = await memoryOf(
    ['Go', `The invoice archive is written by a cron job, and the invoice archive is written nightly.${PADDING}`],
    ['Go on', `A queue worker writes to the invoice archive.${PADDING}${PADDING}`],
  )
  expect(await recalled('how is the invoice archive written?')).toEqual(holding('queue worker', 'cron job'))
})

test.each([
  'The PDF report shows wrong timestamps for Australian customers, please investigate and add a regression test',
  'The report is failing again for the marketing team since the new CDN went live on the cluster, any idea?',
])('a request comes with what came of it: %s', async prompt => {
  const { recalled } = await memoryOf([
    'Timestamps in the PDF report are off',
    'A fixed offset ignored daylight saving.',
  ])
  expect(await recalled(prompt)).toEqual(holding('PDF report', 'daylight saving'))
})

test('work on a new subject gets nothing for a word that it shares', async () => {
  const { recalled } = await memoryOf([
    'Add rate limiting to the login endpoint',
    `The login folder has a limiter.${PADDING}`,
  ])
  for (const prompt of [
    'fix the login bug',
    'Clone both vendor repositories into this folder',
    'why is this folder empty?',
  ])
    expect(await recalled(prompt), prompt).toEqual([])
})

test('a short fact stays found among many newer, longer messages with its words', async () => {
  const chatter = Array.from({ length: 150 }, (_, n) => [
    `Job ${n + 100} hit a timeout, and then the test of ${n + 100} hit the timeout too, as each test has since Monday.`,
    `Test ${n + 100} has a timeout, and the test runner shows that timeout.${PADDING}`,
  ])
  const { recalled, service } = await memoryOf(['The test timeout is 45 seconds.'], ...chatter)
  expect((await recalled('what is the test timeout?')).join()).toContain('45 seconds')
  expect(JSON.stringify(await service.search('test timeout', { topK: 2 }))).toContain('45 seconds')
})

test.each([
  "ok let's get back to it",
  "what's the state of things?",
  'finish what you started',
  "what's still open?",
  'what did we ship yesterday?',
  'Give me a summary of yesterday',
  'keep going with the rate limiter',
])('"%s" tells where the work stopped', async prompt => {
  const { recalled } = await memoryOf([
    'Add a rate limiter',
    'It allows five tries.',
    'Send a header too',
    'The docs are left.',
  ])
  expect((await recalled(prompt))[0]).toMatch(/turn at.*Send a header.*docs are left/s)
})

test('a line that starts with a bracket is no colour code', async () => {
  const { service } = await memoryOf(['The runbook is here:\n[ops guide](ops.md)'])
  expect(await service.search('runbook')).toMatchObject([{ memory: expect.stringContaining('\n[ops guide]') }])
})
