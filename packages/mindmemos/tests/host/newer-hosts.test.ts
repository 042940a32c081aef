import fs from 'node:fs'
import { parseOptions } from '@dsh-mind/shared/config/options'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import { apply, Config } from '../../src/index.ts'

const spawned = vi.hoisted(() => [] as any[])
vi.mock('execa', () => ({
  async execa(_cli, args, options) {
    spawned.push({ verb: args[1], ...options })
    if (args[1] === 'add') fs.writeSync(options.stdout, '{"code": "queued"}')
    return { exitCode: 0, stdout: '{"memories":[{"id":"a","memory":"teal"}]}' }
  },
}))

/** Hosts that cannot be run here, by the shapes that their sources show: a session has only `id` and `header`. */
test.each([
  [0, { kind: 'plugin', plugin: 'mindmemos-memory' }],
  [3, { kind: 'plugin', plugin: 'mindmemos-memory' }],
  [4, { kind: 'plugin:mindmemos-memory' }],
])('log format %i gets exactly its own source, and a turn gives one add', async (version, source) => {
  const world = await testWorld()
  Object.assign(process.env, world.env)
  spawned.length = 0
  const listeners: [string, any][] = []
  const ctx = {
    on: (name, listener) => listeners.push([name, listener]),
    effect: open => world.onClose(open()),
    inject() {},
    get() {},
    provide() {},
  }
  const emit = (name, ...args) =>
    Promise.all(listeners.filter(([own]) => own === name).map(([, listener]) => listener(...args)))
  apply(ctx, parseOptions(Config, { backend: 'cli' }))

  const session = { id: 's', header: { version } }
  const prompt = { id: 'p', role: 'user', content: [{ type: 'text', text: 'my color?' }], source: { kind: 'user' } }
  const log = (type, data) => emit('session/event', session, { type, seq: 1, time: 1, data, surfaceOp: 'append' })
  await log('turn/start', { turn: 1 })
  const step = { agent: { session }, turn: 1, step: 1, signal: new AbortController().signal }
  const [decision] = await emit('agent/pre-step', step, async () => ({
    kind: 'enter',
    messages: [prompt],
    startsRequestSeries: true,
  }))
  for (const message of decision.messages) await log('user/message', message)
  await log('assistant/message', { message: { content: [{ type: 'text', text: 'Teal.' }] } })
  await log('turn/end', { turn: 1, reason: { kind: 'completed' } })
  await emit('session/flush')

  expect(decision.startsRequestSeries).toBe(true)
  expect(decision.messages[1].source).toStrictEqual(source)
  expect(spawned).toMatchObject([
    { verb: 'search', windowsHide: true },
    { verb: 'add', windowsHide: true },
  ])
  expect(JSON.parse(spawned[1].input).map(({ content }) => content)).toEqual(['my color?', 'Teal.'])
})
