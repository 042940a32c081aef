import { expect, test } from 'vitest'
import { readCall } from '../../src/events/tool-call.ts'
import { readLiveOutcome } from '../../src/events/tool-outcome.ts'

test.each([
  [
    'pwsh',
    { command: 'dir', workdir: 'src' },
    { kind: 'shell', shell: { dialect: 'powershell', line: 'dir', folder: 'src' } },
  ],
  ['read', { file_path: 'a.ts', offset: 5, limit: 10 }, { kind: 'read', reads: ['a.ts'], lines: [5, 14] }],
  ['str_replace_editor', { command: 'view', path: 'a.ts' }, { kind: 'read', reads: ['a.ts'], changes: [] }],
  [
    'edit',
    { file_path: 'a.ts', old_string: '1', new_string: '2' },
    { changes: [{ path: 'a.ts', before: '1', after: '2' }] },
  ],
  ['write', { file_path: 'a.ts', content: '' }, { kind: 'edit', changes: [{ path: 'a.ts', after: '', whole: true }] }],
  ['grep', { pattern: 'sum', path: 'src' }, { kind: 'search', subject: 'sum', reads: [] }],
  ['web_search', { queries: ['one', 'two'] }, { kind: 'web-search', subject: 'one\ntwo' }],
  ['job_output', { job_id: 'bash-1' }, { kind: 'wait', subject: 'bash-1' }],
  ['mcp__ci__build_status', {}, { kind: 'wait' }],
  ['constructor', {}, { kind: 'other' }],
])('%s %j', (name, args, expected) => expect(readCall(name, args)).toMatchObject(expected))

test('a refused edit names its file and changed nothing', () => {
  const exec = { name: 'write', arguments: { file_path: 'a.ts', content: 'x' } }
  expect(readLiveOutcome(exec, { isError: true }, { seq: 1, time: 1 }).call).toMatchObject({
    path: 'a.ts',
    changes: [],
  })
})
