import { expect, test } from 'vitest'
import { hideRepeats } from '../../src/events/hide-repeats.ts'
import { readLiveOutcome } from '../../src/events/tool-outcome.ts'
import { createKnownSecrets } from '../../src/secrets/repeats.ts'

function after(question: string, typed: string, folder?: string) {
  const known = createKnownSecrets(folder)
  known.noteQuestion(question)
  known.learn(typed)
  return known
}

test.each([
  ['', 'DB_PASSWORD=walnut77', 'run ./in WALNUT77', 'run ./in [masked]'],
  ['', String.raw`password = 'wal"nut77'`, String.raw`{"a":"wal\"nut77"}`, '{"a":"[masked]"}'],
  ['', '<private>Ann Lee\ncard 4417-22</private>', 'Ann Lee has 4417-22', '[private] has [private]'],
  ['请提供数据库密码。', '是 walnut77', '已用 walnut77 登录', '已用 [masked] 登录'],
  ['Which file should I open?', 'handler2', 'handler2', 'handler2'],
  ['What is the password?', 'skip', 'skip it', 'skip it'],
  ['', 'POSTGRES_PASSWORD=postgres', 'start postgres', 'start postgres'],
  ['', '<private>private</private>', '<private>a</private>', '<private>a</private>'],
])('after %j and %j, %j becomes %j', (question, typed, text, kept) =>
  expect(after(question, typed).hide(text)).toBe(kept),
)

test("a private text that is a part of the project's path stays, so that its files are still its own", () => {
  expect(after('', '<private>Acme</private>', '/src/acme').hide('/src/acme/a.ts')).toBe('/src/acme/a.ts')
})

test('a line of a pasted private script is still read as the command that it is', () => {
  const session = { id: 's', isSubagent: false, logVersion: 0 }
  const stamp = { seq: 0, time: 0 }
  const text = '<private>npm test\nbash\n./in walnut77</private>'
  hideRepeats(session, { kind: 'message', ...stamp, id: 'm', author: 'human', text })
  const call = { name: 'bash', arguments: { command: 'npm test && ./in walnut77' } }
  expect(hideRepeats(session, readLiveOutcome(call, { content: [] }, stamp))).toMatchObject({
    args: { command: '[private] && [private]' },
    call: { shell: { dialect: 'bash', line: 'npm test && [private]' } },
  })
})
