import fs from 'node:fs'
import path from 'node:path'
import { dsh, headless, install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { expect, test } from 'vitest'
import { driver, JOBS } from '../kit/jobs.ts'
import { oldestNode } from '../kit/oldest-node.ts'
import { FAILING_PROJECT, LOCAL, pluginLines, STUCK, verdict } from '../kit/work.ts'

const PROFILES = ['headless', 'web'] as const

async function installed(profile, plugins) {
  const world = await testWorld(FAILING_PROJECT)
  await install(world, profile, plugins)
  if (plugins.includes('mindmemos')) writeHomePatch(world, [{ id: 'mindmemos-memory', config: LOCAL }])
  return world
}

test.each(PLUGINS.flatMap(plugin => PROFILES.map(profile => [plugin, profile] as const)))(
  '%s alone does its job in %s',
  async (plugin, profile) => {
    await JOBS[plugin](await driver(await installed(profile, [plugin]), profile))
  },
)

test.each(PROFILES)('all three do their jobs in %s on Node 22, and bring nothing of the host', async profile => {
  const world = await installed(profile, PLUGINS)
  const folder = path.join(world.home, 'profiles', profile)
  expect(fs.readFileSync(path.join(folder, 'pnpm-lock.yaml'), 'utf8')).not.toMatch(/@deepseek-ai|cordis/)
  expect(fs.readdirSync(path.join(folder, 'node_modules'))).not.toContain('@deepseek-ai')

  const dshOn22 = await driver(world, profile, await oldestNode())
  for (const plugin of PLUGINS) await JOBS[plugin](dshOn22)
})

test('a session that used every feature resumes after the plugins are removed', async () => {
  const world = await installed('web', PLUGINS)
  world.model.side = verdict('Indent with tabs.')
  const web = await startWeb(world)
  await (await web.open()).say('Our staging database listens on port 6543.')
  const session = await web.open()
  await session.say('Which port does the staging database listen on?', STUCK)
  await session.say('From now on, always indent with tabs.', [
    tool('self_transform', { affliction: 'atma-drsti' }),
    tool('write', { file_path: 'sum.js', content: 'export {}\n' }),
    { text: 'All tests pass.' },
  ])
  await session.say('One more turn.')
  const history = world.model.requests.at(-1)!.text
  expect(history).toMatch(/<relevant-memories>[^]*<self_state>[^]*我痴/)
  await web.stop()

  const removal = await dsh(world, [
    'plugin',
    '--profile',
    'web',
    'remove',
    ...PLUGINS.map(plugin => `@dsh-mind/${plugin}`),
  ])
  expect(removal.exitCode, removal.stderr).toBe(0)
  const bare = await startWeb(world)
  await (await bare.open({ sessionId: session.id })).say('Are you still there?', [bash('echo still here')])
  const { text, body } = world.model.requests.at(-1)!
  expect(text).toMatch(/<relevant-memories>[^]*Are you still there\?[^]*still here/)
  expect(body.tools!.map(entry => entry.function.name)).not.toContain('self_transform')
})

test('moving over: a second row with our id stops dsh even when disabled, and an override does not', async () => {
  const world = await installed('headless', PLUGINS)
  const oldBundle = path.join(world.root, 'old-habit')
  fs.mkdirSync(oldBundle)
  const manifest = {
    name: 'old-habit',
    version: '1.0.0',
    type: 'module',
    main: 'index.js',
    dsh: { bundle: { patch: './cordis.patch.yml' } },
  }
  fs.writeFileSync(path.join(oldBundle, 'package.json'), JSON.stringify(manifest))
  fs.writeFileSync(path.join(oldBundle, 'index.js'), 'export function apply() {}')
  fs.writeFileSync(path.join(oldBundle, 'cordis.patch.yml'), '- insert: [{ id: habit, name: old-habit }]')
  const pnpm = (...args: string[]) => dsh(world, ['plugin', '--profile', 'headless', ...args])

  await pnpm('add', '--prefer-offline', oldBundle)
  expect((await headless(world, 'hello')).stderr).toMatch(/duplicate.*habit/i)
  await pnpm('remove', 'old-habit')

  const config = { ...LOCAL, userId: 'me' }
  writeHomePatch(world, [{ insert: [{ id: 'mindmemos-memory', name: 'old-mindmemos', disabled: true, config }] }])
  expect((await headless(world, 'hello')).stderr).toMatch(/duplicate.*mindmemos-memory/i)

  writeHomePatch(world, [{ id: 'mindmemos-memory', config }])
  const { stdout, stderr } = await headless(world, 'hello')
  expect(stdout).toBe('ok')
  expect(pluginLines(stderr)).toEqual([expect.stringContaining('stored 2 message(s)')])
})
