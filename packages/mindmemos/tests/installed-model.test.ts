import path from 'node:path'
import { dsh, headless, install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { expect, test } from 'vitest'
import { banners, PATIENT } from './setup.ts'

test('from a tarball, `model install` turns on search by meaning for dsh', { timeout: 900_000 }, async () => {
  const world = await testWorld()
  await install(world, 'headless', ['mindmemos'])
  writeHomePatch(world, [{ id: 'mindmemos-memory', config: { ...PATIENT, backend: 'local' } }])
  const env = { HF_HOME: path.join(REPO_ROOT, '.cache', 'huggingface') }
  const bin = (...args: string[]) =>
    dsh(world, ['plugin', '--profile', 'headless', 'exec', 'dsh-mindmemos', ...args], { env })

  await bin('remember', 'Invoices are archived after ninety days.')
  expect(await bin('model', 'install')).toMatchObject({ exitCode: 0 })
  expect((await bin('search', '发票多久以后归档？')).stdout).toContain('ninety days')
  expect(await headless(world, '发票多久以后归档？')).toMatchObject({ exitCode: 0 })
  expect(banners(world.model.requests[0])[0]).toContain('ninety days')
})
