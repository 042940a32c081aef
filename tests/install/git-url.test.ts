import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { addToProfile, dsh, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { driver, JOBS } from '../kit/jobs.ts'
import { oldestNode } from '../kit/oldest-node.ts'
import { FAILING_PROJECT, LOCAL } from '../kit/work.ts'

/** A repository of the working tree as it is, committed or not. */
async function snapshotRepository(world) {
  const folder = world.addProject('dsh-mind')
  const { stdout } = await execa('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: REPO_ROOT,
  })
  for (const file of stdout.split('\0').filter(name => name && fs.existsSync(path.join(REPO_ROOT, name)))) {
    fs.cpSync(path.join(REPO_ROOT, file), path.join(folder, file))
  }
  const git = (...args: string[]) =>
    execa('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', '-c', 'commit.gpgsign=false', ...args], {
      cwd: folder,
    })
  await git('add', '--all')
  await git('commit', '--quiet', '--no-verify', '--message', 'Snapshot')
  return `git+${pathToFileURL(folder).href}`
}

test(
  'each plugin installs from a git URL once its build is allowed, and does its job',
  { timeout: 1_200_000 },
  async () => {
    const world = await testWorld(FAILING_PROJECT)
    const url = await snapshotRepository(world)
    const specs = PLUGINS.map(plugin => `${url}#path:packages/${plugin}`)
    writeHomePatch(world, [{ id: 'mindmemos-memory', config: LOCAL }])

    for (const [profile, node] of [
      ['headless', undefined],
      ['web', await oldestNode()],
    ] as const) {
      const refused = await dsh(world, ['plugin', '--profile', profile, 'add', specs[0]])
      expect(refused.stderr).toContain('allowBuilds')

      const allowances = PLUGINS.map(plugin => `  '@dsh-mind/${plugin}@${url}': true\n`).join('')
      fs.appendFileSync(
        path.join(world.home, 'profiles', profile, 'pnpm-workspace.yaml'),
        `\nallowBuilds:\n${allowances}`,
      )
      await addToProfile(world, profile, specs, { timeout: 600_000, node })

      const installed = await driver(world, profile, node)
      for (const plugin of PLUGINS) await JOBS[plugin](installed)
      await installed.stop()
      fs.rmSync(path.join(world.home, 'storages'), { recursive: true })
    }
  },
)
