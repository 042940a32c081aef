import fs from 'node:fs'
import { recordSource } from '@dsh-mind/shared/host/peers'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { banners, boot, storedBytes, stubCli, until, withLocal } from '../setup.ts'

const reply = async (session, line: string) => (await session.command(`/mindmemos ${line}`)).text

test('forgetting a message takes its echo and its copies, and reports them', async () => {
  const { world, host, session } = await withLocal()
  await session.say('My home address is 14 Quince Street.', [{ text: 'Noted, you live on Quince St.' }])
  await (await host.open()).say('my home  address is\n14 QUINCE STREET.', [{ text: 'Understood.' }])
  await session.say('The kettle is blue.', [{ text: 'A blue kettle.' }])

  const report = await reply(session, 'forget local-1')
  expect(report).toMatch(/^Forgot local-1: 3 message\(s\) erased/)
  expect(report).toContain('assistant: Noted, you live on Quince St.')
  expect(storedBytes(world)).not.toMatch(/quinc/i)
  expect((await reply(session, 'list')).match(/(?:user|assistant): .*/g)).toEqual([
    'assistant: A blue kettle.',
    'user: The kettle is blue.',
    'assistant: Understood.',
  ])
})

test('--matching, --session and --project list first, and erase with --yes', async () => {
  const { world, host, session } = await withLocal()
  const elsewhere = await host.open({ cwd: world.addProject('other') })
  const third = await host.open()
  await session.say('Print the label.', [bash(`printf 'x%.0s' $(seq 400); echo "Ship to 14 quince\nstreet"`)])
  await session.say(`${'Filler sentence here. '.repeat(45)}14 Quince Street is the place.`)
  await elsewhere.say('The zeppelin is moored.')
  await third.say('The boiler hums.')

  expect(await reply(session, 'forget --matching 14 Quince Street')).toMatch(/^3 message\(s\) would go; add --yes/)
  expect(storedBytes(world)).toContain('Quince')
  expect(await reply(session, 'forget --matching "14 Quince Street" --yes')).toMatch(/^Forgotten: 3 message/)
  expect(storedBytes(world)).not.toMatch(/quinc/i)

  expect(await reply(elsewhere, 'forget --project .')).toMatch(/^2 message\(s\) would go/)
  await reply(elsewhere, 'forget --project . --yes')
  await reply(session, `forget --session ${third.id} --yes`)
  expect(storedBytes(world)).not.toMatch(/zeppelin|boiler/)
  expect(storedBytes(world)).toContain('Print the label.')
  expect(await session.command('/mindmemos forget --yes')).toMatchObject({ kind: 'error' })
})

test('a mistyped --project erases nothing, and a removed project can be forgotten', async () => {
  const { world, host, session } = await withLocal()
  const removed = world.addProject('project/vendor')
  await session.say('The boiler hums.')
  await (await host.open({ cwd: removed })).say('The zeppelin is moored.')
  fs.rmSync(removed, { recursive: true })

  expect(await reply(session, 'forget --project blog --yes')).toMatch(/blog is no folder/)
  await reply(session, 'forget --project vendor --yes')
  expect(storedBytes(world)).toContain('boiler')
  expect(storedBytes(world)).not.toContain('zeppelin')
})

test('a forget during a send says that the text has left, and one before it stops the send', async () => {
  const world = await testWorld()
  const { cli, calls } = stubCli(world, 'exec sleep 600')
  const { session } = await boot(world, { cli, exitWaitMs: 0, minQueryLength: 1000 })
  await session.say('The safe holds emeralds.')
  await session.say('The drawer holds rubies.')
  await until(() => expect(calls('add')).toHaveLength(1))
  expect(await reply(session, 'forget local-1')).toMatch(/^The text has left/)
  expect(await reply(session, 'forget local-3')).toMatch(/^Forgot local-3/)
})

test('edit replaces a memory and its echo, masked, and recall gives the new text', async () => {
  const { world, host, session } = await withLocal()
  await session.say('The staging database port is 5433.', [{ text: 'Staging uses 5433.' }])
  expect(await reply(session, 'edit local-1 The staging database port is 6543, password=hunter2hunter2')).toMatch(
    /^Replaced local-1: 2 message[^]*A secret in it was masked/,
  )
  expect(banners((await (await host.open()).say('what is the staging database port?'))[0])[0]).toContain('6543')
  expect(storedBytes(world)).not.toMatch(/5433|hunter2/)
  expect(await reply(session, 'edit local-99 text')).toContain('no memory has the id')
})

test('private text, its echo, and the calls and results of our own tools are not stored', async () => {
  const world = await testWorld()
  const host = await bootHost(world, [pluginRow('mindmemos', { backend: 'local' }), pluginRow('yogacara')])
  const session = await host.open()
  await session.say('Open it. <private>The locker code is qx4417, by Quince Street</private>', [
    bash('echo trying QX4417'),
    tool('self_recall', { query: 'zeppelin' }),
    tool('mindmemos_search', { query: 'hangar' }),
    tool('mindmemos_save', { text: 'The lock opens with qx4417.' }),
    { text: 'I used qx4417.' },
  ])
  await session.say('Again?', [{ text: 'Still qx4417.' }])
  expect(await reply(session, 'remember Tea at <private>Quince Street</private>')).toBe(
    'Remembered. Its private text was left out.',
  )
  const stored = storedBytes(world)
  expect(stored).toContain('I used [private].')
  expect(stored).not.toMatch(/qx4417|quinc/i)
  expect(await reply(session, 'forget --matching zeppelin')).toBe('No stored message matches')
  expect(stored).not.toMatch(/self_recall|mindmemos_s|hangar|Nothing found/)
})

test('another plugin can find the memories that say a thing, and forget one', async () => {
  const { world, host, session } = await withLocal()
  await session.say('We use pnpm in this repository.', [bash('echo pnpm 9')])
  await (await host.open({ cwd: world.addProject('other') })).say('Here it is pnpm as well.')
  const memories = recordSource(host.ctx, 'memory')!
  const found = await memories.find(['PNPM'], world.project, 5)
  expect(found).toEqual([{ id: 'local-1', text: 'We use pnpm in this repository.' }])
  expect(await memories.find(['pnpm'], undefined, 5)).toHaveLength(2)
  await memories.forget(found[0].id)
  expect(await memories.find(['pnpm'], world.project, 5)).toEqual([])
  await expect(memories.forget(found[0].id)).rejects.toThrow('no memory has the id')
})
