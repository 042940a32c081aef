import fs from 'node:fs'
import { noRealCli } from '@dsh-mind/testkit/mindmemos-cli'
import { describe, expect, test } from 'vitest'
import { banners, storedBytes, until, withLocal, withServer } from '../setup.ts'

test('remember, search, recall, status and forget work on the local file', async () => {
  const { world, session } = await withLocal()
  await session.command('/mindmemos remember The zeppelin hangar\x1b[2J is\nin Cardington')
  await session.command('/mindmemos REMEMBER The kettle is blue')
  expect((await session.command('/mindmemos search zeppelin')).text).toMatch(
    /^1 found\n {2}local-1 {2}[\d-]{10} {2}The zeppelin hangar is in Cardington$/,
  )
  expect(banners((await session.say('which hangar?'))[0])[0]).toContain('Cardington')
  expect((await session.command('/mindmemos')).text).toMatch(
    /^Backend local, 4 message\(s\)\n[^]*Last error: none\nRecalled in turn 1 .*: 1\n {2}local-1 .*Cardington$/,
  )

  expect(await session.command('/mindmemos forget local-1')).toMatchObject({ kind: 'success' })
  expect(storedBytes(world)).not.toMatch(/zeppelin|cardington/i)
  expect(storedBytes(world)).toContain('kettle')
  expect((await session.command('/mindmemos status')).text).not.toContain('Cardington')
  expect((await session.command('/mindmemos search zeppelin')).text).toBe('Nothing found')
  expect((await session.command('/mindmemos doctor')).text).toMatch(/^Memory works/)
})

test('bad input gets an error that names the cause', async () => {
  const { host, session } = await withLocal()
  for (const [line, cause] of [
    ['serch x', 'has no "serch"'],
    ['model instal', 'write install, remove or status'],
    ['list --limit 0', 'from 1 to 1000'],
    ['export', 'needs a file'],
    ['forget --matching x', 'needs 2 to 1000'],
    ['search', 'needs the words'],
    ['remember', 'needs the text'],
    [`remember ${'x'.repeat(100_001)}`, '100000 characters at most'],
    ['forget', 'needs the id'],
    ['forget local-99', 'no memory has the id "local-99"'],
    ['forget teal', 'ids look like local-12'],
  ])
    expect(await session.command(`/mindmemos ${line}`)).toMatchObject({
      kind: 'error',
      text: expect.stringContaining(cause),
    })

  const memory = host.ctx.mindmemos
  await expect(memory.add('text')).rejects.toThrow('mindmemos.add: messages:')
  await expect(memory.add([{ role: 'user', content: 'x', timestamp: Number.NaN }])).rejects.toThrow(
    'messages.0.timestamp',
  )
  await expect(memory.add([{ role: 'user', content: 'x' }], { sessionId: 'a\0' })).rejects.toThrow('sessionId')
  await expect(memory.search('x', { topK: 101 })).rejects.toThrow('mindmemos.search: topK')
})

describe.skipIf(noRealCli)('through the real CLI (skipped without Python)', () => {
  test('doctor runs a real search, and names each cause with its fix', async () => {
    const { world, server, session } = await withServer()
    const doctor = async () => (await session.command('/mindmemos doctor')).text
    server.configure({ auth: {} })
    expect(await doctor()).toMatch(/^Memory has a fault\n.*has no API key\. Run `mindmemos auth`/)
    server.configure({ auth: { api_key: 'another' } })
    expect(await doctor()).toContain('refused the API key')
    fs.writeFileSync(`${world.env.MINDMEMOS_CONFIG_DIR}/settings.json`, '{broken')
    expect(await doctor()).toContain('settings file is damaged')
    server.configure()
    await server.stop()
    expect(await doctor()).toContain('cannot be reached')
    await server.restart()
    expect(await doctor()).toMatch(/^Memory works\nServer: a real search took \d+ ms/)
    expect((await session.command('/mindmemos')).text).toMatch(
      /^Backend cli, 0 turn\(s\) waiting\n[^]*Last error: .*cannot be reached/,
    )
  })

  test('doctor tells a slow server from a dead one', async () => {
    const { session } = await withServer({ recallTimeoutMs: 1 })
    expect((await session.command('/mindmemos doctor')).text).toMatch(
      /a search took \d+ ms, and a turn waits 1 ms.*raise `recallTimeoutMs`/,
    )
  })

  test('a refused connection is not called a timeout, though the CLI says so only after the deadline', async () => {
    const { world, server, session } = await withServer({ recallTimeoutMs: 500 })
    await server.stop()
    await session.say('what is the boiler code?')
    expect(world.logs.filter(line => line.includes('search failed'))).toEqual([
      expect.stringMatching(/was refused\. The server cannot be reached/),
    ])
  })

  test('remember, search, edit and forget reach the server', async () => {
    const { server, session } = await withServer()
    await session.command('/mindmemos remember -I use pnpm')
    await until(async () => expect((await session.command('/mindmemos')).text).toContain('Queue: 0 waiting'))
    expect((await session.command('/mindmemos search pnpm')).text).toContain('mem-1  2026-08-01  -I use pnpm')
    await session.command('/mindmemos edit mem-1 --I use bun')
    expect(server.memories).toMatchObject([{ memory: '--I use bun' }])
    expect(await session.command('/mindmemos forget mem-1')).toMatchObject({ kind: 'success' })
    expect(server.memories).toEqual([])
    expect(await session.command('/mindmemos forget --help')).toMatchObject({
      kind: 'error',
      text: expect.stringContaining('memory not found: --help'),
    })
  })
})
