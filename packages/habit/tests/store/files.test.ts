import fs from 'node:fs'
import path from 'node:path'
import { createLog } from '@dsh-mind/shared/host/log'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { openStore } from '../../src/store/habit-store.ts'
import {
  bin,
  boot,
  CORRECTIONS,
  fixture,
  freshPrompt,
  play,
  putInForce,
  RULE,
  start,
  storeFile,
  writeStore,
} from '../setup.ts'

const legacy = fixture('public-plugin-habit.json')
const stored = fixture('store-format-1.json')
const open = world => openStore(path.dirname(storeFile(world)), false, createLog('habit'))

const SAVED_AS: [string, (text: string) => string | Uint8Array][] = [
  ['it is', text => text],
  ['a BOM and CRLF', text => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['blank lines', text => `\n${text.replaceAll('\n', '\n\n')}`],
  ['capitals', text => text.replace(/"(?:pending|high)"/g, word => word.toUpperCase())],
]

test.each(SAVED_AS)('a format 1 store opens whole, saved as %s', async (_, save) => {
  const world = await testWorld()
  writeStore(world, save(stored))
  expect({ formatVersion: 1, ...open(world).read() }).toEqual(JSON.parse(stored))
  expect(world.logs).toEqual([])
})

test.each(SAVED_AS)('a format 2 store opens whole, saved as %s', async (_, save) => {
  const world = await testWorld()
  writeStore(world, save(fixture('store-format-2.json')))
  expect({ formatVersion: 2, ...open(world).read() }).toEqual(JSON.parse(fixture('store-format-2.json')))
  expect(world.logs).toEqual([])
})

test.each(SAVED_AS)("the public plugin's file is imported once and left untouched, saved as %s", async (_, save) => {
  const world = await testWorld()
  const file = writeStore(world, save(legacy), 'habit.json')
  expect(open(world).read().habits).toMatchObject(JSON.parse(legacy).tables.candidates.all)
  open(world).update(state => state.habits.pop())
  expect(open(world).read().habits).toHaveLength(2)
  expect(fs.readFileSync(file).equals(Buffer.from(save(legacy)))).toBe(true)
  expect(world.logs).toEqual([expect.stringContaining('imported 3 habits')])
})

test('an imported habit that was confirmed still waits at the second gate', async () => {
  const world = await testWorld()
  writeStore(world, legacy, 'habit.json')
  const { host, habit, session } = await boot(world)
  expect(habit.snapshot().map(each => each.status)).toEqual(['discarded', 'pending', 'confirmed'])
  expect(await freshPrompt(host)).not.toContain('先跑测试')
  await session.command('/habit activate k3x9')
  expect(await freshPrompt(host)).toContain('先跑测试')
})

test('a cut-off habit.json is named and tried again at the next start, and a bad record is named', async () => {
  const world = await testWorld()
  const file = writeStore(world, legacy.slice(0, -5), 'habit.json')
  open(world).update(state => state.seen.push('x'))
  expect(world.logs).toEqual([expect.stringContaining(`${file}: not valid JSON`)])
  writeStore(world, legacy.replace('"pending"', '"maybe"').replace('Count": 3', 'Count": null'), 'habit.json')
  expect(open(world).read().habits).toHaveLength(2)
  expect(world.logs.at(-1)).toContain(`${file}: skipped record 2 (status`)
})

test('a text or status changed by hand goes back to its gate', async () => {
  const world = await testWorld()
  const { host, habit } = await boot(world)
  const data = JSON.parse(stored)
  const active = data.habits.find(each => each.status === 'active' && each.scope === 'global')
  writeStore(world, stored)
  expect(await freshPrompt(host)).toContain(active.habit)

  active.habit = 'Reworded by\u{e0041} hand'
  data.habits.push({ id: 'mine', habit: 'Added by hand', status: 'active' })
  writeStore(world, JSON.stringify(data))
  expect(await freshPrompt(host)).not.toContain('by hand')
  expect(world.logs).toEqual([expect.stringContaining(`wait at a gate again: ${active.id} mine`)])
  expect(() => habit.activate('mine')).toThrow('first gate')
  habit.activate(active.id)
  expect(await freshPrompt(host)).toContain('Reworded by hand')
})

test.each(['store.json', 'habit.json'])('a %s that is not UTF-8 is refused by name and left as it is', async name => {
  const world = await testWorld()
  const bytes = Buffer.from(`\ufeff${name === 'store.json' ? stored : legacy}`, 'utf16le')
  const file = writeStore(world, bytes, name)
  createLog('habit').guard('reading', () => open(world).read())
  expect(world.logs).toEqual([expect.stringContaining(`${file}: is not valid UTF-8`)])
  expect(fs.readFileSync(file).equals(bytes)).toBe(true)
})

test.each([
  ['cut off', stored.slice(0, -9), /store\.json, line \d+: not valid JSON/],
  ['given a wrong status', stored.replace('"pending"', '"on"'), /store\.json, line \d+: .*status/],
  ['from a newer version', '{"formatVersion": 3}', /format 3, from a newer version/],
])(
  'with a store that is %s, turns finish, one message names the cause and its bytes are kept',
  async (_, content, cause) => {
    const world = await testWorld()
    const file = writeStore(world, content)
    const { habit, session } = await boot(world)
    await play(session, 'Install it', ...CORRECTIONS)
    expect(habit.snapshot()).toEqual([])
    expect(new Set(session.endings)).toEqual(new Set(['completed']))
    expect(world.logs).toEqual([expect.stringMatching(cause)])
    expect(fs.readFileSync(file, 'utf8')).toBe(content)
  },
)

test('a typo stops changes and export, keeps the rules in a running dsh, and is forgotten once mended', async () => {
  const { world, host, session } = await start()
  await putInForce(session, RULE)
  await bin(world, ['export'])
  await putInForce(session, 'Be brief')
  const files = [storeFile(world), path.join(world.project, 'AGENTS.md')]
  const [good, agents] = files.map(file => fs.readFileSync(file, 'utf8'))
  const mistyped = good.replace('"habits": [', '"habits" [')
  writeStore(world, mistyped)

  expect(await bin(world, ['export'])).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('store.json, line 3'),
  })
  expect(await session.command('/habit add More')).toMatchObject({
    kind: 'error',
    text: expect.stringContaining('line 3'),
  })
  expect(await freshPrompt(host)).toContain('Be brief')
  expect(files.map(file => fs.readFileSync(file, 'utf8'))).toEqual([mistyped, agents])
  expect(world.logs.join()).not.toContain('dsh-memory')
  writeStore(world, good)
  expect((await session.command('/habit status')).text).not.toContain('Notice')
})
