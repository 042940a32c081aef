// A week of coding work in the real dsh, read from what the model is sent.
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, expect, test, vi } from 'vitest'
import { banners, PATIENT } from '../setup.ts'

let world, host, blog

const on = (time: string) => vi.setSystemTime(new Date(`2026-03-${time}:00+08:00`))
const work = async (prompt: string, replies, cwd?: string) => (await host.open({ cwd })).say(prompt, replies)

/** The model fails the turn, so that no question is stored for the next one to find. */
async function recalled(prompt: string, cwd?: string): Promise<string> {
  const [request] = await work(prompt, [{ status: 400 }], cwd)
  return banners(request)[0] ?? ''
}

const entries = (banner: string) => banner.match(/^- .*/gm) ?? []

beforeAll(async () => {
  vi.stubEnv('TZ', 'Asia/Shanghai')
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
  world = await createWorld()
  blog = world.addProject('blog')
  host = await bootHost(world, [pluginRow('mindmemos', { ...PATIENT, backend: 'local' })])

  on('02T09:00')
  await work('My editor is Helix.', [{ text: 'Noted.' }], blog)
  await work('How do I run the tests here?', [{ text: 'Run the tests with `bundle exec rspec`.' }], blog)
  await work('The comment widget is hosted on Fly.', [{ text: 'Noted.' }], blog)
  await work('staging is on 5433', [{ text: 'Understood, staging is on 5433.' }])
  await work("Let's use Redis for the session cache.", [{ text: 'Will do.' }])
  // Still Monday in UTC.
  on('03T07:00')
  await work('The CSV import garbles names', [
    {
      text: 'The delimiter is to blame for the encoding.',
      tool: 'bash',
      args: { command: String.raw`printf '\033[31mE4471\033[0m encoding'`, description: 'Try' },
    },
    { text: 'I was wrong before. The encoding was Latin-1, and the reader decodes it as such.' },
  ])
  on('04T10:00')
  await work('Correction: 6543, not 5433', [{ text: 'Noted.' }])
  await work('We dropped Redis, it was too much to operate. Postgres will do.', [{ text: 'Noted.' }])
  await work('數據庫備份放在東京機房', [{ text: '好的' }])
  on('05T16:00')
  const session = await host.open()
  await session.say('Add pagination to the invoice list', [
    { tool: 'write', args: { file_path: 'src/invoices.js', content: 'export const PAGE = 50\n' } },
    { tool: 'todo_write', args: { todos: [{ content: 'Document the page size', status: 'pending' }] } },
    { text: 'Invoices are paged by 50.' },
  ])
  await session.say('thanks', [{ text: 'Welcome.' }])
  on('06T09:00')
})

afterAll(async () => {
  vi.useRealTimers()
  vi.unstubAllEnvs()
  await world.close()
})

test.each(['Where were we?', 'continue', '昨天做到哪了', "what's left to do?", 'pick up where we left off', '繼續'])(
  '"%s" gives the latest work, and what was left',
  async prompt => {
    expect(await recalled(prompt)).toMatch(
      /date\.\n- \[2026-03-05, turn at 16:0\d on branch \w+\] User: Add pagination.*\n {2}Left to do: Document the page size\n {2}Changed: src\/invoices.js\n {2}Agent: Invoices are paged by 50/,
    )
  },
)

test.each(['what did we do last Tuesday?', '2026-03-03', '3月3日我们做了什么'])(
  '"%s" gives that local day',
  async prompt => {
    expect(entries(await recalled(prompt))).toEqual([expect.stringMatching(/2026-03-03, turn at 07:0.*CSV import/)])
  },
)

test('"continue" after a turn of its own is about that session', async () => {
  const session = await host.open()
  await session.say('Translate the footer', [{ status: 400 }])
  expect(banners((await session.say('continue', [{ status: 400 }]))[0])).toEqual([])
})

test('recall gives the last answer, and only a search gives the work before it', async () => {
  const banner = await recalled('the encoding bug is back, how did we fix it last time?')
  expect(banner).toContain('Latin-1')
  expect(banner).not.toMatch(/delimiter|tool_call|E4471/)
  expect(await host.ctx.mindmemos.search('E4471')).toContainEqual({ id: expect.any(String), memory: 'E4471 encoding' })
})

test('a correction or a reversal comes before what it replaces', async () => {
  expect(entries(await recalled('what port is staging on?'))[0]).toContain('Correction: 6543')
  expect(entries(await recalled('what do we use for the session cache?'))).toEqual([
    expect.stringContaining('dropped Redis'),
    expect.stringContaining('use Redis'),
  ])
})

test("a day's decisions come with what has since reversed them", async () => {
  const banner = await recalled('what did we do on Monday?')
  expect(banner).toMatch(/use Redis.*\n.*\n {2}Later, on 2026-03-04, the user said: We dropped Redis/)
  expect(banner).toMatch(/staging is on 5433\n.*\n {2}Later, .*Correction: 6543/)
})

test("another project answers for the user and for what it alone knows, never for this one's ways", async () => {
  expect(await recalled('what is my editor?')).toContain('user, from another project: blog] My editor is Helix.')
  expect(await recalled('where is the comment widget hosted?')).toContain('from another project: blog')
  for (const prompt of [
    'How do I run the tests here?',
    'how do I run the tests?',
    'run the tests',
    'Add a comment widget',
  ])
    expect(await recalled(prompt), prompt).toBe('')
  expect(await recalled('How do I run the tests here?', blog)).toContain('rspec')
})

test('simplified Chinese finds traditional', async () => {
  expect(await recalled('数据库备份在哪个机房？')).toContain('東京')
})
