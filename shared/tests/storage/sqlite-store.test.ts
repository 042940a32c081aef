import { once } from 'node:events'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import Database from 'better-sqlite3'
import { execa } from 'execa'
import { expect, onTestFinished, test } from 'vitest'
import { createSqliteStore, tryLock } from '../../src/storage/sqlite-store.ts'

const SOURCE = new URL('../../src/storage/sqlite-store.ts', import.meta.url).href
const FIRST = 'CREATE TABLE items (name TEXT)'
const SECOND = "ALTER TABLE items ADD COLUMN color TEXT DEFAULT 'teal'"

function scratchFile() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sqlite-store-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  return path.join(folder, 'inner', 'store.db')
}

function open(file: string, migrations = [FIRST]) {
  const messages: string[] = []
  const store = createSqliteStore({ file, migrations, onSetAside: message => void messages.push(String(message)) })
  onTestFinished(() => store.close())
  return {
    store,
    messages,
    add: (name: string) => store.write(connection => connection.sql('INSERT INTO items (name) VALUES (?)').run(name)),
    rows: () => store.read(connection => connection.sql('SELECT * FROM items').all()),
  }
}

const inChild = (code: string) =>
  execa(
    process.execPath,
    ['--input-type=module', '-e', `import { createSqliteStore, tryLock } from '${SOURCE}'\n${code}`],
    { reject: false },
  )

test('nothing is made before first use, and then only for its owner', () => {
  const file = scratchFile()
  const { add } = open(file)
  expect(fs.existsSync(path.dirname(file))).toBe(false)
  add('a')
  expect([path.dirname(file), file, `${file}-wal`].map(made => fs.statSync(made).mode & 0o777)).toEqual([
    0o700, 0o600, 0o600,
  ])
})

test('an older format is migrated, a failed migration changes nothing, and a newer format is left untouched', () => {
  const file = scratchFile()
  const first = open(file)
  first.add('a')
  first.store.close()
  expect(open(file, [FIRST, SECOND, 'NOT SQL']).rows).toThrow('syntax error')
  const second = open(file, [FIRST, SECOND])
  expect(second.rows()).toEqual([{ name: 'a', color: 'teal' }])
  second.store.close()

  const before = fs.readFileSync(file)
  expect(() => open(file).add('b')).toThrow(/has format 2, from a newer version/)
  expect(fs.readFileSync(file).equals(before)).toBe(true)
})

test('a running version stops writing once a newer one has migrated the file', () => {
  const file = scratchFile()
  const older = open(file)
  older.add('a')
  const newer = open(file, [FIRST, SECOND])
  newer.add('b')
  expect(() => older.add('c')).toThrow(/has format 2, from a newer version/)
  expect(newer.rows()).toHaveLength(2)
})

test('a throw undoes the whole write, nested ones too', () => {
  const { store, add, rows } = open(scratchFile())
  const failing = () =>
    store.write(() => {
      add('a')
      throw new Error('stop')
    })
  expect(failing).toThrow('stop')
  expect(rows()).toEqual([])
})

test.each([0, 4096])('a file damaged from byte %i is kept beside a new one', start => {
  const file = scratchFile()
  const first = open(file)
  first.add('a')
  first.store.close()
  const damaged = fs.readFileSync(file).fill(0xab, start)
  fs.writeFileSync(file, damaged)

  const { add, rows, messages } = open(file)
  add('b')
  expect(rows()).toEqual([{ name: 'b' }])
  expect(messages).toHaveLength(1)
  expect(fs.readFileSync(/kept as (\S+),/.exec(messages[0])![1]).equals(damaged)).toBe(true)
})

test('a file that was removed while open is made again', () => {
  const file = scratchFile()
  const { add } = open(file)
  add('a')
  fs.rmSync(path.dirname(file), { recursive: true })
  add('b')
  expect(open(file).rows()).toEqual([{ name: 'b' }])
})

test('a full disk and a held lock are named, and lose nothing', () => {
  const file = scratchFile()
  const { store, add, rows } = open(file)
  add('a')
  store.read(({ db }) => db.pragma('max_page_count = 2'))
  expect(() => add('x'.repeat(100_000))).toThrow(`cannot use ${file}: the disk is full`)
  store.read(({ db }) => db.pragma('busy_timeout = 1'))
  const other = new Database(file).exec('BEGIN IMMEDIATE')
  expect(() => add('b')).toThrow('another process keeps it locked')
  other.close()
  expect(rows()).toEqual([{ name: 'a' }])
})

test('close is final', () => {
  const { store, add } = open(scratchFile())
  store.close()
  expect(() => add('a')).toThrow('is closed')
})

test('four processes create one store at once, and what they wrote survives kill -9', async () => {
  const file = scratchFile()
  const writer = `
    const store = createSqliteStore({ file: ${JSON.stringify(file)}, migrations: ['${FIRST}'], onSetAside: console.error })
    for (let n = 0; n < 25; n++) store.write(({ db }) => db.exec("INSERT INTO items VALUES ('a')"))
    process.kill(process.pid, 'SIGKILL')`
  const runs = await Promise.all([1, 2, 3, 4].map(() => inChild(writer)))
  expect(runs.map(({ signal }) => signal)).toEqual(Array(4).fill('SIGKILL'))
  expect(open(file).rows()).toHaveLength(100)
})

test('a lock has one holder, in this process or another, and is free as soon as that one dies', async () => {
  const file = scratchFile()
  const release = tryLock(file)!
  expect(tryLock(file)).toBeUndefined()
  release()

  const holder = inChild(
    `globalThis.held = tryLock(${JSON.stringify(file)}); console.log('held'); setInterval(() => {}, 1000)`,
  )
  onTestFinished(() => void holder.kill('SIGKILL'))
  await once(holder.stdout, 'data')
  expect(tryLock(file)).toBeUndefined()
  holder.kill('SIGKILL')
  await holder
  tryLock(file)!()

  fs.writeFileSync(file, 'noise'.repeat(1000))
  const afterDamage = tryLock(file) ?? tryLock(file)
  expect(afterDamage).toBeDefined()
  afterDamage!()
})
