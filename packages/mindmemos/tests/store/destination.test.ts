import fs from 'node:fs'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { beforeEach, expect, test, vi } from 'vitest'
import { bareEngine, recordingCli, stubCli, until } from '../setup.ts'

const REFUSED = 'echo "mindmemos memory add: failed after 3 attempt(s): [Errno 111] Connection refused"; exit 1'

beforeEach(() => {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  return () => spy.mockRestore()
})

/** Starts as dsh would, stores `text`, and waits for the outbox. */
async function run(config: object, folder?: string, text?: string, profile = 'web') {
  const started = bareEngine({ backend: 'cli', ...config }, folder, { profile })
  started.engine.start()
  if (text) await started.actions.remember(text, {})
  return { ...started, queue: await started.actions.drain(60_000) }
}

test.each([
  ['fails', world => stubCli(world, REFUSED).cli],
  ['is missing', () => 'does-not-exist'],
])("a turn whose cli %s is not sent by another profile's, until push --all", async (_, cliOf) => {
  const world = await testWorld()
  const work = await run({ cli: cliOf(world) }, undefined, 'for work')
  await work.engine.close()
  const { cli, seen } = recordingCli(world)
  const home = await run({ cli }, work.folder, 'for home', 'headless')
  expect(home.queue).toMatchObject({ waiting: 0, elsewhere: 1 })
  expect(await home.actions.push()).toBe(0)
  expect(seen().match(/for \w+/g)).toEqual(['for home'])

  await home.actions.push(true)
  await until(() => expect(seen()).toContain('for work'))
})

test('choosing local holds the turns of a server that was never reached, and only those', async () => {
  const world = await testWorld()
  const { cli } = stubCli(world, `[ -e "$0.up" ] || { ${REFUSED}; }; cat > /dev/null; echo '{}'`)
  const first = await run({ cli }, undefined, 'never reached')
  await first.engine.close()
  expect((await run({ backend: 'local' }, first.folder)).queue).toMatchObject({ kept: 1 })

  fs.writeFileSync(`${cli}.up`, '')
  const second = await run({ cli }, first.folder, 'delivered')
  expect(second.queue).toMatchObject({ waiting: 0, kept: 1 })
  fs.rmSync(`${cli}.up`)
  await second.actions.remember('in an outage', {})
  await second.engine.close()
  expect((await run({ backend: 'local', cli }, first.folder)).queue).toMatchObject({ waiting: 1, kept: 1 })
})

test("a sync add that times out is parked at once, with advice on the CLI's own limit", async () => {
  const { cli, calls } = stubCli(await testWorld(), 'echo "memory add: failed after 3 attempt(s): timed out"; exit 1')
  const { queue, actions } = await run({ cli, addMode: 'sync' }, undefined, 'a slow turn')
  expect(queue).toMatchObject({ waiting: 0, parked: 1 })
  expect(calls('add')).toHaveLength(1)
  expect((await actions.status()).store?.parked[0].error).toContain('network.timeout_seconds')
})

test('a refusal that the CLI reports only after the deadline is named by the next probe', async () => {
  const { cli } = stubCli(await testWorld(), `sleep 0.3; ${REFUSED}`)
  const { engine, service } = await run({ cli, recallTimeoutMs: 100 })
  await service.search('anything')
  await until(() => expect(engine.health.fault()?.kind).toBe('no-server'))
  expect(engine.log.notices()).toMatchObject([{ text: expect.stringContaining('cannot be reached') }])
})
