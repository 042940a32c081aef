import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { zstdCompressSync } from 'node:zlib'
import * as fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { MAX_LOG_BYTES, parseSessionLog, readSessionLog } from '../../src/logs/session-log.ts'
import { decompressFrames } from '../../src/logs/zstd-frames.ts'

const TEXTS = ['first', '第二条 😀', 'line\u2028break\r\nkept', 'last']
const LINES = [
  { type: 'session', version: 0, id: 's', cwd: '/workspace' },
  ...TEXTS.map((text, seq) => ({
    type: 'user/message',
    seq,
    data: { content: [{ type: 'text', text }], source: { kind: 'user' } },
  })),
].map(row => `${JSON.stringify(row)}\n`)
const PLAIN = LINES.join('')
const FRAMES = LINES.map(line => zstdCompressSync(line))

const textsOf = ({ events }) => events.map(({ text }) => text)

test.each([
  ['plain', Buffer.from(PLAIN)],
  ['with a BOM', Buffer.from(`\ufeff${PLAIN}`)],
  ['with CRLF', Buffer.from(PLAIN.replaceAll('\n', '\r\n'))],
  ['with blank lines and indents', Buffer.from(`\n \n${LINES.join('\n\t')}\n`)],
  ['with no last newline', Buffer.from(PLAIN.trimEnd())],
  ['in many frames', Buffer.concat(FRAMES)],
  ['with an empty frame', Buffer.concat(FRAMES.toSpliced(2, 0, zstdCompressSync('')))],
])('a log %s reads whole', (_, bytes) => {
  const log = parseSessionLog(bytes)
  expect(textsOf(log)).toEqual(TEXTS)
  expect(log).toMatchObject({ session: { id: 's', cwd: '/workspace' }, problems: [] })
})

test('a damaged line is skipped and named by its number', () => {
  const log = parseSessionLog(Buffer.from(LINES.with(2, '{"type":"user/mess\n').join('').slice(0, -9)))
  expect(textsOf(log)).toEqual([TEXTS[0], TEXTS[2]])
  expect(log.problems).toEqual(['skipped 2 cut-off or damaged line(s), the first at line 3'])
})

test('what precedes a damaged frame is kept, and the damage is named by its offset', () => {
  const before = Buffer.concat(FRAMES.slice(0, 2))
  const log = parseSessionLog(Buffer.concat([before, Buffer.from('not a frame'), ...FRAMES.slice(2)]))
  expect(textsOf(log)).toEqual(['first'])
  expect(log.problems).toEqual([`skipped cut-off or damaged Zstandard data from byte ${before.length}`])
})

test('a log cut at any byte gives its whole frames, and says so unless the cut fell between two', () => {
  const whole = Buffer.concat(FRAMES)
  const ends = FRAMES.map((_, index) => Buffer.concat(FRAMES.slice(0, index + 1)).length)
  for (let length = ends[0]; length < whole.length; length++) {
    const log = parseSessionLog(whole.subarray(0, length))
    const complete = ends.filter(end => end <= length).length - 1
    expect(textsOf(log).slice(0, complete)).toEqual(TEXTS.slice(0, complete))
    const lostNothing = ends.includes(length) || log.events.length > complete
    expect(log.problems.length > 0 || lostNothing, `cut at ${length}`).toBe(true)
  }
})

test('a small file that unpacks to too much is refused', () => {
  const frame = zstdCompressSync(Buffer.alloc(2 ** 20))
  expect(() => decompressFrames(Buffer.concat([frame, frame, frame]), 2 * 2 ** 20)).toThrow('unpacks to over 2 MiB')
})

test.each([
  ['is empty', file => fs.writeFileSync(file, '\n')],
  ['is not a dsh session log: line 2 is no session header', file => fs.writeFileSync(file, '\n# Notes')],
  ['its Zstandard data is damaged', file => fs.writeFileSync(file, FRAMES[0].subarray(0, 6))],
  ['no such file', () => {}],
  ['is a folder, not a file', file => fs.mkdirSync(file)],
  ['is over the limit of 256 MiB', file => fs.ftruncateSync(fs.openSync(file, 'w'), MAX_LOG_BYTES + 1)],
])('an error names the file and says: %s', (cause, make) => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'dsh-mind-'))
  onTestFinished(() => fs.rmSync(folder, { recursive: true }))
  const file = path.join(folder, 'session.jsonl')
  make(file)
  expect(() => readSessionLog(file)).toThrow(`${file}: ${cause}`)
})

test('any damage after the header leaves a log that reads, with well-formed text', async () => {
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 6 })
  const property = fc.property(
    fc.constantFrom(
      FRAMES,
      LINES.map(line => Buffer.from(line)),
    ),
    edits,
    ([header, ...rest], changes) => {
      const body = Buffer.concat(rest)
      for (const [at, byte] of changes) body[at % body.length] = byte
      const log = parseSessionLog(Buffer.concat([header, body]))
      expect(log.session.id).toBe('s')
      expect(textsOf(log).filter(text => !text.isWellFormed())).toEqual([])
    },
  )
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
