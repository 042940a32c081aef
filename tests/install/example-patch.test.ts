import fs from 'node:fs'
import path from 'node:path'
import { install } from '@dsh-mind/testkit/dsh-process'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { ensureBuilt } from '../../tools/pack.ts'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import { EXAMPLE } from '../kit/example-patch.ts'
import { driver } from '../kit/jobs.ts'
import { FAILING_PROJECT, STUCK, verdict } from '../kit/work.ts'

test.each([
  ['overrides', 'headless'],
  ['overrides', 'web'],
  ['inserts', 'headless'],
] as const)('the example patch boots as %s in %s, and its options apply', async (form, profile) => {
  const world = await testWorld(FAILING_PROJECT)
  await (form === 'overrides' ? install(world, profile, PLUGINS) : Promise.all(PLUGINS.map(ensureBuilt)))
  fs.mkdirSync(world.home, { recursive: true })
  const edited = EXAMPLE[form]
    .replace('backend: cli', 'backend: local')
    .replace('model: deepseek-v4-flash', 'model: deepseek-v4-pro')
    .replace('awareness: report', 'awareness: silent')
  fs.writeFileSync(path.join(world.home, 'cordis.patch.yml'), edited)
  world.model.side = verdict('Indent with tabs.')

  const { say, stderr } = await driver(world, profile)
  const last = (await say('From now on, always indent with tabs.', STUCK)).at(-1)
  expect(last.raw).toContain('self_reflect')
  expect(last.text).not.toContain('<self_state>')
  await vi.waitFor(() => expect(stderr()).toMatch(/\[habit\] .*Indent with tabs/), { timeout: 20_000 })
  expect(world.model.sideRequests.map(({ body }) => body.model)).toContain('deepseek-v4-pro')
  expect(stderr()).toContain('[mindmemos-memory] stored')
})
