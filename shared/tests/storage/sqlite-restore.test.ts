// A database that is restored, replaced or removed while it is open, or after a crash left its log behind.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'
import { execa } from 'execa'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createSqliteStore } from '../../src/storage/sqlite-store.ts'

const SOURCE = new URL('../../src/storage/sqlite-store.ts', import.meta.url).href
const migrations = ['CREATE TABLE items (name TEXT, body TEXT); CREATE INDEX bodies ON items (body)']
const insert = (name, count) =>
  `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ${count})
   INSERT INTO items SELECT '${name}', hex(randomblob(200)) FROM n`
const COUNTS = 'SELECT name, count(*) FROM items GROUP BY name'

function open(file) {
  const messages = []
  const tell = message => void messages.push(String(message))
  const store = createSqliteStore({ file, migrations, onSetAside: tell, onReplaced: tell })
  onTestFinished(() => store.close())
  return {
    store,
    messages,
    add: (name, count = 1) => store.write(({ db }) => db.exec(insert(name, count))),
    counts: () => store.read(({ db }) => Object.fromEntries(db.prepare(COUNTS).raw().all())),
  }
}

function scratch() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sqlite-restore-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true, force: true }))
  const backup = path.join(folder, 'backup.db')
  const saved = open(backup)
  saved.add('saved', 300)
  saved.store.close()
  return { folder, backup, file: path.join(folder, 'live', 'store.db') }
}

function expectWhole(file, counts) {
  const db = new Database(file)
  expect(db.pragma('integrity_check', { simple: true })).toBe('ok')
  expect(Object.fromEntries(db.prepare(COUNTS).raw().all())).toEqual(counts)
  db.close()
}

const inChild = (file, code) =>
  execa(
    process.execPath,
    [
      '--input-type=module',
      '-e',
      `import { createSqliteStore } from '${SOURCE}'
       const store = createSqliteStore({ ...${JSON.stringify({ file, migrations })}, onSetAside: console.log, onReplaced: console.log })
       const add = () => store.write(({ db }) => db.exec(${JSON.stringify(insert('child', 5))}))
       ${code}`,
    ],
    { reject: false },
  )

describe.each([
  ['copied over', (backup, file) => fs.writeFileSync(file, fs.readFileSync(backup)), { saved: 300 }],
  ['moved into place', (backup, file) => fs.renameSync(backup, file), { saved: 300 }],
  ['removed and copied', (backup, file) => (fs.rmSync(file), fs.copyFileSync(backup, file)), { saved: 300 }],
  ['removed', (_, file) => fs.rmSync(file), {}],
])('a file that is %s', (_, restore, restored) => {
  test.each(['full', 'empty'])('is used by both open stores, when the log is %s', log => {
    const { backup, file } = scratch()
    const [one, other] = [open(file), open(file)]
    one.add('live', 50)
    if (log === 'empty') expect(other.store.checkpoint()).toBe(true)
    expect(other.counts()).toEqual({ live: 50 })
    restore(backup, file)
    one.add('later')
    other.add('later')
    for (const { store, messages } of [one, other]) {
      expect(messages).toEqual([expect.stringMatching(/was (replaced|removed)/)])
      store.close()
    }
    expectWhole(file, { ...restored, later: 2 })
    expect(fs.readdirSync(path.dirname(file))).toEqual(['store.db'])
  })

  test('is not spoilt by closing', () => {
    const { backup, file } = scratch()
    const live = open(file)
    live.add('live', 50)
    restore(backup, file)
    live.store.close()
    expect(open(file).counts()).toEqual(restored)
    expectWhole(file, restored)
  })

  test('does not get the log that a killed process left', async () => {
    const { backup, file } = scratch()
    await inChild(file, `add(); process.kill(process.pid, 'SIGKILL')`)
    expect(fs.statSync(`${file}-wal`).size).toBeGreaterThan(0)
    restore(backup, file)
    expect(open(file).counts()).toEqual(restored)
    expectWhole(file, restored)
  })
})

test('a file that is still being copied is refused, and used when it is whole', () => {
  const { backup, file } = scratch()
  const live = open(file)
  live.add('live', 50)
  const bytes = fs.readFileSync(backup)
  fs.writeFileSync(file, bytes.subarray(0, 8192))
  vi.spyOn(Atomics, 'wait').mockImplementationOnce(() => (fs.appendFileSync(file, bytes.subarray(8192)), 'ok'))
  expect(() => live.add('early')).toThrow('is being replaced')
  live.store.close()
  expect(open(file).counts()).toEqual({ saved: 300 })
  expectWhole(file, { saved: 300 })
})

test("a copy of a killed process's whole folder keeps what its log holds", async () => {
  const { folder, file } = scratch()
  await inChild(file, `add(); process.kill(process.pid, 'SIGKILL')`)
  fs.cpSync(path.dirname(file), path.join(folder, 'copy'), { recursive: true })
  expect(open(path.join(folder, 'copy', 'store.db')).counts()).toEqual({ child: 5 })
})

test('soon after the last write, a copy of the file alone is whole', async () => {
  const { backup, file } = scratch()
  open(file).add('live', 50)
  await vi.waitUntil(() => fs.statSync(`${file}-wal`).size === 0, 20_000)
  fs.copyFileSync(file, backup)
  expectWhole(backup, { live: 50 })
})

test("other processes' checkpoints, even ones cut short by kill -9, are not taken for a restore", async () => {
  const { file } = scratch()
  const live = open(file)
  let added = 0
  for (let round = 0; round < 3; round++) {
    const children = [1, 2].map(() =>
      inChild(
        file,
        `for (;;) { add(); console.log('added'); store.checkpoint(); await new Promise(go => setTimeout(go, 1)) }`,
      ),
    )
    await Promise.all(children.map(child => new Promise(started => child.stdout.once('data', started))))
    for (let step = 0; step < 30; step++, added++) await sleep(2, live.add('live'))
    for (const child of children) child.kill('SIGKILL')
    for (const { stdout } of await Promise.all(children))
      expect(new Set(stdout.split('\n'))).toEqual(new Set(['added']))
  }
  expect(live.messages).toEqual([])
  expectWhole(file, { live: added, child: expect.any(Number) })
})
