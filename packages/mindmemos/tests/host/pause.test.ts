import fs from 'node:fs'
import path from 'node:path'
import { isPaused } from '@dsh-mind/shared/host/peers'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { bareEngine, boot, recordingCli, storedBytes, storeFolder, withLocal } from '../setup.ts'

test('a turn that was paused at any moment is not stored, and the other plugins are told so', async () => {
  const { world, host, session } = await withLocal()
  const seen: boolean[] = []
  const during = (...verbs: string[]) => {
    const step = () => {
      for (const verb of verbs) void session.command(`/mindmemos ${verb}`)
      return bash('true')
    }
    const look = () => (seen.push(isPaused(host.ctx, { id: session.id })), { text: 'Done.' })
    return [step, look]
  }
  await session.command('/mindmemos pause')
  await session.say('The safe holds emeralds.', during('resume'))
  await session.say('The drawer holds rubies.', during('pause', 'resume'))
  await session.say('The shed holds spades.', during())

  expect(seen).toEqual([true, true, false])
  expect(storedBytes(world)).not.toMatch(/emerald|rubi/)
  expect(storedBytes(world)).toContain('spades')
})

test('a pause outlives a damaged, newer or deleted memory.db, and an unreadable one stops everything', async () => {
  const world = await testWorld()
  const { cli, seen } = recordingCli(world)
  const first = await boot(world, { cli })
  await first.session.say('An ordinary turn.')
  await first.session.command('/mindmemos pause')
  await first.session.flush()
  await first.host.stop()
  const file = path.join(storeFolder(world), 'memory.db')
  const makeNewer = () => new Database(file).exec('PRAGMA user_version = 99').close()

  for (const harm of [() => fs.writeFileSync(file, 'x'.repeat(9000)), makeNewer, () => fs.rmSync(file)]) {
    harm()
    const { host } = await boot(world, { cli })
    const resumed = await host.resume(first.session.id)
    await resumed.say('The safe holds emeralds.')
    await resumed.flush()
    await host.stop()
  }
  fs.writeFileSync(path.join(storeFolder(world), 'pauses.json'), '{ "formatVersion": 1, oops')
  const { session } = await boot(world, { cli })
  await session.say('The drawer holds rubies.')
  await session.flush()

  expect(seen()).toContain('An ordinary turn.')
  expect(seen() + storedBytes(world)).not.toMatch(/emerald|rubi/)
  expect(world.logs).toContainEqual(expect.stringMatching(/until the pauses can be read: .*pauses\.json/))
})

test("a paused session's tools and subagents neither search nor save", async () => {
  const world = await testWorld()
  const { cli, seen } = recordingCli(world)
  const { session } = await boot(world, { cli })
  const useBoth = [tool('mindmemos_search', { query: 'emeralds' }), tool('mindmemos_save', { text: 'Rubies too.' })]
  world.model.script('Look it up.', useBoth)
  await session.command('/mindmemos pause')
  const delegate = tool('subagent', { description: 'Look', prompt: 'Look it up.', run_in_background: false })
  await session.say('Go on.', [...useBoth, delegate])
  await session.flush()

  const refusals = world.model.requests.filter(({ body }) => /has paused memory/.test(body.messages.at(-1).content))
  expect(refusals).toHaveLength(4)
  expect(seen()).toBe('')
  expect(storedBytes(world)).not.toMatch(/emerald|rubi/i)
})

test('a fork keeps the pause that its parent had, whether it names the parent or not', () => {
  const firstMessages = { paused: 'm1', open: 'm2', named: 'm1', unnamed: 'm1', other: 'm2' }
  const { engine, folder } = bareEngine({}, undefined, { firstMessageOf: id => firstMessages[id] })
  engine.pauses.set({ id: 'paused' }, true)
  const later = bareEngine({}, folder, { firstMessageOf: id => (id === 'paused' ? undefined : firstMessages[id]) })
  const forks = [{ id: 'named', parentId: 'paused' }, { id: 'unnamed' }, { id: 'other' }]
  const paused = () => forks.map(fork => later.engine.pauses.isPaused({ ...fork, isFork: true }))
  expect(paused()).toEqual([true, true, false])

  engine.pauses.set({ id: 'paused' }, false)
  engine.pauses.set({ id: 'open' }, true)
  engine.pauses.set({ id: 'named' }, false)
  expect(paused()).toEqual([false, true, false])
})
