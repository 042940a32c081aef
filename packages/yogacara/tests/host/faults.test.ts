import fs from 'node:fs'
import path from 'node:path'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { loop, PROJECT } from '../kit/project.ts'
import { blockOf, lastResult, note } from '../kit/real-host.ts'

function writeNewerStore(file: string) {
  const db = new Database(file)
  db.pragma('user_version = 99')
  db.close()
}

test.each([
  ['damaged', file => fs.writeFileSync(file, 'not a database '.repeat(500)), /is damaged.*kept as/, 'Recorded'],
  ['newer', writeNewerStore, /format 99, from a newer version/, 'Not recorded'],
  ['blocked', file => fs.mkdirSync(file), /cannot use .*alaya\.sqlite/, 'Not recorded'],
])('with a %s store, turns finish, warnings work and one message names the cause', async (_, spoil, cause, answer) => {
  const world = await testWorld(PROJECT)
  const file = path.join(world.home, 'storages/yogacara/alaya.sqlite')
  fs.mkdirSync(path.dirname(file), { recursive: true })
  spoil(file)
  const host = await bootHost(world, [pluginRow('yogacara')])
  const session = await host.open()

  const requests = await session.say('Fix the sum', [...loop(), note('sum.js', 'a lesson')])
  await session.say('Again', loop(1))
  expect(blockOf(requests[4])).toContain('⚠ 我见')
  expect(lastResult(requests[5])).toContain(answer)
  expect(requests[5].text).not.toContain('alaya.sqlite')
  expect(session.endings).toEqual(['completed', 'completed'])
  expect((await session.command('/self')).text).toMatch(cause)
  await host.stop()
  expect(world.logs).toEqual([expect.stringMatching(cause)])
})
