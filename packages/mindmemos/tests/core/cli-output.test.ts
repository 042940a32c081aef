import fs from 'node:fs'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { addFault, readSearch } from '../../src/core/cli-output.ts'
import { advice } from '../../src/messages/advice.ts'

/** What two versions of the real CLI printed, against a stand-in server. */
const recordings = fs
  .readFileSync(new URL('../fixtures/cli-output.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map(line => ({ cli: 'mindmemos', ...JSON.parse(line) }))

const faultIn = run => (run.name.startsWith('add') ? addFault(run) : readSearch(run).fault)
const printing = (stdout: string) => ({ cli: 'mindmemos', stdout, stderr: '', exitCode: 0 })

test('a recording is a fault when the CLI failed or printed no JSON', () => {
  const faulty = recordings.filter(faultIn).map(({ name }) => name)
  const expected = recordings.filter(({ exitCode, stdout }) => exitCode !== 0 || !stdout.startsWith('{'))
  expect(faulty).toEqual(expected.map(({ name }) => name))
})

test.each([
  ['no-key', 'search-no-config search-no-api-key add-no-config'],
  ['bad-settings', 'search-corrupt-config'],
  ['bad-key', 'search-401 search-403 add-401'],
  ['no-user', 'add-no-user search-no-user-no-default-v0.1.4'],
  ['busy', 'search-429 search-429-no-envelope add-429'],
  ['no-server', 'search-refused add-refused search-502-html add-connection-closed'],
  ['timeout', 'add-hang-timeout-1s search-hang-default-settings'],
  ['wrong-server', 'search-200-non-json search-redirect search-http-proxy-env'],
  ['wrong-cli', 'search-token-budget-flag search-bare-help search-text-output'],
  ['proxy', 'search-socks-proxy-env'],
  ['rejected', 'add-422-blank-content add-422-extra-field add-empty-array add-cut-json add-lone-surrogate'],
  ['unknown', 'add-500 search-200-error-code search-hit-missing-id'],
])('%s is told from the text', (kind, names) => {
  for (const name of names.split(' ')) expect(faultIn(recordings.find(run => run.name === name))?.kind, name).toBe(kind)
})

test.each([
  ['mindmemos', 'no-cli'],
  ['C:\\Program Files\\Python\\mindmemos.exe', 'no-cli'],
  ['uv run mindmemos', 'wrapper'],
  ['/usr/bin/python3 -m mindmemos', 'wrapper'],
  ['python /opt/cli/mindmemos', 'wrapper'],
])('a missing "%s" is %s', (cli, kind) => {
  expect(addFault({ cli, stdout: '', stderr: '', spawnError: 'ENOENT' })?.kind).toBe(kind)
})

test('a fault shows the exit code and stderr, masked', () => {
  const run = { cli: 'x', stdout: '', stderr: 'boom\nAPI_KEY=sk-madeup0000000000000000000000000000', exitCode: 7 }
  expect(addFault(run)?.detail).toBe('exit code 7: boom API_KEY=[masked]')
})

test('hits are read past a BOM, CRLF, a greeting, indentation and a broken hit', () => {
  const reply = {
    memories: [{ memory: 'no id' }, { id: 'a', memory: 'teal', event_time: '', last_update_at: '2026-08-01 10:00:00' }],
  }
  const line = JSON.stringify(reply)
  for (const stdout of [line, `\ufeff${line}\r\n`, `Activating venv\n${line}\n\n`, JSON.stringify(reply, null, 2)])
    expect(readSearch(printing(stdout))).toEqual({ value: [{ id: 'a', memory: 'teal', date: '2026-08-01' }] })
  expect(readSearch(printing(line.slice(0, -5))).fault?.kind).toBe('wrong-cli')
})

test('any output gives well-formed hits, or a short one-line fault that has a fix', async () => {
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.string({ unit: fc.constantFrom('\ud83d', '\n', '{', 'body.', '\x1b[2J', 'x'.repeat(500)) }),
  )
  const field = fc.oneof(text, fc.jsonValue())
  const hit = fc.record({ id: field, memory: field, event_time: field }, { requiredKeys: [] })
  const stdout = fc.oneof(
    text,
    fc.json(),
    fc.array(hit).map(memories => JSON.stringify({ memories })),
  )
  const run = fc.record({
    cli: fc.constant('x'),
    stdout,
    stderr: text,
    exitCode: fc.constantFrom(0, 0, 1, 2, undefined),
  })
  await fc.assert(
    fc.property(run, printed => {
      const outcome = readSearch(printed)
      if (!outcome.fault)
        for (const { id, memory } of outcome.value)
          expect((id + memory).isWellFormed() && memory.trim() !== '').toBe(true)
      for (const fault of [outcome.fault, addFault(printed)].filter(found => found !== undefined)) {
        expect(fault.detail).toMatch(/^[^\p{Cc}\p{Cs}]{1,400}$/u)
        expect(advice).toHaveProperty([fault.kind])
      }
    }),
    { seed: 11, numRuns: 500 },
  )
})

test('megabytes of hostile output are read to the end', () => {
  for (const unit of ['{', '\n', '{"a":', 'Traceback (most recent call last)\n ', 'attempt(s): ']) {
    const flood = unit.repeat(2 ** 21 / unit.length)
    for (const exitCode of [0, 1])
      expect(readSearch({ cli: 'x', stdout: flood, stderr: flood, exitCode }).fault).toBeDefined()
  }
})
