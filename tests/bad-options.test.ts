import { headless, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { pluginRow } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'

test.each([
  ['yogacara', { awareness: 'loud' }, /yogacara: option "awareness" must be one of .*silent/],
  ['habit', { signalThreshold: 0 }, /habit: option "signalThreshold" must be a whole number from 1 to/],
  ['mindmemos', { topk: 3 }, /mindmemos-memory: unknown option "topk"; the options are .*topK/],
] as const)('dsh names the plugin, the key and what is allowed: %s %j', async (plugin, config, message) => {
  const world = await testWorld()
  writeHomePatch(world, [{ insert: [pluginRow(plugin, config)] }])
  const { exitCode, stderr } = await headless(world, 'hello')
  expect(stderr).toMatch(message)
  expect(stderr.split('\n')).toEqual([
    'dsh cannot start.',
    expect.any(String),
    expect.stringContaining('cordis.patch.yml'),
  ])
  expect(exitCode).toBe(1)
})
