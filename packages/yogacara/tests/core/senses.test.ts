import { expect, test } from 'vitest'
import {
  coreSession,
  edit,
  fails,
  passes,
  ran,
  read,
  repeated,
  result,
  says,
  turnEnd,
  user,
} from '../kit/core-session.ts'

test.each([
  ['eye', read('a.py')],
  ['eye', result('read_image', { file_path: 'a.png' })],
  ['eye', result('grep', { pattern: 'x' }, { output: 'a.py:1' })],
  ['tongue', ran('cd app && cargo test | tail', 'test result: FAILED. 1 failed')],
  ['body', ran('git status', 'nothing to commit')],
  ['body', ran('mkdir out')],
  ['body', result('write', { file_path: 'a.py' }, { isError: true })],
  ['body', result('bash', { command: './serve' }, { timedOut: true })],
  ['mind', result('todo_write', { todos: [] })],
  ['ear', user('Hello')],
])('%s gets %o', (gate, event) => {
  const reached = Object.entries(coreSession().play(event).consciousnesses).filter(([, { count }]) => count > 0)
  expect(reached.map(([name]) => name)).toEqual([gate, 'storehouse'])
})

test.each([
  ['Thanks, now add the docs.', 'thanks'],
  ['Perfect!', 'thanks'],
  ['谢谢，可以了', 'thanks'],
  ['It broke thanks to the cache; clear it on start', 'request'],
  ['Great expectations is the title to use', 'request'],
  ['What is wrong with this build?', 'request'],
  ['That is not exactly right', 'correction'],
  ['I told you not to touch that file', 'correction'],
  ['不对，我说的是另一个文件', 'correction'],
  ['Add a retry to the upload client', 'said again'],
])('after a first turn, "%s" is heard as %s', (text, heard) => {
  const state = coreSession().play(user('add a retry to the upload client.'), says('Done.'), turnEnd, user(text))
  expect(state.consciousnesses.ear.latest.split(':')[0]).toBe(heard)
})

test('"continue" may be said any number of times', () => {
  expect(coreSession().play(repeated(4, () => user('continue'))).feeling).toMatchObject({ id: 'upeksa', valence: 0 })
})

test.each([
  [[ran('npm install', 'npm warn deprecated left-pad@1.0.0')], 'deprecated left-pad'],
  [[ran('pytest', 'a.py:3: DeprecationWarning: use b\n3 passed')], 'DeprecationWarning'],
  [[ran('cargo build', 'warning: unused variable: `x`')], 'unused variable'],
  [[ran('npx eslint .', '  4:7  warning  x is never used')], 'never used'],
  [[read('a.py', '1: x\n2: <<<<<<< HEAD\n3: y')], 'conflict markers'],
  [[ran('git status --short', ' M web/pnpm-lock.yaml')], 'pnpm-lock.yaml'],
  [[ran('git status', '\tmodified:   Cargo.lock')], 'Cargo.lock'],
  [[read('a.py', 'x = 1'), read('b.py'), read('a.py', 'x = 2')], 'changed under the agent'],
  [[read('a.py', 'x = 1'), edit('a.py'), read('a.py', 'x = 2')], undefined],
  [[read('a.py', '1: warn("deprecated")  # warning: old')], undefined],
  [[ran('npm install zod'), ran('git status --short', ' M package-lock.json')], undefined],
  [[ran('dotnet build', '0 warnings')], undefined],
])('the nose, case %#', (events, noticed) => {
  const { nose } = coreSession().play(events).consciousnesses
  expect(nose).toEqual(noticed ? { count: 1, latest: expect.stringContaining(noticed) } : { count: 0, latest: '' })
})

test('a warning that is always there is noticed once, and brings no block', () => {
  const state = coreSession().play(
    repeated(20, n => [edit(`src/f${n}.rs`), ran('cargo test', `warning: unused, line ${n}\ntest result: ok`)]).flat(),
  )
  expect(state).toMatchObject({ block: '', consciousnesses: { nose: { count: 1 } } })
})

test.each([
  ['upeksa', repeated(30, n => read(`f${n}.py`))],
  ['sukha', [passes()]],
  ['duhkha', [result('bash', { command: './serve' }, { timedOut: true })]],
  ['saumanasya', [user('Do it'), user('Thank you')]],
  ['daurmanasya', [fails(), fails()]],
])('the feeling %s', (id, events) => {
  expect(coreSession().play(events).feeling.id).toBe(id)
})

test('a recovery takes the afflictions of the struggle down with it', () => {
  const session = coreSession()
  const before = session.play(repeated(3, () => fails())).factors.auddhatya
  expect(session.play(edit('a.py'), passes()).factors.auddhatya).toBeLessThan(before)
})
