import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import { zipSync } from 'fflate'
import { expect, onTestFinished, test } from 'vitest'
import { findSessionLogs } from '../../src/logs/find-logs.ts'
import { parseSessionLog } from '../../src/logs/session-log.ts'

const lines = (...rows) => Buffer.from(rows.map(row => `${JSON.stringify(row)}\n`).join(''))
const log = (id, version = 0) => lines({ type: 'session', version, id, createdAt: 1 })

/** Writes the files, and gives each source under `paths` as its session or its error. */
function find(files, ...paths) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-mind-'))
  onTestFinished(() => fs.rmSync(root, { recursive: true }))
  for (const [name, bytes] of Object.entries<any>(files)) {
    fs.mkdirSync(path.dirname(path.join(root, name)), { recursive: true })
    fs.writeFileSync(path.join(root, name), bytes)
  }
  return findSessionLogs(paths.map(each => path.join(root, each))).map(source => {
    try {
      const { id, logVersion } = source.read().session
      return `${id} v${logVersion}`
    } catch (error) {
      return error.message.replace(root, '').replaceAll('\\', '/')
    }
  })
}

test('a folder gives each log once, and of an upgraded one only the newest file', () => {
  const files = {
    'a/session.jsonl.zstd': zstdCompressSync(log('a')),
    'a/session.v10.jsonl.zstd': zstdCompressSync(log('a', 10)),
    'a/session.v4.jsonl.zstd': zstdCompressSync(log('a', 4)),
    'copies/._B.JSONL': 'Finder',
    'copies/B.JSONL': log('b'),
    'copies/session.jsonl': log('c'),
    'copies/session.v4.jsonl': log('d', 4),
    'node_modules/x.jsonl': log('x'),
    'notes.md': '',
  }
  expect(find(files, '.', 'a/session.jsonl.zstd', 'copies')).toEqual(['a v10', 'b v0', 'c v0', 'd v4'])
})

test('a zip gives its logs, and a bad path hides no other', () => {
  const zip = zipSync({
    'session.jsonl': log('root'),
    'subagents/x/session.jsonl': log('child'),
    'media/a.png': log('no'),
    'z.jsonl': lines({}),
  })
  const files = {
    'in/dsh-session-1.zip': zip,
    'cut.zip': zip.subarray(0, 90),
    'other.zip': zipSync({ a: log('a') }),
    'empty/a.txt': '',
  }
  expect(find(files, 'none', 'in', 'cut.zip', 'other.zip', 'empty')).toEqual([
    '/none: no such file',
    'root v0',
    'child v0',
    '/in/dsh-session-1.zip/z.jsonl: is not a dsh session log: line 1 is no session header',
    '/cut.zip: is a damaged, cut-off or encrypted zip',
    '/other.zip: holds no session log',
    expect.stringContaining('/empty: holds no session log'),
  ])
})

test.each([
  ['Claude Code', lines({ type: 'mode' }, { type: 'user', parentUuid: null, uuid: 'u' })],
  ['Codex', lines({ timestamp: 't', type: 'session_meta', payload: {} })],
  ['pi/OpenClaw', lines({ type: 'session', version: 3, id: 'a', timestamp: 't', cwd: '/' })],
  ['Copilot CLI', lines({ type: 'session.start', data: {}, timestamp: 't', parentId: null })],
  ['Gemini CLI', Buffer.from(JSON.stringify({ projectHash: 'h', messages: [] }, null, 2))],
  ['OpenCode', Buffer.from(JSON.stringify({ info: { projectID: 'p' }, messages: [] }, null, 2))],
  ['is a SQLite file', Buffer.from('SQLite format 3\0')],
  ['it is not UTF-8 text', Buffer.from(`\ufeff${log('a').toString()}`, 'utf16le')],
  ['holds more than one session: line 2', Buffer.concat([log('a'), log('b')])],
])('refused by name: %s', (name, bytes) => expect(() => parseSessionLog(bytes)).toThrow(name))

test("a fork's log says where its own events start, and a newer format is announced", () => {
  const seeded = [
    { type: 'session/end-seed', seq: 7, data: { inherited: true } },
    { type: 'session/end-seed', seq: 20, data: {} },
  ]
  expect(parseSessionLog(lines({ type: 'session', isSeeded: true }, ...seeded)).firstOwnSeq).toBe(7)
  expect(parseSessionLog(lines({ type: 'session', seedLength: 5 })).firstOwnSeq).toBe(5)
  expect(parseSessionLog(log('a', 5)).problems).toEqual([expect.stringContaining('log format 5')])
})
