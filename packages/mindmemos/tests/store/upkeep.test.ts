import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { tryLock } from '@dsh-mind/shared/storage/sqlite-store'
import { beforeEach, expect, test, vi } from 'vitest'
import { bareEngine, bytesIn } from '../setup.ts'

const noise = (seed: number, words: number) =>
  Array.from({ length: words }, (_, n) => createHash('sha1').update(`${seed} ${n}`).digest('base64url')).join(' ')

function keepTurn({ writer }, turnNumber: number, prompt: string, outputs = 5) {
  const work = Array.from({ length: outputs }, (_, n) => ['tool', noise(100 * turnNumber + n, 70)])
  const messages = [['user', prompt], ...work, ['assistant', 'Done.']]
  writer.keep(
    { ...writer.labels({ id: 'a' }, 'turn'), turnNumber },
    messages.map(([role, content]) => ({ role, content, timestamp: turnNumber })),
  )
}

beforeEach(() => {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  return () => spy.mockRestore()
})

test('the size limit drops tool output first, then old turns, but no note, and says so', async () => {
  const roomy = bareEngine()
  await roomy.actions.remember('The hangar is in Cardington.', {})
  for (let turn = 1; turn <= 200; turn++) keepTurn(roomy.engine, turn, `Prompt ${turn}`)
  await roomy.engine.close()

  const { engine, folder, actions } = bareEngine({ maxStoreMb: 1 }, roomy.folder)
  const stored = async () => (await actions.list({}, 1000)).entries.map(({ text }) => text)
  keepTurn(engine, 201, 'Prompt 201')
  await engine.tasks.drain(60_000)
  expect(await stored()).toHaveLength(403)
  expect(engine.log.notices()).toMatchObject([{ text: expect.stringMatching(/far: \d+ message\(s\) of tool output;/) }])
  expect(fs.statSync(path.join(folder, 'memory.db')).size).toBeLessThan(1.25 * 2 ** 20)

  for (let turn = 202; turn < 260; turn++) keepTurn(engine, turn, noise(turn, 300), 0)
  await engine.tasks.drain(60_000)
  expect(await stored()).not.toContain('Prompt 1')
  expect(await stored()).toContain('The hangar is in Cardington.')
  expect((await actions.status()).store?.dropped?.turns).toBeGreaterThan(0)
})

test('a limit that was lowered by much is reached in the background, with a whole index', async () => {
  const roomy = bareEngine()
  for (let turn = 1; turn <= 150; turn++) keepTurn(roomy.engine, turn, `Prompt ${turn}`, 16)
  expect(roomy.engine.file.size().used).toBeGreaterThan(6 * 2 ** 20)
  await roomy.engine.close()

  const { engine, actions } = bareEngine({ maxStoreMb: 1 }, roomy.folder)
  keepTurn(engine, 151, 'Prompt 151')
  await engine.tasks.drain(120_000)
  expect(engine.file.size().total).toBeLessThan(1.25 * 2 ** 20)
  expect((await actions.list({}, 1000)).entries).toHaveLength(302)
  const check = `INSERT INTO passage_index (passage_index, rank) VALUES ('integrity-check', 1)`
  expect(() => engine.file.store.write(({ db }) => db.exec(check))).not.toThrow()
})

test('a large file is rewritten by the worker, and leaves no trace', async () => {
  const { engine, folder, actions } = bareEngine()
  for (let turn = 1; turn <= 150; turn++) keepTurn(engine, turn, turn === 70 ? 'The quokka sleeps.' : 'Go on.')
  expect(engine.file.size().total).toBeGreaterThan(2 ** 20)
  expect(await actions.forget({ matching: 'quokka', narrowing: {} })).toMatchObject({ count: 1, problems: [] })
  expect(bytesIn(folder)).not.toContain('quokka')
  expect((await actions.status()).store?.messages).toBe(150 * 7 - 1)
})

test('a turn that ends during a rewrite outlives an exit, and raises no alarm', async () => {
  const { engine, folder, actions } = bareEngine()
  await actions.remember('First.', {})
  const release = tryLock(path.join(folder, 'memory.db.rewriting'))!
  keepTurn(engine, 1, 'The quokka waits.')
  await engine.close()
  expect(engine.log.notices()).toEqual([])
  release()

  const next = bareEngine({}, folder)
  next.engine.start()
  expect(await next.service.search('quokka')).toHaveLength(1)
  expect(fs.readdirSync(folder).filter(name => name.startsWith('unsaved'))).toEqual([])
})

test('a backup that is copied back while the file is open is used', async () => {
  const first = bareEngine()
  const file = path.join(first.folder, 'memory.db')
  await first.actions.remember('Before the backup.', {})
  await first.engine.close()
  fs.copyFileSync(file, `${file}.backup`)
  const { actions } = bareEngine({}, first.folder)
  await actions.remember('After the backup.', {})
  fs.copyFileSync(`${file}.backup`, file)
  await actions.remember('After the restore.', {})
  expect((await actions.list({}, 9)).entries.map(({ text }) => text)).toEqual([
    'After the restore.',
    'Before the backup.',
  ])
})

test('a forget that was cut off before its rewrite is finished by the next start', async () => {
  const { engine, folder, service } = bareEngine()
  await service.add(Array.from({ length: 1500 }, (_, n) => ({ role: 'user', content: noise(n, 5) })))
  engine.file.notes.saveLatest('scrubOwed', 'now')
  engine.file.store.write(({ db }) => db.exec('DELETE FROM passages WHERE id <= 1000 AND id % 50 > 0'))
  await engine.close()

  const next = bareEngine({}, folder).engine
  expect(next.file.size().total).toBeGreaterThan(next.file.size().used)
  next.start()
  await next.tasks.drain(60_000)
  expect(next.file.size().total).toBe(next.file.size().used)
  expect(next.file.notes.latest('scrubOwed')).toBeUndefined()
})

test("forgetting a text also takes a turn's record that alone holds it", async () => {
  const { engine, folder, actions } = bareEngine()
  const labels = { ...engine.writer.labels({ id: 'a' }, 'turn'), turnNumber: 1, work: { files: ['quince-street.md'] } }
  engine.writer.keep(labels, [{ role: 'user', content: 'Write it down.', timestamp: 1 }])
  expect(await actions.forget({ matching: 'Quince', narrowing: {} })).toMatchObject({ entries: [{ role: 'record' }] })
  expect(bytesIn(folder)).not.toContain('quince')
  expect((await actions.status()).store?.messages).toBe(1)
})

test('a waiting turn that a power cut has emptied holds up no later turn', async () => {
  const { engine, folder, actions } = bareEngine()
  fs.writeFileSync(`${folder}/unsaved-1-1-000000-${crypto.randomUUID()}.json`, '')
  engine.writer.keep(engine.writer.labels({}, 'turn'), [{ role: 'user', content: 'Later.', timestamp: 1 }])
  expect(await actions.status()).toMatchObject({ store: { messages: 1 }, notices: [] })
})
