import { readCall } from '@dsh-mind/shared/events/tool-call'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { workOf } from '../../src/app/capture.ts'
import { readSearch } from '../../src/core/cli-output.ts'
import { copyOfAny, echoesOf, holding } from '../../src/core/copies.ts'
import { fromJsonLine, toJsonLine } from '../../src/core/export-format.ts'
import { loggedTurns } from '../../src/core/logged-turns.ts'

const LIMITS = { maxConversationMessages: 80, maxTurnBytes: 200_000 }
const SEEDED = { seed: 5, numRuns: 200 }

const human = { id: 'm1', author: 'human', text: 'Use port 6543.' }
const answer = { kind: 'assistant', text: 'Done.', calls: [] }
const start = (turn: number) => ({ kind: 'turn-start', turn })
const end = (reason = 'completed') => ({ kind: 'turn-end', reason })
const called = (name: string, args: object, more = {}) => ({ kind: 'tool', name, call: readCall(name, args), ...more })
const turnsOf = (...events: object[]) => [
  ...loggedTurns(events.map((event, seq) => ({ seq, time: seq, output: 'ok', ...event })) as any, LIMITS),
]
const contents = turn => turn.draft.messages.map(({ content }) => content)

test("a retried turn keeps the user's words, and a message that comes twice counts once", () => {
  const message = { kind: 'message', ...human }
  const failed = [start(1), message, end('failed')]
  const retried = [start(2), { kind: 'retry', messages: [human] }, message, answer, end()]
  expect(turnsOf(...failed, ...retried).map(contents)).toEqual([['Use port 6543.', 'Done.']])

  const command = text => ({ kind: 'command', name: 'mindmemos', text })
  const [turn] = turnsOf(command('Paused: …'), ...failed, command('Resumed: …'), ...retried)
  expect(turn.wasPaused).toBe(true)
})

test("a code call that ran one of our tools is left out with that tool's result", () => {
  const inner = called('self_recall', {}, { nested: true })
  const code = (output: string) => called('run_code', { code: '' }, { output })
  expect(turnsOf(start(1), inner, code('a lesson'), code('a sum'), end()).map(contents)).toEqual([['a sum']])
})

test('changed files are relative to their checkout, also after the folder moved, and on Windows', () => {
  const edit = (file_path: string, folder?: string) => called('write', { file_path, content: '' }, { folder })
  const filesOf = (home: string, ...edits: object[]) => workOf(turnsOf(start(1), ...edits, end())[0].draft, home).files
  const worktree = '/no/repo/.agents/worktrees/fix'
  expect(filesOf('/no/repo', edit('src/a.ts'), edit('b.ts', `${worktree}/src`), edit('/etc/hosts'))).toEqual([
    'src/a.ts',
    'src/b.ts',
    '/etc/hosts',
  ])
  expect(filesOf('C:\\Repo', edit('c:\\repo\\src\\a.py'))).toEqual(['src/a.py'])
})

test("a server's hit that is only a tool call is dropped", () => {
  const memories = ['[tool_call] bash({"command":"ls"})', 'Uses pnpm.\n[tool_call] bash({})']
  const stdout = JSON.stringify({ memories: memories.map((memory, id) => ({ id, memory })) })
  expect(readSearch({ cli: '', stdout, stderr: '', exitCode: 0 })).toMatchObject({ value: [{ id: '1' }] })
})

test('any text is found again with other spacing and letter case, and never as a pattern', async () => {
  const words = fc.array(
    fc.string({ minLength: 1 }).filter(word => word.trim() !== ''),
    { minLength: 1 },
  )
  await fc.assert(
    fc.property(words, parts => {
      const [text, copy] = [parts.join(' '), parts.join(' \n ').toUpperCase()]
      expect(holding(text)(`before ${copy} after`)).toBe(true)
      expect(copyOfAny([text])(copy)).toBe(true)
      expect(copyOfAny([text])(`${copy} more`)).toBe(false)
    }),
    SEEDED,
  )
  expect(holding('a.c')('abc')).toBe(false)
})

test.each([
  ['ok', 0],
  ['yes', 0],
  ['go on', 0],
  ['好的', 0],
  ['4821', 1],
  ['Zed', 1],
])('forgetting %j takes %i replies of its turn', (content, count) => {
  const turn: any[] = [
    { role: 'user', content, position: 0 },
    { role: 'assistant', content: '好的。Yes, I go on: Zed looks for token 4821.', position: 1 },
  ]
  expect(echoesOf(turn[0], turn)).toHaveLength(count)
})

test('an exported turn is one line that reads back the same, and a newer format is refused', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.nat(), (content, timestamp) => {
      const messages = [{ role: 'user', content, timestamp }]
      const turn = { kind: 'note' as const, session: 's', projectId: 'project-0123456789abcdef', messages }
      expect(toJsonLine(turn)).not.toMatch(/[\r\n\u2028\u2029]/)
      expect(fromJsonLine(toJsonLine(turn))).toEqual(turn)
    }),
    { ...SEEDED, examples: [['a\u2028b', 1]] },
  )
  expect(() => fromJsonLine('{"dshMindMemory":2}')).toThrow('newer version')
})
