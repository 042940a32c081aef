import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { expect, test } from 'vitest'
import { MIGRATIONS } from '../../src/store/schema.ts'
import { read as readFile } from '../kit/core-session.ts'
import { read } from '../kit/project.ts'
import { blockOf, note, started } from '../kit/real-host.ts'
import { openStore } from '../kit/stored.ts'

const FILES = { 'index.js': 'top', 'api/index.js': 'inner' }

function addWorktree(world, name: string): string {
  const folder = path.join(world.root, name)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: world.project,
      stdio: 'ignore',
    })
  git('add', '.')
  git('commit', '--allow-empty', '-m', name)
  git('worktree', 'add', folder)
  return folder
}

test('worktrees and subfolders share seeds, keyed from the top, and move takes them to a new path', async () => {
  const { world, host, session } = await started({}, FILES)
  const worktree = addWorktree(world, 'feature')
  const inner = await host.open({ cwd: path.join(worktree, 'api') })
  await inner.say('Note it', [read('index.js'), note('index.js', 'the inner one')])
  expect(host.ctx.citta.seeds({ project: worktree, limit: 1 })).toMatchObject([
    { project: world.project, situation: 'read:api/index.js', lesson: 'the inner one' },
  ])
  const requests = await session.say('Look', [read('index.js'), read('api/index.js')])
  expect(requests.map(request => blockOf(request).includes('the inner one'))).toEqual([false, false, true])

  const renamed = await host.open({ cwd: world.addProject('new name', FILES) })
  expect((await renamed.command('/self move /nowhere')).text).toContain(`the projects are: ${world.project}`)
  expect((await renamed.command(`/self move ${world.project}`)).text).toMatch(/^Moved 3 seeds, with 1 lesson/)
  expect(blockOf((await renamed.say('Look', [read('api/index.js')])).at(-1))).toContain('the inner one')
  expect(host.ctx.citta.seeds({ project: world.project })).toEqual([])
})

test('what format 1 stored under a worktree, live or deleted, or from a subfolder, is still found', async () => {
  const { world, host } = await started({}, FILES)
  await host.stop()
  const [live, deleted] = [addWorktree(world, 'live'), addWorktree(world, 'deleted')]
  fs.rmSync(deleted, { recursive: true })
  const db = new Database(path.join(world.root, 'alaya.sqlite'))
  db.exec(`${MIGRATIONS[0]}; PRAGMA user_version = 1`)
  const add = db.prepare(
    "INSERT INTO seeds VALUES (?, 'read:index.js', 'index.js', 0.6, 0, 1, :now, :now, :now, ?, 'user')",
  )
  const places = [world.project, live, deleted, path.join(world.project, '.agents/worktrees/gone')]
  places.forEach((place, n) => add.run(place, `lesson ${n}`, { now: Date.now() }))
  db.close()

  const { citta, engine, info, play } = openStore(world.root)
  const moving = { ...info('a', world.project), folder: path.join(live, 'api') }
  play(moving, readFile('index.js'))
  expect(
    engine
      .block(moving)
      .match(/lesson \d/g)
      ?.sort(),
  ).toEqual(['lesson 0', 'lesson 1', 'lesson 2', 'lesson 3'])
  expect(citta.seeds().map(({ project, situation, count }) => [project, situation, count])).toEqual([
    [world.project, 'read:index.js', 4],
    [world.project, 'read:api/index.js', 1],
  ])
})
