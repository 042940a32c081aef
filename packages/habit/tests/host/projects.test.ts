import fs from 'node:fs'
import path from 'node:path'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import {
  addWorktree,
  bin,
  boot,
  CORRECTIONS,
  freshPrompt,
  play,
  putInForce,
  readStore,
  RULE,
  start,
  writeStore,
} from '../setup.ts'

test('worktrees share habits and signals, also those that format 1 stored under their own paths', async () => {
  const world = await testWorld({ 'a.txt': '' })
  const beside = addWorktree(world, '../beside')
  const stored = (id: string, project: string) => ({
    id,
    habit: id,
    approved: id,
    status: 'active',
    scope: 'project',
    project,
  })
  const removed = path.join(world.project, '.agents/worktrees/removed')
  writeStore(
    world,
    JSON.stringify({ formatVersion: 1, habits: [stored('first-rule', beside), stored('second-rule', removed)] }),
  )
  const { host, session } = await boot(world)
  const there = await host.open({ cwd: beside })
  await putInForce(there, RULE)
  for (const cwd of [world.project, beside])
    expect(await freshPrompt(host, { cwd })).toContain(`- first-rule\n- second-rule\n- ${RULE}`)

  await play(session, 'Install it', CORRECTIONS[0])
  await play(there, 'Install it', CORRECTIONS[1], CORRECTIONS[2])
  expect(world.model.sideRequests).toHaveLength(1)

  await bin(world, ['export', '--project', beside])
  expect([world.project, beside].map(root => fs.existsSync(path.join(root, 'AGENTS.md')))).toEqual([false, true])
  for (const cwd of [world.project, beside]) expect((await freshPrompt(host, { cwd })).split(RULE)).toHaveLength(2)
})

test("move takes habits and signals to a checkout's new path", async () => {
  const { world, host, session } = await start()
  await putInForce(session, RULE)
  await play(session, 'Install it', CORRECTIONS[0])
  const cwd = path.join(world.root, 'new place')
  fs.renameSync(world.project, cwd)
  const moved = await host.open({ cwd })
  expect(await freshPrompt(host, { cwd })).not.toContain(RULE)
  expect(await moved.command('/habit move ../typo')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('nothing is stored'),
  })
  expect((await moved.command('/habit move ../project')).text).toBe(
    `Moved 1 habit and 1 signal from ${world.project} to ${cwd}.`,
  )
  expect(await freshPrompt(host, { cwd })).toContain(RULE)
  expect(JSON.stringify(readStore(world))).not.toContain(world.project)
})
