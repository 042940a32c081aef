import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { DSH_MANIFEST, PATH_WITH_TOOLS } from '../../tools/dsh.ts'
import { packPlugin } from '../../tools/pack.ts'
import { PLUGINS, REPO_ROOT } from '../../tools/plugins.ts'

test('the smoke test passes for each plugin that is installed, and fails for one that is not', async () => {
  const world = await testWorld()
  const tarballs = await Promise.all(PLUGINS.map(plugin => packPlugin(plugin, world.root)))
  const smoke = (...given) =>
    execa(process.execPath, ['scripts/smoke.ts', path.dirname(DSH_MANIFEST), ...given], {
      cwd: REPO_ROOT,
      env: { PATH: PATH_WITH_TOOLS },
      reject: false,
    })

  const all = await smoke(...tarballs)
  expect(all.stdout, all.stderr).toMatch(/yogacara: ok\nhabit: ok\nmindmemos: ok$/)
  expect(all.exitCode).toBe(0)
  const one = await smoke(tarballs[0])
  expect(one.stderr).toMatch(/^habit: failed[^]*^mindmemos: failed/m)
  expect(one.exitCode).toBe(1)
}, 400_000)
