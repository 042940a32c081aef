// The ways to be heard besides a typed correction, a change of mind, and what must not be heard.
import fs from 'node:fs'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test, vi } from 'vitest'
import {
  bin,
  boot,
  CORRECTIONS,
  freshPrompt,
  play,
  putInForce,
  readStore,
  RULE,
  start,
  storeFile,
  verdict,
} from '../setup.ts'

const FRENCH = 'Réponds-moi en français, et tutoie-moi.'
const waiting = world => readStore(world).signals.map(signal => signal.text)

async function withAllThree() {
  const world = await testWorld()
  const rows = [pluginRow('yogacara'), pluginRow('habit'), pluginRow('mindmemos', { backend: 'local' })]
  const host = await bootHost(world, rows)
  return { world, host, habit: host.ctx.habit, session: await host.open() }
}

test('/habit learn sends the last message in any language, also after a restart, and counts it once', async () => {
  const { world, host, habit, session } = await start()
  expect(await session.command('/habit learn')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('no message'),
  })
  await play(session, FRENCH)
  expect(world.model.sideRequests).toHaveLength(0)
  expect((await session.command('/habit learn')).text).toContain('found no new habit')
  world.model.side = verdict('Répondre en français')
  expect((await session.command('/habit learn')).text).toMatch(/is pending.*Répondre en français\nFirst gate/)
  await session.command('/habit learn')
  const [{ id }] = habit.snapshot()
  expect(habit.snapshot()).toMatchObject([{ evidence: [FRENCH] }])

  habit.activate(habit.confirm(id).id)
  await play(session, FRENCH, 'Keine Emojis, bitte.')
  expect(habit.snapshot()).toMatchObject([{ cameBack: 1 }])
  await host.stop()
  const later = await boot(world)
  await (await later.host.resume(session.id)).command('/habit learn')
  expect(world.model.sideRequests.at(-1)!.text).toContain('User: Keine Emojis, bitte.')
})

test('a thumbs-down with a note, the message after a stop and a typed answer are signals, counted by project', async () => {
  const { world, host, session } = await start({ signalThreshold: 4 })
  await play(await host.open({ cwd: world.addProject('other') }), 'Install it', CORRECTIONS[0])
  async function stop(prompt: string) {
    const before = world.model.requests.length
    const turn = session.say(prompt, [{ text: 'Working', hang: true }])
    await vi.waitFor(() => expect(world.model.requests.length).toBeGreaterThan(before), 60_000)
    session.cancel()
    await turn
  }
  await stop('Start')
  await stop('continue')
  await play(session, 'Pas de cette façon', 'Merci')

  const answers = ['blue', "No, that's wrong. Don't touch the lockfile."]
  host.ctx.tools.register({
    name: 'ask_user_question',
    description: 'Ask',
    parameters: { type: 'object', properties: { questions: { type: 'array' } } },
    output: { schema: { type: 'object' }, render: (_, value) => [{ type: 'text', text: JSON.stringify(value) }] },
    execute: async () => ({ answers: [{ id: 'q', selected: [], custom: answers.shift() }] }),
  })
  const ask = tool('ask_user_question', { questions: [{ id: 'q', question: 'Which one?' }] })
  await session.say('Ask me', [ask, ask])

  let updatedAt = Date.now() + 1
  const thumb = (rating: string, note?: string) =>
    host.ctx.emit('domain/changed', {
      domain: 'message_feedback',
      key: session.id,
      value: {
        session: { cwd: world.project },
        items: [{ messageId: `m${updatedAt}`, rating, note, updatedAt: updatedAt++ }],
      },
    })
  thumb('negative')
  thumb('positive', 'Sehr gut')
  thumb('negative', 'Zu lang')
  expect(waiting(world).slice(1)).toEqual([
    'Pas de cette façon',
    "No, that's wrong. Don't touch the lockfile.",
    'Zu lang',
  ])
  const status = (await session.command('/habit status')).text
  expect(status).toContain('3 signals waiting in this project')
  expect(status).toContain(`1 of 4 in ${world.root}/other\n  3 of 4 in ${world.project}`)

  thumb('negative', 'Trop long')
  await vi.waitFor(() => expect(world.model.sideRequests).toHaveLength(1), 60_000)
  expect(world.model.sideRequests[0].text).toMatch(/was stopped by the user[^]*asked: Which one\?[^]*got a thumbs-down/)
})

test('a change of mind is judged at once, and the habit holds until it is discarded or kept', async () => {
  const { world, host, habit, session } = await withAllThree()
  const run = async (line: string) => (await session.command(`/habit ${line}`)).text
  const id = await putInForce(session, RULE)
  await play(session, 'This repository installs its packages with pnpm.', 'Run pnpm install')
  expect(world.model.sideRequests).toHaveLength(0)
  await session.say('Look at the manifest', [tool('read', { file_path: 'package.json' })])
  const taught = await session.command('/self lesson package.json = pnpm needs the frozen lockfile flag')
  expect(taught.kind).toBe('success')

  world.model.side = { text: JSON.stringify({ habits: [], retires: [id, 'unknown'] }) }
  await play(session, 'we switched to bun last week, pnpm is gone')
  expect(habit.snapshot()).toMatchObject([{ status: 'active', retireProposed: true, cameBack: 0 }])
  expect(await run('list')).toContain('1 waiting to be retired or kept')
  expect(await freshPrompt(host)).toContain(RULE)

  const card = await run(`show ${id}`)
  expect(card).toMatch(/A lesson may still say so: .*frozen lockfile/)
  expect(card).not.toMatch(/may still say so: .*switched to bun/)
  for (const [line] of card.matchAll(/\/habit forget .*/g))
    expect((await session.command(line)).text).toContain('Forgot the')
  expect(card).toMatch(/A memory may still say so: .*installs its packages/)
  expect(await run(`show ${id}`)).not.toContain('may still say so')

  await run(`keep ${id}`)
  expect(habit.snapshot()[0]).not.toHaveProperty('retireProposed')
  await play(session, '我们改用 bun 了，pnpm 不用了')
  expect(habit.snapshot()[0].retireProposed).toBe(true)
  await run(`discard ${id}`)
  expect(await freshPrompt(host)).not.toContain(RULE)
})

test('activating a replacement lists what still says the old rule, and no question or word for the new one', async () => {
  const { world, habit, session } = await withAllThree()
  const id = await putInForce(session, RULE)
  await play(session, 'The monorepo is wired up with pnpm workspaces.', 'Is pnpm installed?', 'Yarn beats pnpm here.')
  world.model.side = { text: JSON.stringify({ habits: [{ habit: 'Use yarn', replaces: id }] }) }
  await play(session, "Let's use yarn instead of pnpm")
  const replacement = habit.confirm(habit.snapshot()[0].id)
  const { text } = await session.command(`/habit activate ${replacement.id}`)
  expect(text).toMatch(new RegExp(`pnpm workspaces.*/habit forget ${id}`))
  expect(text).not.toMatch(/Is pnpm installed|Yarn beats/)
})

test('nothing of a paused session, and no private text or its echo, is stored, judged or scanned', async () => {
  const { world, session } = await withAllThree()
  await play(session, 'Install it')
  await session.command('/mindmemos pause')
  await session.say('From now on, call me quince', [{ text: 'I will say quince.' }])
  expect(await session.command('/habit learn')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('paused'),
  })
  await session.command('/mindmemos resume')
  expect((await session.command('/habit learn')).kind).toBe('error')
  await play(session, CORRECTIONS[0])

  const pauseMidway = () => (void session.command('/mindmemos pause'), { text: 'Yes, quince.', delayMs: 300 })
  await session.say('From now on, always add quince', [pauseMidway])
  await session.command('/mindmemos resume')
  await session.say('The code is <private>quince</private>', [{ text: 'The code is quince.' }])
  await play(session, 'From now on, never print <private>quince</private> codes')
  expect(world.model.sideRequests).toHaveLength(1)
  expect((await bin(world, ['scan'])).stdout).toContain('Found 2 corrections')
  expect(world.model.sideRequests[0].raw + fs.readFileSync(storeFile(world), 'utf8')).not.toContain('quince')

  const reply = await session.command(`/habit add Deploy with the token ghp_${'a1'.repeat(18)}`)
  expect(reply.text).toMatch(/token \[masked\]\nA secret in it was masked/)
})
