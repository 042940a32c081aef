import { spawnSync } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { execa } from 'execa'
import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { withLock } from '../../src/storage/lock.ts'
import { openList } from './list-store.ts'

afterEach(() => {
  vi.restoreAllMocks()
  vi.useRealTimers()
})

function scratch() {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'json-store-'))
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }))
  const folder = path.join(root, 'store')
  const file = path.join(folder, 'list.json')
  const store = openList(file)
  return { folder, file, store, add: (item: string) => store.update(data => data.items.push(item)) }
}

const writer = (file: string, name: string, count: number) =>
  execa(process.execPath, [path.join(import.meta.dirname, 'list-writer.ts'), file, name, String(count)], {
    reject: false,
  })
const systemError = (code: string) => () => {
  throw Object.assign(new Error(code), { code })
}

function leaveLock(file: string, pid: number, ageMs = 0) {
  const holder = path.join(`${file}.lock`, `${pid}-${randomUUID()}`)
  fs.mkdirSync(path.dirname(holder), { recursive: true })
  fs.writeFileSync(holder, '')
  fs.utimesSync(holder, new Date(), new Date(Date.now() - ageMs))
}

test('reading creates nothing, and what is written is owner-only', () => {
  const { folder, file, store, add } = scratch()
  expect(store.read()).toEqual({ items: [] })
  expect(fs.existsSync(folder)).toBe(false)
  add('a')
  expect([folder, file].map(each => fs.statSync(each).mode & 0o777)).toEqual([0o700, 0o600])
  expect(store.read()).toBe(store.read())
})

test('20 saves through two handles with a frozen clock all land', async () => {
  const { folder, file, store } = scratch()
  vi.useFakeTimers({ toFake: ['Date'] })
  const handles = [store, openList(file)]
  await Promise.all(Array.from({ length: 20 }, async (_, n) => handles[n % 2].update(data => data.items.push(`${n}`))))
  expect(store.read().items).toHaveLength(20)
  expect(fs.readdirSync(folder)).toEqual(['list.json'])
})

test('four processes lose no write', async () => {
  const { file, store } = scratch()
  const runs = await Promise.all(['a', 'b', 'c', 'd'].map(name => writer(file, name, 10)))
  expect(runs.map(run => run.stderr)).toEqual(['', '', '', ''])
  expect(new Set(store.read().items).size).toBe(40)
})

test('after kill -9, every acknowledged write is there and nothing is left behind', async () => {
  const { folder, file, store, add } = scratch()
  const acknowledged: string[] = []
  for (const name of ['a', 'b', 'c', 'd']) {
    const child = writer(file, name, Infinity)
    await once(child.stdout, 'data')
    child.kill('SIGKILL')
    acknowledged.push(...(await child).stdout.split('\n'))
  }
  add('last')
  expect(store.read().items).toEqual(expect.arrayContaining(acknowledged))
  expect(fs.readdirSync(folder)).toEqual(['list.json'])
})

test('a rename that is refused once is tried again', () => {
  const { file, add } = scratch()
  const rename = fs.renameSync
  const refuse = vi.fn().mockImplementationOnce(systemError('EPERM'))
  vi.spyOn(fs, 'renameSync').mockImplementation((from, to) => (to === file && refuse(), rename(from, to)))
  add('a')
  expect(refuse).toHaveBeenCalledTimes(2)
  expect(openList(file).read().items).toEqual(['a'])
})

test.each([
  ['ENOSPC', 'writeFileSync', 'the disk is full'],
  ['EROFS', 'mkdirSync', 'it is read-only'],
] as const)('%s is named, and the store stays as it was', (code, call, cause) => {
  const { folder, file, store, add } = scratch()
  add('a')
  vi.spyOn(fs, call).mockImplementation(systemError(code))
  expect(() => add('b')).toThrow(`cannot use ${file}: ${cause}`)
  expect(store.read().items).toEqual(['a'])
  expect(fs.readdirSync(folder)).toEqual(['list.json'])
})

test.skipIf(process.getuid?.() === 0)('a read-only folder can be read, and refuses a write by name', () => {
  const { folder, store, add } = scratch()
  add('a')
  fs.chmodSync(folder, 0o500)
  onTestFinished(() => fs.chmodSync(folder, 0o700))
  expect(() => add('b')).toThrow('read-only')
  expect(store.read().items).toEqual(['a'])
})

test('a change that throws, breaks the schema or passes the size limit is not written', () => {
  const { store, add } = scratch()
  add('a')
  expect(() => store.update(data => (data.items.pop(), systemError('mine')()))).toThrow('mine')
  expect(() => add(7 as any)).toThrow('expected string')
  expect(() => add('x'.repeat(2 ** 25))).toThrow('limit of 32 MiB')
  expect(store.read().items).toEqual(['a'])
})

const EDITED = '{\n  "formatVersion": 1,\n  "items": [\n    "a",\n    "b"\n  ]\n}\n'

test.each([
  ['a missing comma', EDITED.replace('"a",', '"a"'), 'line 5: not valid JSON'],
  ['a trailing comma', EDITED.replace('"b"', '"b",'), 'line 6: not valid JSON'],
  ['a bare word', EDITED.replace('"b"', 'b'), "line 5: not valid JSON (Unexpected token 'b');"],
  ['an open quote, with CRLF', EDITED.replace('"a"', '"a').replaceAll('\n', '\r\n'), 'line 4: not valid JSON'],
  ['a comment', EDITED.replace('"a",', '"a", // mine'), 'line 4: not valid JSON'],
  ['a cut-off end', EDITED.slice(0, -7), 'line 5: not valid JSON'],
  ['a wrong type', EDITED.replace('"b"', '7'), 'line 5: items.1: '],
  ['a quoted version', EDITED.replace('1', '"1"'), 'line 2: formatVersion'],
  ['nothing', '', 'line 1: not valid JSON'],
  ['GBK', Buffer.from(EDITED.replace('"b"', '"\xd6\xd0"'), 'latin1'), 'is not valid UTF-8'],
  ['UTF-16', Buffer.from(`\ufeff${EDITED}`, 'utf16le'), 'is not valid UTF-8'],
])('a file with %s is named and left alone until it is mended', (_, content, message) => {
  const { folder, file, store, add } = scratch()
  add('a')
  fs.writeFileSync(file, content)
  for (const use of [() => store.read(), () => add('c')]) {
    expect(use).toThrow(message)
    expect(use).toThrow(file)
  }
  expect(store.lastGood()).toEqual({ items: ['a'] })
  expect(fs.readdirSync(folder)).toEqual(['list.json'])
  expect(fs.readFileSync(file)).toEqual(Buffer.from(content))

  fs.writeFileSync(file, `\ufeff${EDITED.replaceAll('\n', '\r\n')}`)
  add('c')
  expect(store.read().items).toEqual(['a', 'b', 'c'])
})

test('a file that an editor is in the middle of saving is waited for', () => {
  const { file, store, add } = scratch()
  add('a')
  fs.writeFileSync(file, '')
  vi.spyOn(Atomics, 'wait').mockImplementation(() => (fs.writeFileSync(file, EDITED), 'ok'))
  expect(store.read().items).toEqual(['a', 'b'])
})

test('a newer store is left untouched, and parsed only once', () => {
  const { file, store, add } = scratch()
  add('a')
  fs.writeFileSync(file, '{"formatVersion": 2}')
  const read = vi.spyOn(fs, 'readFileSync')
  for (const use of [() => store.read(), () => store.read()]) expect(use).toThrow('newer version')
  expect(read).toHaveBeenCalledOnce()
  expect(() => add('b')).toThrow('newer version')
  expect(fs.readFileSync(file, 'utf8')).toBe('{"formatVersion": 2}')
})

test("a dead holder's lock is taken, as is an old one whose process id was reused, but not a live one", () => {
  const { file } = scratch()
  leaveLock(file, spawnSync(process.execPath, ['--version']).pid)
  expect(withLock(file, () => 'taken')).toBe('taken')
  leaveLock(file, process.pid, 3_600_000)
  expect(withLock(file, () => 'taken')).toBe('taken')
  leaveLock(file, process.pid)
  expect(() => withLock(file, () => 'taken')).toThrow('another process keeps')
})
