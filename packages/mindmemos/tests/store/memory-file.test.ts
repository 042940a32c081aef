import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import Database from 'better-sqlite3'
import { beforeEach, expect, test, vi } from 'vitest'
import { notYetShown } from '../../src/core/context.ts'
import { bareEngine, bytesIn, until } from '../setup.ts'

const said = (content: string) => [{ role: 'user', content, timestamp: 1 }]
const word = (n: number) => `w${createHash('sha1').update(String(n)).digest('hex').slice(0, 12)}`

beforeEach(() => {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  return () => spy.mockRestore()
})

test('a file of format 1 opens whole', async () => {
  const { folder } = bareEngine()
  fs.copyFileSync(new URL('../fixtures/format-1.db', import.meta.url), path.join(folder, 'memory.db'))
  const { engine, service, actions } = bareEngine({ userId: 'alice' }, folder)
  const written = Date.UTC(2026, 7, 1, 10)

  const hits = await service.search('what is my favorite color?')
  expect(hits).toEqual([{ id: 'local-1', memory: 'My favorite color is teal.' }])
  expect(await service.search('数据库端口', { topK: 1 })).toMatchObject([{ memory: '数据库端口是 5433。' }])
  expect(await service.search('listenPort')).toMatchObject([{ memory: 'listenPort = 5433' }])
  expect(engine.file.turns.counts(written)).toEqual({ waiting: 1, parked: 1, overdue: 0, kept: 1, elsewhere: 0 })
  expect(engine.file.turns.take('oldest', written)).toMatchObject({
    turnNumber: 2,
    userId: 'alice',
    sessionLabel: 'first',
    projectId: 'project-0123456789abcdef',
    perProject: true,
    messages: ['user', 'assistant', 'tool', 'assistant'].map((role, n) => ({ role, timestamp: written + 3 + n })),
  })
  expect(await actions.status({ id: 'second' })).toMatchObject({
    paused: true,
    store: { messages: 7, parked: [{ id: 'turn-3', preview: 'A turn that the server refused.' }] },
    lastFault: { kind: 'no-server' },
    recall: { turn: 4, hits },
    notices: [],
  })
  expect(engine.records.get('second')).toMatchObject({ compactedSeq: 4, fork: { parentId: 'first', seq: 8 } })
  expect(notYetShown(engine.records.get('second'), hits)).toEqual([])

  expect((await actions.forget({ ids: ['local-8'] })).problems.map(String)).toEqual([
    expect.stringContaining('no memory has the id'),
  ])
  expect(await bareEngine({ userId: 'bob' }, folder).service.search('color')).toMatchObject([{ id: 'local-8' }])
})

test('a forgotten message is gone from a file that has merged its index, with its copies and its other slices', async () => {
  const { folder, service, actions } = bareEngine()
  const secret = `The quokka sleeps in Fremantle. ${'Padding follows here. '.repeat(100)}It dreams of Rottnest.`
  for (let n = 0; n < 600; n++) await service.add(said(n % 200 === 50 ? secret : `${word(n)} ${word(-n)} report`))
  expect(bytesIn(folder)).toContain('Rottnest')

  const [hit] = await service.search('quokka')
  await actions.forget({ ids: [hit.id] })
  expect(bytesIn(folder).match(/quokka|fremantl|rottnest/gi)).toBeNull()
  expect(await service.search('quokka')).toEqual([])
  expect(await service.search(word(51))).toHaveLength(1)
})

test('forgetting spares a message that only starts the same', async () => {
  const { service, actions } = bareEngine()
  const header = 'This notice heads every pasted file. '.repeat(30)
  for (const ending of ['The quokka sleeps.', 'Billing runs in Frankfurt.', 'The quokka sleeps.'])
    await service.add(said(header + ending))
  await actions.forget({ ids: ['local-1'] })
  expect(await service.search('quokka')).toEqual([])
  expect(await service.search('billing')).toMatchObject([{ memory: expect.stringContaining('Frankfurt') }])
  expect((await actions.status()).store?.messages).toBe(1)
})

test('the size limit is announced before the oldest turn goes, and then holds', async () => {
  const { engine, folder, service } = bareEngine({ maxStoreMb: 1 })
  let firstSurvivedTheNotice: boolean | undefined
  for (let turn = 0; turn < 150; turn++) {
    await service.add(said(Array.from({ length: 300 }, (_, n) => word(1000 * turn + n)).join(' ')))
    if (engine.log.notices().length > 0) firstSurvivedTheNotice ??= (await service.search(word(0))).length > 0
  }
  expect(firstSurvivedTheNotice).toBe(true)
  await engine.tasks.drain(60_000)
  expect(engine.log.notices()).toMatchObject([{ text: expect.stringMatching(/size limit of 1 MB.*oldest turn/) }])
  expect(await service.search(word(0))).toEqual([])
  expect(await service.search(word(149_000))).toHaveLength(1)
  expect(await service.search(word(125_000))).toHaveLength(1)
  await engine.close()
  expect(fs.statSync(path.join(folder, 'memory.db')).size).toBeLessThan(1.25 * 2 ** 20)
})

test('a turn that meets a locked file is stored once the lock is gone', async () => {
  const { engine, folder, service } = bareEngine()
  await service.add(said('first'))
  const other = new Database(path.join(folder, 'memory.db')).exec('BEGIN IMMEDIATE')
  engine.writer.keep(engine.writer.labels({ id: 'a' }, 'turn'), said('the quokka waits'))
  expect(engine.log.notices()).toMatchObject([{ text: expect.stringContaining('keeps it locked') }])
  other.close()

  await until(async () => expect(await service.search('quokka')).toHaveLength(1))
  expect(engine.log.notices()).toEqual([])
})

test('forgotten words do not live on as page keys of the index', async () => {
  const { folder, service, actions } = bareEngine()
  const similar = (n: number) => `zebrafish${String(n).padStart(5, '0')}`
  await service.add(Array.from({ length: 3000 }, (_, n) => said(`${similar(n)} swims`)).flat())
  await actions.forget({ ids: Array.from({ length: 2000 }, (_, n) => `local-${n + 1}`) })
  expect(bytesIn(folder).match(/zebrafish0[01]\d*/g)).toBeNull()
  expect(await service.search(similar(2500))).toHaveLength(1)
})

test('a file of format 2 opens whole, with its pauses', async () => {
  const { folder } = bareEngine()
  for (const [fixture, name] of Object.entries({ 'format-2.db': 'memory.db', 'pauses-1.json': 'pauses.json' }))
    fs.copyFileSync(new URL(`../fixtures/${fixture}`, import.meta.url), path.join(folder, name))
  const { engine, service, actions } = bareEngine({ userId: 'alice' }, folder)

  expect(await service.search('favorite color', { topK: 1 })).toMatchObject([{ memory: 'My favorite color is teal.' }])
  expect(await actions.status({ id: 'second' })).toMatchObject({
    paused: true,
    store: { messages: 7, queue: { kept: 2, elsewhere: 1 } },
    notices: [],
  })
  expect((await Array.fromAsync(actions.export({}, 'jsonl'))).map(line => JSON.parse(line))).toMatchObject([
    { project: '/project', work: { files: ['src/a.ts'], branch: 'main', todos: ['Write the test'] } },
    { turn: 2, messages: [{ content: '数据库端口是 5433。' }, { role: 'tool' }, { role: 'assistant' }] },
    { kind: 'note', messages: [{ role: 'assistant' }] },
  ])
  expect(await Array.fromAsync(engine.file.browser.pastTurns())).toMatchObject([{ turnNumber: 3, delivered: 1 }])
})
