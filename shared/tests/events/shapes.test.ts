import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createLoggedEventReader } from '../../src/events/logged-events.ts'
import { readSessionHeader } from '../../src/events/message.ts'
import { MAX_OUTPUT_CHARS, readLiveOutcome } from '../../src/events/tool-outcome.ts'

// The shapes of log format 4 (dsh 0.1.7 on) are written from the host's source, not recorded.
const session = readSessionHeader({ type: 'session', version: 4, id: 'new', cwd: '/workspace' })

const blocks = text => [{ type: 'text', text }]
const event = (type, data, surfaceOp: unknown = 'append') => ({ type, seq: 1, time: 2, data, surfaceOp })
const readAll = (...events) => events.map(createLoggedEventReader(session)).filter(Boolean)

const called = (name, args) => event('tool/call', { callId: 'c', name, arguments: JSON.stringify(args) })
const result = (content, more = {}) => ({
  role: 'tool',
  source: { kind: 'tool', callId: 'c' },
  toolCallId: 'c',
  content,
  ...more,
})
const shellResult = text =>
  readAll(called('bash', { command: 'x' }), event('tool/result', { message: result(blocks(text)) }))[0]

test('a format 4 result is the message itself, and may be empty', () => {
  expect(shellResult('oops\n[exit code: 3]')).toMatchObject({
    name: 'bash',
    output: 'oops',
    exitCode: 3,
    isError: false,
  })
  const refused = { message: result([], { isError: true }), error: { code: 'FS_SANDBOX_DENIED', reason: 'policy' } }
  expect(readAll(called('write', {}), event('tool/result', refused))).toMatchObject([
    { output: '', isError: true, denied: true },
  ])
})

test('a format 4 plugin is named by its source kind', () => {
  const from = (kind, text) => event('user/message', { id: 'm', content: blocks(text), source: { kind } })
  const notice =
    'background job bash-2 (bash: echo "[status: running]") finished [status: completed, exit code: 1]. Read it.'
  expect(readAll(from('user', notice), from('plugin:habit', 'rules'), from('plugin:tool-jobs', notice))).toMatchObject([
    { author: 'human' },
    { author: 'plugin', plugin: 'habit' },
    { kind: 'job-end', job: { id: 'bash-2', exitCode: 1, running: false } },
  ])
})

test.each(['tool/code-dispatch', 'tool/ptc-dispatch'])('%s is a nested call', type => {
  const data = { subCallId: 's', name: 'bash', arguments: { command: 'false' }, content: blocks('[exit code: 1]') }
  expect(readAll(event(type, data))).toMatchObject([{ name: 'bash', nested: true, exitCode: 1 }])
})

test('copies made by compaction and unknown events are passed over', () => {
  const replace = { op: 'replace', startSeq: 1, endSeq: 4 }
  const copies = [
    event('tool/result', { message: result([]) }, replace),
    event('user/message', { source: { kind: 'user' } }, replace),
  ]
  expect(readAll(...copies, event('developer/message', {}), event('assistant/attempt', {}))).toEqual([])
  expect(readAll(event('turn/end', { reason: { kind: 'forked' } }))).toMatchObject([{ reason: 'other' }])
})

test.each([
  [
    'Your command timed out after 9 seconds or experienced an OOM error. Below is partial output:\nx',
    { timedOut: true },
  ],
  ['bye\n[shell exited: code 7]', { output: 'bye', exitCode: 7 }],
  ['[shell killed by signal: SIGKILL]', { signal: 'SIGKILL', exitCode: undefined }],
])('the persistent shell ends with %j', (text, status) => {
  expect(shellResult(`${text}\nThe persistent bash shell was reset; the next call starts afresh.`)).toMatchObject(
    status,
  )
})

test('a 10 MB output keeps its ends and its exit code', () => {
  const read: any = shellResult(`first${'😀'.repeat(5e6)}last\n[exit code: 9]`)
  expect(read).toMatchObject({ exitCode: 9, output: expect.stringMatching(/^first[^]+last$/) })
  expect(read.output.length).toBeLessThanOrEqual(MAX_OUTPUT_CHARS)
})

const FIELDS =
  'message content source kind type text callId name arguments reason error code isError id value jobId'.split(' ')
const WORDS = [
  'user',
  'text',
  'tool-result',
  'tool-call',
  'bash',
  'job_output',
  'foreground',
  '[exit code: x]',
  'a\ud800',
  '{"a"',
]
const TYPES =
  'turn/start turn/end user/message assistant/message tool/call tool/result tool/ptc-dispatch feedback/record compaction/summary'

const { hostData } = fc.letrec(tie => ({
  hostData: fc.dictionary(fc.constantFrom(...FIELDS), tie('value'), { maxKeys: 8 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...WORDS, null, 1, true),
    tie('hostData'),
    fc.array(tie('value'), { maxLength: 2 }),
  ),
}))

test('no event of any shape throws, and all text comes out well-formed', async () => {
  const anyEvent = fc.oneof(fc.record({ type: fc.constantFrom(...TYPES.split(' ')), data: hostData }), fc.jsonValue())
  const property = fc.property(fc.array(anyEvent), hostData, hostData, (events, exec, outcome) => {
    for (const read of [...readAll(...events), readLiveOutcome(exec, outcome, { seq: 0, time: 0 })]) {
      expect(Object.values(read!).filter(value => typeof value === 'string' && !value.isWellFormed())).toEqual([])
      expect(Object.values(read!).filter(Number.isNaN)).toEqual([])
    }
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})

test('whatever a command prints, the exit code after it is the one that is read', async () => {
  const line = fc.oneof(fc.string(), fc.constantFrom('[exit code: 0]', '[exit code: 77]', '[stderr]', '[1, 2]'))
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 255 }), (lines, exitCode) => {
    expect(shellResult([...lines, `[exit code: ${exitCode}]`].join('\n'))).toMatchObject({
      exitCode,
      output: lines.join('\n'),
    })
  })
  await fc.assert(property, { seed: 2 })
})
