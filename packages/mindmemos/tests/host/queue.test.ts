import fs from 'node:fs'
import { isAlive } from '@dsh-mind/shared/storage/lock'
import { noRealCli, REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { banners, boot, prompts, storedBytes, stubCli, until, withServer } from '../setup.ts'

const numbered = (count: number) => Array.from({ length: count }, (_, n) => `turn number ${n}`)
const failures = world => world.logs.filter(line => line.includes('failed'))
const NO_RECALL = { minQueryLength: 10_000_000 }

describe.skipIf(noRealCli)('through the real CLI (skipped without Python)', () => {
  test('turns of an outage are recalled from the queue, and sent in order when the server returns', async () => {
    const { world, server, host, session } = await withServer()
    await server.stop()
    await session.say('The boiler code is 4417.')
    await session.say('Second turn of the outage.')
    expect(banners((await (await host.open()).say('what is the boiler code?'))[0])[0]).toContain('4417')
    await session.flush()
    expect(failures(world)).toEqual([
      expect.stringMatching(/memory search failed: exit code 1: .*refused\. The server cannot be reached/),
      expect.stringMatching(/memory add failed: exit code 1: .*refused\. Turns stay in the local queue\.$/),
    ])

    await server.restart()
    await until(() => expect(server.adds).toHaveLength(3))
    expect(prompts(server)).toEqual([
      'The boiler code is 4417.',
      'Second turn of the outage.',
      'what is the boiler code?',
    ])
  })

  test.each(['does-not-exist', 'uv run mindmemos'])(
    'with cli "%s" the fix is told once, and the next start sends the turns',
    async cli => {
      const { world, server, host, session } = await withServer({ cli })
      for (const prompt of numbered(3)) await session.say(prompt)
      await host.stop()
      expect(session.endings).toEqual(['completed', 'completed', 'completed'])
      expect(failures(world)).toEqual([
        expect.stringMatching(
          cli.includes(' ') ? /search failed: .*ENOENT.*one executable/ : /search failed: .*ENOENT.*pip install/,
        ),
        expect.stringMatching(/add failed: .*ENOENT\)\. Turns stay in the local queue\.$/),
      ])

      await boot(world, { cli: REAL_CLI })
      await until(() => expect(prompts(server)).toEqual(numbered(3)))
    },
  )

  test('a turn that the server refuses is parked, shown, and sent after retry', async () => {
    const { world, server, session } = await withServer(NO_RECALL)
    server.trouble = ({ raw }) =>
      raw.includes('number 0') ? { status: 422, message: 'body.messages: not allowed' } : undefined
    for (const prompt of numbered(2)) await session.say(prompt)
    await session.flush()
    expect(prompts(server)).toEqual(['turn number 1'])
    expect((await session.command('/mindmemos status')).text).toMatch(
      /0 waiting, 1 parked\n {2}turn-1 parked: "turn number 0" .*not allowed/,
    )
    expect(world.logs).toContainEqual(
      expect.stringContaining('1 turn(s) that the server refused or did not confirm are parked'),
    )

    server.trouble = () => undefined
    await session.command('/mindmemos retry')
    await session.flush()
    expect(prompts(server)).toEqual(['turn number 1', 'turn number 0'])
    expect((await session.command('/mindmemos status')).text).not.toContain('Notice')
  })

  test('a turn that alone makes the server crash is parked, but none is while all fail', async () => {
    const { server, session } = await withServer(NO_RECALL)
    const queueAfterRetry = async () => {
      await session.command('/mindmemos retry')
      await session.flush()
      return /Queue: (.*)/.exec((await session.command('/mindmemos')).text)?.[1]
    }
    server.trouble = () => ({ status: 500 })
    for (const prompt of numbered(3)) await session.say(prompt)
    for (let attempt = 0; attempt < 5; attempt++) expect(await queueAfterRetry()).toBe('3 waiting, 0 parked')

    server.trouble = ({ raw }) => (raw.includes('number 0') ? { status: 500 } : undefined)
    expect(await queueAfterRetry()).toBe('0 waiting, 1 parked')
    expect(prompts(server).sort()).toEqual(['turn number 1', 'turn number 2'])
  })

  test('local turns and a week-old backlog wait for push', async () => {
    const { world, server, host, session } = await withServer({ backend: 'local' })
    await session.say('kept on this machine')
    expect(await session.command('/mindmemos push')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('backend: cli'),
    })
    await host.stop()
    const broken = await boot(world, { cli: 'does-not-exist' })
    await broken.session.say('stuck for a week')
    await broken.host.stop()
    expect(server.requests).toEqual([])

    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 8 * 86_400_000, shouldAdvanceTime: true })
    onTestFinished(() => void vi.useRealTimers())
    const later = await boot(world, { cli: REAL_CLI })
    await later.session.say('a fresh turn')
    await later.session.command('/mindmemos retry')
    await later.session.flush()
    expect(prompts(server)).toEqual(['a fresh turn'])
    expect(world.logs).toContainEqual(expect.stringContaining('1 turn(s) have waited for over a week'))

    await later.session.command('/mindmemos push')
    await later.session.flush()
    expect(prompts(server)).toEqual(['a fresh turn', 'kept on this machine', 'stuck for a week'])
    expect(storedBytes(world)).not.toMatch(/machin|stuck/)
  })

  test('a long turn with huge output keeps its prompt and answer, within both limits', async () => {
    const { server, session } = await withServer({ maxConversationMessages: 9, maxTurnBytes: 4000, ...NO_RECALL })
    const steps = Array.from({ length: 16 }, (_, n) => bash(`yes step${n} | head -c 60000`))
    await session.say('the prompt', [...steps, { text: 'the answer' }])
    await session.flush()

    const [{ messages }] = server.adds
    expect(messages.map(({ content }) => content.slice(0, 10))).toMatchObject({
      length: 9,
      0: 'the prompt',
      8: 'the answer',
    })
    expect(messages[7].content).toContain('step15')
    expect(Buffer.byteLength(JSON.stringify(messages))).toBeLessThanOrEqual(4000)
  })
})

test('50 quick turns meet one child while adds hang, leave none, and then arrive in order', async () => {
  const world = await testWorld()
  const hanging = stubCli(world, 'exec sleep 600')
  const { host, session } = await boot(world, { cli: hanging.cli, exitWaitMs: 0, ...NO_RECALL })
  for (const prompt of numbered(50)) await session.say(prompt)
  await until(() => expect(hanging.calls('add')).not.toEqual([]))
  expect(hanging.calls('add').filter(isAlive).length).toBeLessThanOrEqual(1)
  await host.stop()
  expect(hanging.calls('add').filter(isAlive)).toEqual([])

  const working = stubCli(world, `{ cat; echo; } >> "$0.sent"; echo '{}'`)
  await boot(world, { cli: working.cli })
  await until(() => expect(world.logs).toContainEqual(expect.stringContaining('from turn 50')))
  expect(fs.readFileSync(`${working.cli}.sent`, 'utf8').match(/turn number \d+/g)).toEqual(numbered(50))
})

test.each([0, 1])(
  'a CLI that exits with %i and reads nothing of a large turn costs one warning, and not the turn',
  async code => {
    const world = await testWorld()
    const { session } = await boot(world, {
      cli: stubCli(world, `exit ${code}`).cli,
      maxTurnBytes: 900_000,
      ...NO_RECALL,
    })
    await session.say('large '.repeat(175_000))
    await session.flush()

    expect(session.endings).toEqual(['completed'])
    expect(failures(world)).toEqual([expect.stringContaining(`memory add failed: exit code ${code}`)])
    expect((await session.command('/mindmemos')).text).toContain('1 waiting')
  },
)
