import fs from 'node:fs'
import { expect, test } from 'vitest'
import { createLoggedEventReader } from '../../src/events/logged-events.ts'
import { readSessionHeader } from '../../src/events/message.ts'
import { createSessionReader } from '../../src/events/session-reader.ts'
import { readLiveOutcome } from '../../src/events/tool-outcome.ts'

/** Reads a recording of dsh 0.1.0-rc.8 twice: as a plugin hears it, and as its sessions' logs would be read. */
function readRecording(name) {
  const text = fs.readFileSync(new URL(`fixtures/${name}.jsonl`, import.meta.url), 'utf8')
  const lines = text
    .trim()
    .split('\n')
    .map(line => JSON.parse(line))
  const headers = new Map(lines.filter(line => line.header).map(line => [line.session, readSessionHeader(line.header)]))
  const readers = new Map(Array.from(headers, ([id, info]) => [id, createLoggedEventReader(info)]))
  const liveReaders = new Map(Array.from(headers, ([id, info]) => [id, createSessionReader(info)]))
  const live: any[] = []
  const logged: any[] = []
  for (const { session, event, exec, result } of lines) {
    if (exec) live.push({ session, ...readLiveOutcome(exec, result, { seq: 0, time: 0 }) })
    if (!event) continue
    const [heard, read] = [liveReaders.get(session)!.read(event), readers.get(session)!(event)]
    if (heard) live.push({ session, ...heard })
    if (read) logged.push({ session, ...read })
  }
  return { live, logged, headers, of: kind => logged.filter(event => event.kind === kind) }
}

test.each(['bash', 'files', 'ask-and-subagent', 'interruptions', 'lifecycle'])(
  '%s reads alike live and logged',
  name => {
    const { live, logged } = readRecording(name)
    const unstamped = events => events.map(event => (event.kind === 'tool' ? { ...event, seq: 0, time: 0 } : event))
    expect(logged.length).toBeGreaterThan(10)
    expect(unstamped(logged)).toEqual(live)
  },
)

test('a command has its exit code, signal, timeout, denial or job, whatever it printed', () => {
  const { of } = readRecording('bash')
  expect(of('tool')).toMatchObject([
    { output: 'hi\n', exitCode: 0 },
    { output: 'out\n[stderr]\nerr', exitCode: 2, isError: false },
    { exitCode: 0 },
    { output: '[exit code: 1]\n', exitCode: 0 },
    { exitCode: undefined, timedOut: true, signal: 'SIGTERM' },
    { exitCode: undefined, timedOut: false, signal: 'SIGTERM' },
    { isError: true, errorCode: 'INVALID_ARGS' },
    { isError: true, args: {} },
    { name: 'nope', errorCode: 'UNKNOWN_TOOL' },
    { job: { id: 'bash-1', running: true } },
    { name: 'job_output', job: { id: 'bash-1', running: false, exitCode: 4 } },
    { name: 'bash', denied: true, exitCode: 1 },
    { name: 'write', denied: true, isError: true },
    { denied: false, isError: true },
  ])
  expect(of('job-end')).toMatchObject([{ job: { id: 'bash-1', running: false, exitCode: 4 } }])
})

test('a failed file tool has its code', () => {
  const codes = readRecording('files')
    .of('tool')
    .flatMap(({ errorCode }) => errorCode ?? [])
  expect(codes).toEqual(['FS_NOT_FOUND', 'FS_EDIT_NOT_FOUND', 'FS_NOT_OBSERVED'])
})

test('the human is told from plugins, from a delegating model and from a subagent', () => {
  const { of, headers } = readRecording('ask-and-subagent')
  const authorsOf = isSubagent =>
    new Set(
      of('message').flatMap(({ session, author }) => (headers.get(session)?.isSubagent === isSubagent ? author : [])),
    )
  expect(authorsOf(false)).toEqual(new Set(['human', 'plugin', 'subagent']))
  expect(authorsOf(true)).toEqual(new Set(['delegator', 'plugin']))
})

test('only a cancel by the user is an interruption', () => {
  const { of } = readRecording('interruptions')
  const reasons = of('turn-end').map(({ reason }) => reason)
  expect(reasons).toEqual(['interrupted', 'interrupted', 'completed', 'failed', 'completed', 'other'])
  expect(of('assistant')[0].interrupted).toBe(true)
})

test('a compaction names what it removed, its summary is no message, and a fork is no subagent', () => {
  const { logged, of, headers } = readRecording('lifecycle')
  const compaction = logged.findIndex(({ kind }) => kind === 'compaction')
  expect(logged.slice(compaction, compaction + 2)).toMatchObject([
    { removedSeqs: [7, 8, 9, 21, 28] },
    { kind: 'command', name: 'compact' },
  ])
  expect(of('feedback')).toHaveLength(1)
  expect(headers.get('life-fork')).toMatchObject({ parentId: 'life', isSubagent: false })
})
