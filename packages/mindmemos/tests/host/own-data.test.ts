import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { bootHost } from '@dsh-mind/testkit/host'
import { tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { projectIdOf } from '../../src/store/labels.ts'
import { banners, boot, storedBytes, storeFolder, stubCli, withLocal } from '../setup.ts'

const reply = async (session, line: string) => (await session.command(`/mindmemos ${line}`)).text
const said = (text: string) => text.match(/(?<=(?:user|note): ).*/g) ?? []

test('list narrows by project, session and date, and an export comes back once', async () => {
  const { world, host, session } = await withLocal()
  const other = await host.open({ cwd: world.addProject('other') })
  await host.ctx.mindmemos.add([{ role: 'user', content: 'An old fact.', timestamp: Date.UTC(2026, 2, 3, 12) }])
  await session.say('The kettle is blue.', [
    tool('write', { file_path: 'steam.txt', content: 'hot' }),
    { text: '```\n# no heading\n```' },
  ])
  await other.say('锅炉在地下室。')
  await reply(other, 'remember The shed is green.')

  expect(said(await reply(other, 'list --project .'))).toEqual(['The shed is green.', '锅炉在地下室。'])
  expect(said(await reply(session, 'list --session this --date today'))).toEqual(['The kettle is blue.'])
  expect(said(await reply(session, 'list --date 2026-03'))).toEqual(['An old fact.'])
  expect(await reply(session, 'list --limit 2 --page 2')).toMatch(/^2 message\(s\); more with --page 3\nother, /)
  expect(await reply(session, 'list --date 2026-02-30')).toContain('is no date')

  const all = await reply(session, 'list')
  const inProject = name => path.join(world.project, name)
  await reply(session, 'export memory.md')
  expect(fs.readFileSync(inProject('memory.md'), 'utf8')).toContain('````text\n```\n# no heading')
  expect(await reply(session, 'export memory.jsonl')).toMatch(/^Exported 4 turn/)
  expect(await reply(session, 'export memory.jsonl')).toContain('exists already')
  expect(await reply(session, 'import memory.jsonl')).toBe('Imported 0 turn(s); skipped 4 seen before')

  await host.stop()
  fs.rmSync(storeFolder(world), { recursive: true })
  const fresh = (await boot(world, { backend: 'local' })).session
  const lines = fs.readFileSync(inProject('memory.jsonl'), 'utf8')
  fs.writeFileSync(inProject('saved.jsonl'), `\ufeff${lines.replaceAll('\n', '\r\n\r\n')}{"cut": \n`)
  expect(await reply(fresh, 'import saved.jsonl')).toMatch(/^Imported 4 turn\(s\)\nProblem: .*saved\.jsonl, line 9: /)
  expect(await reply(fresh, 'list')).toBe(all)
  await reply(fresh, 'export again.jsonl')
  expect(lines).toContain('"files":["steam.txt"]')
  expect(fs.readFileSync(inProject('again.jsonl'), 'utf8')).toBe(lines)
  fs.writeFileSync(inProject('wide.jsonl'), `\ufeff${lines}`, 'utf16le')
  expect(await reply(fresh, 'import wide.jsonl')).toContain('wide.jsonl: is not valid UTF-8')
  expect(await reply(fresh, 'import nothing-here')).toContain('nothing-here: no such file')
})

test('past logs are imported masked and once, without what was paused, forgotten or delegated', async () => {
  const world = await testWorld()
  const bare = await bootHost(world)
  const before = await bare.open()
  const delegate = tool('subagent', { description: 'Do', prompt: 'I prefer tabs.', run_in_background: false })
  await before.say('The hangar is in Cardington. API_KEY=sk-madeup0000000000000000000000000000', [delegate])
  await before.flush()
  await bare.stop()

  const { host, session } = await boot(world, { backend: 'local' })
  await session.say('The kettle is blue.')
  await session.say('The drawer holds rubies.')
  await reply(session, 'forget --matching rubies --yes')
  await reply(session, 'pause')
  await session.say('The safe holds emeralds.')
  await session.flush()
  // The log alone tells of the pause, as it does for a pause that the first release has ended.
  fs.rmSync(path.join(storeFolder(world), 'pauses.json'))

  expect(await reply(session, 'import')).toBe('Imported 1 turn(s); skipped 2 seen before and 1 paused')
  expect(await reply(session, 'import')).toBe('Imported 0 turn(s); skipped 3 seen before and 1 paused')
  expect(storedBytes(world)).not.toMatch(/madeup|emerald|rubi/)
  expect(said(await reply(session, 'list'))).toHaveLength(2)
  expect(banners((await (await host.open()).say('where is the hangar?'))[0])[0]).toContain('Cardington')
})

test('worktrees share a project, also for what format 1 stored under one, and move follows a checkout', async () => {
  const world = await testWorld()
  const [main, worktree, moved] = ['main', 'feature', 'moved'].map(name => path.join(fs.realpathSync(world.root), name))
  const git = (...args) => execFileSync('git', ['-c', 'user.name=a', '-c', 'user.email=a@example.com', ...args])
  git('init', '-q', main)
  git('-C', main, 'commit', '-q', '--allow-empty', '-m', 'Start')
  git('-C', main, 'worktree', 'add', '-q', worktree)
  const file = path.join(storeFolder(world), 'memory.db')
  fs.mkdirSync(storeFolder(world), { recursive: true })
  fs.copyFileSync(new URL('../fixtures/format-1.db', import.meta.url), file)
  new Database(file).exec(`UPDATE turns SET project_id = '${projectIdOf(worktree)}'`).close()

  const { host } = await boot(world, { backend: 'local', scope: 'project' })
  const listIn = async (cwd: string) => said(await reply(await host.open({ cwd }), 'list'))
  await (await host.open({ cwd: worktree })).say('The kettle is blue.')
  const both = expect.arrayContaining(['The kettle is blue.', 'My favorite color is teal.'])
  expect(await listIn(main)).toEqual(both)

  fs.cpSync(main, moved, { recursive: true })
  fs.rmSync(path.join(moved, '.git/worktrees'), { recursive: true })
  expect(await listIn(moved)).toEqual([])
  const there = await host.open({ cwd: moved })
  expect(await reply(there, `move ${main}`)).toMatch(/^Moved 5 turn/)
  expect(await listIn(moved)).toEqual(both)
  expect(await reply(there, 'search kettle')).toContain('The kettle is blue.')
  await (await host.open({ cwd: main })).say('A new project at the old path.')
  expect(await listIn(main)).toEqual(['A new project at the old path.'])
  expect(await reply(there, 'move /no/such/place')).toBe('No memories are stored under /no/such/place')
})

test("the model's tools are small, label its notes as its own, and can be turned off", async () => {
  const { world, host, session } = await withLocal()
  const ours = request => request.body.tools.filter(({ function: { name } }) => name.startsWith('mindmemos_'))
  const [first] = await session.say('Go.', [tool('mindmemos_save', { text: 'The hangar is in Cardington.' })])
  expect(ours(first)).toHaveLength(2)
  expect(Buffer.byteLength(JSON.stringify(ours(first)))).toBeLessThan(600)
  expect(await reply(session, 'list')).toContain('agent note: The hangar is in Cardington.')
  const requests = await (await host.open()).say('Go on.', [tool('mindmemos_search', { query: 'hangar' })])
  expect(requests[1].body.messages.at(-1).content).toMatch(/\[[^\]]*(?:agent|assistant)[^\]]*\] The hangar is in/)

  await host.stop()
  expect(ours((await (await boot(world, { backend: 'local', tools: false })).session.say('Hi.'))[0])).toEqual([])
})

test('with no set-up the backend is local, until a CLI has been found once', async () => {
  const world = await testWorld()
  const statusWith = async (folder: string, config = {}) => {
    vi.stubEnv('PATH', (world.env.PATH = folder))
    const { host, session } = await boot(world, config)
    return reply(session, 'status').finally(() => host.stop())
  }
  onTestFinished(() => void vi.unstubAllEnvs())
  const empty = path.join(world.root, 'empty')
  expect(await statusWith(empty, { topK: 3 })).toMatch(/^Backend local.*\nNo MindMemOS CLI was found.*set `cli`/)
  expect(await statusWith(empty, { cli: 'mindmemos' })).toMatch(/^Backend cli/)
  fs.renameSync(stubCli(world, 'exit 1').cli, path.join(world.root, 'mindmemos'))
  expect(await statusWith(world.root)).toMatch(/^Backend cli/)
  expect(await statusWith(empty)).toMatch(/^Backend cli/)
})
