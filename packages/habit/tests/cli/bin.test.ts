import fs from 'node:fs'
import path from 'node:path'
import { bootHost } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import { HEADING } from '../../src/core/in-force.ts'
import { bin, boot, CORRECTIONS, freshPrompt, play, putInForce, readStore, RULE, start, verdict } from '../setup.ts'

test("the gates work in a terminal while dsh runs, and are refused in the agent's shell", async () => {
  const { world, host, habit, session } = await start()
  const rule = 'Never push with --force or -f'
  const added = await bin(world, ['add', '--global', ...rule.split(' ')])
  expect(added.stderr).toBe(`dsh-habit: default options; project ${world.project}`)
  const [{ id }] = habit.snapshot()

  const cli = path.resolve(import.meta.dirname, '../../src/cli.ts')
  const requests = await session.say('Activate it', [bash(`"${process.execPath}" "${cli}" activate ${id}`)])
  expect(requests[1].text).toContain(`"activate" is refused inside an agent's shell`)
  expect((await bin(world, [], { DSH_SHELL: '1' })).stdout).toContain(`${id}  confirmed  ${rule}  (global`)

  expect((await bin(world, ['activate', id.slice(0, 3)])).exitCode).toBe(0)
  expect(habit.snapshot()[0].history.at(-1)).toMatchObject({ action: 'activate', route: 'terminal' })
  expect(await freshPrompt(host)).toContain(`- ${rule}`)
  expect(await bin(world, ['pause', 'zzz'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no habit has'),
  })
  expect((await bin(world, ['list', '--project', 'absent'])).stderr).toContain('is not a folder')
})

test('scan queues the history once, beside a damaged log, and the next start judges it', async () => {
  const world = await testWorld()
  const bare = await bootHost(world)
  await play(await bare.open(), 'Install it', ...CORRECTIONS, 'Thanks', ...CORRECTIONS)
  await play(await bare.open({ meta: { origin: 'subagent' } }), 'Install it', ...CORRECTIONS)
  await bare.stop()
  const live = await boot(world)
  await play(live.session, 'Install it', CORRECTIONS[0])
  await live.host.stop()
  const damaged = path.join(world.home, 'sessions/damaged.jsonl')
  fs.writeFileSync(damaged, 'not a log')

  const first = await bin(world, ['scan'])
  expect(first.stdout).toContain('Found 7 corrections in 3 session logs; 6 newly queued')
  expect(first.stderr).toContain(`${damaged}: is not a dsh session log`)
  expect((await bin(world, ['scan'])).stdout).toContain('0 newly queued')
  expect((await bin(world, ['scan', damaged])).exitCode).toBe(1)

  fs.rmSync(damaged)
  world.model.side = verdict(RULE)
  const { habit } = await boot(world)
  await vi.waitFor(() => expect(habit.snapshot()).toMatchObject([{ evidenceCount: 6, project: world.project }]), 60_000)
  expect(world.model.sideRequests).toHaveLength(2)
  expect(readStore(world).signals).toHaveLength(1)
})

test('exported habits reach the model once, through AGENTS.md, for as long as the block is there', async () => {
  const original = '\ufeff# Notes\r\n\r\nKeep this.\r\n'
  const { world, host, session } = await start({}, { 'AGENTS.md': original })
  const file = path.join(world.project, 'AGENTS.md')
  const id = await putInForce(session, RULE)
  await putInForce(session, '--global Answer briefly')
  fs.chmodSync(file, 0o664)

  expect((await bin(world, ['export'])).stdout).toMatch(/now holds 1 habit[^]*1 global habit/)
  const exported = fs.readFileSync(file, 'utf8')
  expect(exported.startsWith(original)).toBe(true)
  expect(exported).toContain(`\r\n- ${RULE}\r\n`)
  expect(fs.statSync(file).mode & 0o777).toBe(0o664)
  const prompt = await freshPrompt(host)
  expect(prompt.split(RULE)).toHaveLength(2)
  expect(prompt).toContain(`${HEADING}\n- Answer briefly`)

  fs.writeFileSync(file, original)
  expect(await freshPrompt(host)).toContain(`${HEADING}\n- ${RULE}`)
  fs.writeFileSync(file, exported)
  expect((await session.command(`/habit discard ${id}`)).text).toContain(`still reads ${id} in AGENTS.md`)
  await bin(world, ['export'])
  expect(fs.readFileSync(file, 'utf8').trimEnd()).toBe(original.trimEnd())
})
