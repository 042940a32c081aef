// What was released keeps working: its interfaces, and its stores.
import fs from 'node:fs'
import path from 'node:path'
import { bootHost } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { FAILING_PROJECT, LOCAL } from '../kit/work.ts'
import { interfaceFacts } from './interfaces.ts'
import { copyReleasedStores, rowsWith, storeFixture } from './released-home.ts'

const released = fs
  .globSync(path.join(import.meta.dirname, 'fixtures/*.txt'))
  .flatMap(file => fs.readFileSync(file, 'utf8').trim().split('\n'))

test('every released export, option, service method, tool, command, flag and route still works', async () => {
  const facts = new Set(await interfaceFacts(await testWorld(FAILING_PROJECT)))
  expect(released.length).toBeGreaterThan(500)
  expect(released.filter(fact => !facts.has(fact))).toEqual([])
}, 400_000)

test("the first release's stores open whole in the real dsh", async () => {
  const world = await testWorld()
  copyReleasedStores(world)
  const host = await bootHost(world, rowsWith(LOCAL))
  const { citta, habit, mindmemos } = host.ctx

  const seeds = citta
    .seeds({ project: '/project' })
    .map(({ situation, count, lessonBy }) => [situation, count, lessonBy])
  expect(seeds.toSorted(([a], [b]) => a.localeCompare(b))).toEqual([
    ['bash:pytest', 8, 'fix'],
    ['chat:request', 1, undefined],
    ['edit:a.py', 1, 'user'],
    ['read:文档.md', 1, 'agent'],
  ])
  expect(citta.state('looping')).toMatchObject({ warnings: ['view'], turnings: [{ status: 'pledged' }] })

  const byId = habits =>
    Object.fromEntries(habits.map(({ id, habit, status, scope }) => [id, { habit, status, scope }]))
  expect(byId(habit.snapshot())).toEqual(byId(JSON.parse(fs.readFileSync(storeFixture('habit'), 'utf8')).habits))

  expect(await mindmemos.search('what is my favorite color?', { topK: 1 })).toEqual([
    { id: 'local-1', memory: 'My favorite color is teal.' },
  ])
  expect(await mindmemos.search('数据库端口', { topK: 1 })).toMatchObject([{ memory: '数据库端口是 5433。' }])
  const paused = await host.open({ id: 'second' })
  expect((await paused.command('/mindmemos status')).text).toMatch(/\b7 message.*paused/i)
  expect(world.logs.filter(line => /damaged|newer|failed/.test(line))).toEqual([])
})
