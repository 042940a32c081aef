import fs from 'node:fs'
import path from 'node:path'
import { zstdDecompressSync } from 'node:zlib'
import { bootHost } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { expect, test } from 'vitest'
import { createLog } from '../../src/host/log.ts'
import { observe } from '../../src/host/observe.ts'
import { findSessionLogs } from '../../src/logs/find-logs.ts'
import { parseSessionLog, readSessionLog } from '../../src/logs/session-log.ts'

test('the log that dsh writes reads as the session was heard, also when it is cut off', async () => {
  const world = await testWorld({ '说明.txt': 'text' })
  const host = await bootHost(world)
  const heard: any[] = []
  const apply = ctx => observe(ctx, createLog('probe', ctx), { event: (_, event) => heard.push(event) })
  await host.ctx.plugin({ name: 'probe', apply })
  const session = await host.open()
  await session.say('开始', [tool('read', { file_path: '说明.txt' }), bash('echo no; exit 3'), { text: 'It failed.' }])
  // Long enough for the host to cut it, and to put a notice after the exit code.
  await session.say('again', [bash('seq 1 40000; exit 5'), tool('read', { file_path: 'none' })])
  await session.flush()
  await host.stop()

  const [name] = fs.globSync('sessions/**/session.jsonl.zstd', { cwd: world.home })
  const file = path.join(world.home, name)
  const log = readSessionLog(file)
  const unstamped = events => events.map(event => (event.kind === 'tool' ? { ...event, seq: 0, time: 0 } : event))
  expect(log).toMatchObject({ session: { id: session.id, cwd: world.project }, problems: [] })
  expect(unstamped(log.events)).toEqual(unstamped(heard))
  expect(log.events.flatMap((event: any) => event.exitCode ?? [])).toEqual([3, 5])

  const bytes = fs.readFileSync(file)
  expect(zstdDecompressSync(bytes).toString()).not.toContain('turn/end')
  const cut = parseSessionLog(bytes.subarray(0, -40))
  expect(cut.problems).not.toEqual([])
  expect(cut.events.length).toBeGreaterThan(10)
  expect(cut.events).toEqual(log.events.slice(0, cut.events.length))
})

test("the zip from dsh's export reads as its folder of sessions does", async () => {
  const world = await testWorld()
  const web = await startWeb(world)
  world.onClose(() => web.stop())
  const session = await web.open()
  await session.say('Delegate', [
    tool('subagent', { description: 'Look', prompt: 'Look around', run_in_background: false }),
  ])
  const response = await fetch(`${web.url}/api/session.export?sessionId=${session.id}&includeDescendants=true`)
  const zip = path.join(world.root, 'export.zip')
  fs.writeFileSync(zip, await response.bytes())

  const logsAt = given => findSessionLogs([given]).map(source => source.read())
  const zipped = logsAt(zip)
  expect(zipped).toMatchObject([{ session: { id: session.id }, problems: [] }, { session: { isSubagent: true } }])
  expect(logsAt(path.join(world.home, 'sessions'))).toEqual(expect.arrayContaining(zipped))
})
