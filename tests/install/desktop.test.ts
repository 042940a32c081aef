// The desktop app has its own profile and its own pnpm. These are the steps of docs/install.md.
import fs from 'node:fs'
import path from 'node:path'
import { dsh } from '@dsh-mind/testkit/dsh-process'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { packPlugin } from '../../tools/pack.ts'
import { PLUGINS } from '../../tools/plugins.ts'
import { driver, JOBS } from '../kit/jobs.ts'
import { FAILING_PROJECT } from '../kit/work.ts'

const DESKTOP_PNPM = '11.7.0'

test(`the plugins install with pnpm ${DESKTOP_PNPM} and an empty store, and do their jobs`, async () => {
  const world = await testWorld(FAILING_PROJECT)
  const tools = path.join(world.root, 'tools')
  await execa('npm', ['install', '--prefer-offline', '--prefix', tools, `pnpm@${DESKTOP_PNPM}`])
  const PATH = [path.join(tools, 'node_modules/.bin'), path.dirname(process.execPath), process.env.PATH].join(
    path.delimiter,
  )
  const tarballs = await Promise.all(PLUGINS.map(plugin => packPlugin(plugin, world.root)))
  // A store that a newer pnpm has filled hides the fault.
  const add = (profile, ...flags) =>
    dsh(world, ['plugin', '--profile', profile, 'add', ...flags, ...tarballs], {
      env: { PATH, pnpm_config_store_dir: path.join(world.root, `store-${profile}`) },
    })
  const bundles = profile =>
    JSON.parse(fs.readFileSync(path.join(world.home, 'profiles', profile, 'package.json'), 'utf8')).dsh.profile.bundles

  const refused = await add('desktop')
  expect(refused.stdout + refused.stderr).toContain('ERR_PNPM_IGNORED_BUILDS')
  expect(fs.existsSync(path.join(world.root, 'store-desktop'))).toBe(true)
  const retried = await add('desktop', '--ignore-scripts')
  expect(retried.stdout, retried.stderr).toContain(`using pnpm v${DESKTOP_PNPM}`)
  expect(bundles('desktop')).toEqual(expect.arrayContaining(PLUGINS.map(plugin => `@dsh-mind/${plugin}`)))

  // The dsh that we can run has no desktop app, which is its web app in a window.
  expect((await add('web', '--ignore-scripts')).exitCode).toBe(0)
  const installed = await driver(world, 'web')
  for (const plugin of PLUGINS) await JOBS[plugin](installed)
}, 600_000)
