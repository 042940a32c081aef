import { headless, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { pluginRow } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { loop, PROJECT, read } from '../kit/project.ts'
import { blockOf, missingFile, started } from '../kit/real-host.ts'

const firstWith = (requests, text: string) => requests.findIndex(request => blockOf(request).includes(text))

test('when a warning has stood for 15 steps the user is told and the agent is asked to stop, each once', async () => {
  const { world, session } = await started()
  const requests = await session.say('Fix the sum', loop(24))
  expect(firstWith(requests, 'Make no more attempts') - firstWith(requests, '⚠')).toBe(15)
  expect(requests.at(-1).text.match(/Make no more attempts/g)).toHaveLength(1)
  expect(session.endings).toEqual(['completed'])
  expect(world.logs).toEqual([expect.stringMatching(/stood for 15 steps.*failed the same way.*asked to stop/)])
  expect((await session.command('/self')).text).toMatch(/^Notice: a warning has stood/)

  expect(blockOf((await session.say('Keep trying'))[0])).not.toContain('Make no more attempts')
  expect((await session.command('/self')).text).not.toContain('Notice')
})

test('stopAfterSteps ends the turn, and the next one runs', async () => {
  const { world, session } = await started({ stopAfterSteps: 17 })
  const requests = await session.say('Fix the sum', loop(40))
  expect(requests.length - firstWith(requests, '⚠')).toBe(17)
  expect(world.logs.at(-1)).toContain('ended the turn')
  expect(await session.say('Look at it', [read(), ...loop(2)])).toHaveLength(4)
  expect(session.endings).toEqual(['blocked', 'completed'])
})

test('a headless run that stopAfterSteps ends exits, and says why', async () => {
  const world = await testWorld(PROJECT)
  writeHomePatch(world, [{ insert: [pluginRow('yogacara', { stopAfterSteps: 2 })] }])
  world.model.script('Fix the sum', loop(40))
  expect((await headless(world, 'Fix the sum')).stderr).toContain('ended the turn')
  expect(world.model.requests.length).toBeLessThan(10)
})

test('/self dismiss clears a warning for the session, and another can still come', async () => {
  const { host, session } = await started({ stopAfterSteps: 5 })
  const run = async line => (await session.command(line)).text
  expect(await run('/self dismiss')).toBe('There is no warning to dismiss.')
  await session.say('Fix the sum', loop(3))
  expect(await run('/self dismiss pride')).toContain('not one of self-view')
  expect(await run('/self dismiss 我慢')).toBe('There is no self-conceit warning to dismiss.')
  expect(await run('/self dismiss')).toMatch(/^Dismissed self-view/)
  expect(host.ctx.citta.state(session.id)).toMatchObject({ warnings: [], block: '' })

  const again = await session.say('Go on', loop(10))
  expect(again.map(blockOf).join()).not.toContain('⚠')
  expect(session.endings).toEqual(['completed', 'completed'])
  expect(blockOf((await session.say('Find it', missingFile(4))).at(-1))).toContain('gone.txt')
})
