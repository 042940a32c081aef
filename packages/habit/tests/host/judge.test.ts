import { callWithFallback } from '@dsh-mind/shared/host/model-call'
import { headless, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import { bin, boot, CORRECTIONS, freshPrompt, play, putInForce, readStore, RULE, start, verdict } from '../setup.ts'

const STANDING = 'From now on, use pnpm'
const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000 })

test.each([
  ['reasoning up to the token cap', { reasoning: 'Let me think', cutOff: true }, 'cut off at 600 tokens'],
  ['a cut-off reply', { text: '{"habits": [{"habit": "Use pn', cutOff: true }, 'cut off'],
  ['an empty reply', {}, 'EMPTY_RESPONSE'],
  ['prose only', { text: 'I see no reason to answer.' }, 'no JSON'],
  ['a server error', { status: 500 }, 'SERVER'],
  ['a reply that never ends', { text: '{', hang: true }, 'timed out'],
])('%s gives one warning, and the evidence is judged after a restart', async (_, reply, cause) => {
  const { world, host, habit, session } = await start('hang' in reply ? { judgeTimeoutMs: 300 } : {})
  world.model.side = reply
  await play(session, STANDING, 'Go on', 'Go on')
  expect(world.logs).toEqual([expect.stringContaining(cause)])
  expect(habit.snapshot()).toEqual([])
  expect((await session.command('/habit status')).text).toMatch(new RegExp(`1 signal waiting[^]*failed: .*${cause}`))

  await host.stop()
  world.model.side = verdict(RULE)
  const later = await boot(world)
  await eventually(() => expect(later.habit.snapshot()).toMatchObject([{ evidence: [STANDING] }]))
})

test('retries come after 2 turns and then 4, and stop at the daily cap', async () => {
  const { world, session } = await start({ maxCallsPerDay: 3 })
  world.model.side = { status: 429 }
  const calls: number[] = []
  for (let turn = 0; turn < 16; turn++) {
    await play(session, turn === 0 ? STANDING : 'Go on')
    calls.push(world.model.sideRequests.length)
  }
  expect(calls).toEqual([1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3])
  expect(world.logs).toEqual([expect.stringContaining('RATE_LIMIT'), expect.stringContaining('maxCallsPerDay: 3')])
  expect((await session.command('/habit retry')).text).toMatch(/^The judge could not be asked yet/)
})

test.each([{ provider: 'absent' }, { model: 'retired' }])("with %j the session's own route judges", async config => {
  const { world, habit, session } = await start(config)
  world.model.side = ({ body }) => (body.model === 'retired' ? { status: 400 } : verdict(RULE))
  await play(session, STANDING)
  expect(habit.snapshot()).toHaveLength(1)
  expect((await session.command('/habit status')).text).toMatch(/deepseek-official\/deepseek-v4-flash[^]*120 tokens/)
})

test("when the default model is refused, deepseek-flash is tried before the session's own", async () => {
  const { world, host, habit } = await start()
  const { agent } = await host.ctx.agents.create({
    sessionId: 'pro',
    agentOptions: { provider: 'deepseek-official', model: 'deepseek-v4-pro' },
    meta: { cwd: world.project },
  })
  const refused = ['deepseek-v4-flash']
  world.model.side = ({ body }) => (refused.includes(body.model) ? { status: 400 } : verdict(`Rule ${refused.length}`))
  for (const count of [1, 2]) {
    agent.followup({
      id: `m${count}`,
      role: 'user',
      content: [{ type: 'text', text: STANDING }],
      source: { kind: 'user' },
    })
    await eventually(() => expect(habit.snapshot()).toHaveLength(count))
    refused.push('deepseek-flash')
  }
  expect(world.model.sideRequests.map(({ body }) => body.model.replace('deepseek-', ''))).toEqual([
    'v4-flash',
    'flash',
    'v4-flash',
    'flash',
    'v4-pro',
  ])
})

test.each(['ACCOUNT_SIGN_IN_REQUIRED', 'ACCOUNT_TOKEN_INVALID', 'ACCOUNT_SIGNED_OUT', 'ACCOUNT_QUOTA'])(
  'after %s no other model of that provider is tried',
  async code => {
    const llm = {
      resolveModelInfo: async () => ({}),
      stream: vi.fn(async function* ({ provider }) {
        yield {
          type: 'finish',
          reason: provider === 'account' ? { kind: 'error', failure: { code } } : { kind: 'stop' },
        }
      }),
    }
    const own = { provider: 'other', model: 'large' }
    const call: any = {
      route: { provider: 'account', model: 'deepseek-v4-flash' },
      message: '',
      timeoutMs: 1000,
      signal: new AbortController().signal,
    }
    expect(await callWithFallback({ get: () => llm } as any, call, own)).toMatchObject({
      route: own,
      refusal: expect.stringContaining(code),
    })
    expect(llm.stream).toHaveBeenCalledTimes(2)
  },
)

test('after an outage the user sees the next try, retries now, and loses no rule to a short reply', async () => {
  const { world, habit, session } = await start()
  const topics = ['tabs', 'pnpm', 'vitest', 'rebase', 'English']
  world.model.side = { text: '{"habits": null}' }
  await play(session, ...topics.map(topic => `From now on, always use ${topic}`))
  expect((await bin(world, ['status'])).stdout).toMatch(/Next try: \d{4}-.* UTC.*dsh-habit retry/)
  expect((await session.command('/habit retry')).text).toMatch(/no verdict[^]*Next try/)

  world.model.side = ({ text }) =>
    verdict(
      ...[...text.matchAll(/User: .* (\w+)$/gm)]
        .slice(0, 3)
        .map(([, topic], n) => ({ habit: `Use ${topic}`, evidence: [n + 1] })),
    )
  await session.command('/habit retry')
  expect(
    habit
      .snapshot()
      .map(each => each.habit)
      .sort(),
  ).toEqual(topics.map(topic => `Use ${topic}`).sort())
  expect((await session.command('/habit status')).text).not.toMatch(/Next try|Notice/)
})

test('a repeat adds evidence, a discarded habit stays away, and a contradiction comes as a replacement', async () => {
  const { world, host, habit, session } = await start()
  const kept = await putInForce(session, 'Indent with tabs')
  const dropped = await putInForce(session, 'Write long commit messages')
  habit.discard(dropped)
  world.model.side = verdict('Always indent with tabs.', 'write long commit messages!', {
    habit: 'Be wordy in commits',
    repeats: dropped,
  })
  await play(session, 'Start', ...CORRECTIONS)
  expect(world.model.sideRequests[0].text).toContain(`- ${kept} (in force): Indent with tabs`)
  expect(world.model.sideRequests[0].text).toContain(`- ${dropped} (discarded): Write long`)
  expect(habit.snapshot()).toMatchObject([{ status: 'discarded' }, { id: kept, evidenceCount: 3, cameBack: 3 }])
  expect(world.logs).toEqual([])

  world.model.side = verdict({ habit: 'Indent with spaces', replaces: kept })
  await play(session, 'From now on, indent with spaces')
  const [{ id }] = habit.snapshot()
  expect((await session.command('/habit')).text).toContain('replaces "Indent with tabs"')
  habit.confirm(id)
  expect(await freshPrompt(host)).toContain('with tabs')
  habit.activate(id)
  const prompt = await freshPrompt(host)
  expect(prompt).toContain('with spaces')
  expect(prompt).not.toContain('with tabs')
})

test('a second dsh leaves claimed evidence alone, and takes it once the first unloads in mid-call', async () => {
  const { world, host, session } = await start()
  world.model.side = { hang: true }
  await session.say(STANDING)
  await eventually(() => expect(world.model.sideRequests).toHaveLength(1))
  world.model.side = verdict(RULE)
  writeHomePatch(world, [{ id: 'session-title-llm', disabled: true }, { insert: [pluginRow('habit')] }])
  expect((await headless(world, 'hello')).exitCode).toBe(0)
  expect(world.model.sideRequests).toHaveLength(1)

  await host.stop()
  expect(world.logs).toEqual([])
  const run = await headless(world, 'hello')
  expect(run.stderr).toContain('a candidate waits')
  expect(world.model.sideRequests).toHaveLength(2)
})

test('a headless run waits for a slow judge', async () => {
  const world = await testWorld()
  world.model.side = { ...verdict(RULE), delayMs: 1500 }
  writeHomePatch(world, [{ id: 'session-title-llm', disabled: true }, { insert: [pluginRow('habit')] }])
  const run = await headless(world, STANDING)
  expect(run).toMatchObject({ exitCode: 0, stdout: 'ok' })
  expect(readStore(world)).toMatchObject({ habits: [{ habit: RULE, status: 'pending' }], signals: [] })
})

test('a session object with only an id and a header is enough', async () => {
  const world = await testWorld()
  const { ctx } = await bootHost(world)
  const listeners: any[] = []
  const { apply, Config } = await import('../../src/index.ts')
  const onlyOurs = { on: (name, listener) => name === 'session/event' && listeners.push(listener) }
  const passedOn = Object.fromEntries(['effect', 'inject', 'get', 'provide'].map(key => [key, ctx[key].bind(ctx)]))
  apply({ ...passedOn, ...onlyOurs } as any, Config['~standard'].validate({}).value)
  world.model.side = verdict(RULE)

  const session = { id: 'new-host', header: { version: 4, cwd: world.project } }
  const message = { id: 'm', role: 'user', content: [{ type: 'text', text: STANDING }], source: { kind: 'user' } }
  const events = [
    ['turn/start', { turn: 7 }],
    ['user/message', message],
    ['turn/end', { turn: 7, reason: { kind: 'completed' } }],
  ]
  for (const [type, data] of events) listeners.forEach(listener => listener(session, { type, data, time: Date.now() }))
  await eventually(() => expect(ctx.habit.snapshot()).toHaveLength(1))
})
