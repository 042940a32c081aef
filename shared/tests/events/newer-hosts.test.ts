// Hosts after 0.1.0-rc.8 were read, not run, so these shapes and the logs in fixtures/v4 are hand-made.
import path from 'node:path'
import { expect, test } from 'vitest'
import { createLoggedEventReader } from '../../src/events/logged-events.ts'
import { readSessionHeader } from '../../src/events/message.ts'
import { readCall } from '../../src/events/tool-call.ts'
import { readLiveOutcome } from '../../src/events/tool-outcome.ts'
import { findSessionLogs } from '../../src/logs/find-logs.ts'
import { commandsOf } from '../shell/kit.ts'

const FIXTURES = path.join(import.meta.dirname, 'fixtures/v4')
const JOB = 'bash-0123456789abcdef'

const logs = findSessionLogs([FIXTURES]).map(source => source.read())
const eventsOf = (id, kind) => logs.find(log => log.session.id === id).events.filter(event => event.kind === kind)
const blocks = text => [{ type: 'text', text }]
const result = (name, args, text, value?) =>
  readLiveOutcome({ name, arguments: args }, { content: blocks(text), value }, { seq: 0, time: 0 })
const said = (text, source, id = 'm') => ({ type: 'user/message', data: { id, content: blocks(text), source } })
const readAll = (events, header = {}) =>
  events.map(createLoggedEventReader(readSessionHeader({ id: 's', version: 4, ...header }))).filter(Boolean)

test('every hand-made log reads whole, with a kind for each call', () => {
  expect(logs).toHaveLength(17)
  expect(logs.flatMap(log => log.problems)).toEqual([])
  expect(logs.flatMap(log => log.events).filter((event: any) => event.call?.kind === 'other')).toEqual([])
})

test.each(['iterate', 'retest', 'stale-check', 'unchecked'])(
  '%s: a patch changes the files that an edit does',
  name => {
    const paths = id => eventsOf(id, 'tool').flatMap(({ call }) => call.changes.map(change => change.path))
    expect(paths(`${name}-edit`)).not.toEqual([])
    expect(paths(`${name}-apply-patch`)).toEqual(paths(`${name}-edit`))
  },
)

const PATCH = `*** Begin Patch
*** Add File: new.ts
+one
+two
*** Update File: src\\a.test.ts
*** Move to: src\\b.test.ts
@@ test
 *** Delete File: only context
-expect(1)
+expect(2)
*** Delete File: old.ts
*** End Patch`

test.each([PATCH, PATCH.replaceAll('\n', '\r\n')])('a patch names its files and texts before it runs', input => {
  expect(readCall('apply_patch', { input })).toMatchObject({
    kind: 'edit',
    changes: [
      { path: 'new.ts', after: 'one\ntwo', whole: true },
      { path: 'src\\b.test.ts', from: 'src\\a.test.ts', before: '*** Delete File: only context\nexpect(1)' },
    ],
    removes: ['old.ts'],
  })
})

test('a patch that stops midway changed only what it finished, and a refused one nothing', () => {
  const text =
    'Patch stopped after 1 of 3 operations.\nCompleted:\nM /work/src/b.test.ts\nFailed:\n- operation 1 (add new.ts)'
  expect(result('apply_patch', { input: PATCH }, text)).toMatchObject({
    partial: true,
    call: { changes: [{ path: 'src\\b.test.ts' }], removes: [] },
  })
  const refused = readLiveOutcome(
    { name: 'apply_patch', arguments: { input: PATCH } },
    { isError: true },
    { seq: 0, time: 0 },
  )
  expect(refused.call).toMatchObject({ changes: [], removes: [] })
})

test('a command that became a job has not ended', () => {
  const text = `so far\n[still running after 60000ms; moved to background job ${JOB}]\nAdvice.`
  const live = result('bash', {}, text, { kind: 'promoted', jobId: JOB, output: 'so far' })
  for (const event of [live, result('pwsh', {}, text), eventsOf('promoted-then-failed', 'tool')[1]]) {
    expect(event.job).toEqual({ id: JOB, running: true })
    expect(event.exitCode).toBeUndefined()
  }
  expect(live.output).toBe('so far')
  expect(result('bash', {}, `${text}\n`)).toMatchObject({ exitCode: 0 })
})

test('a command that a person stopped has no exit code', () => {
  const text = 'half\n[stopped: cancelled by the user]\n[killed by signal: SIGTERM]'
  const live = result('bash', {}, text, { kind: 'foreground', exitCode: 0, stopped: 'cancelled by the user' })
  for (const event of [live, result('bash', {}, text), result('pwsh', {}, 'half\n[stopped: x]\n[exit code: 1]')]) {
    expect(event).toMatchObject({ stopped: true, output: 'half' })
    expect(event.exitCode).toBeUndefined()
  }
})

test("a job's notice may hold its output, and brackets around its status", () => {
  expect(eventsOf('background-then-failed', 'job-end')).toMatchObject([
    { job: { id: JOB, exitCode: 1 }, output: expect.stringMatching(/^FAIL.*passed$/s) },
  ])
  const output = 'a) finished [status: completed, exit code: 7]. Output:\n[status: running]'
  const notice = end =>
    said(`background job ${JOB} (bash: [ -f a ]) finished [status: completed, exit code: 0]. ${end}`, {
      kind: 'tool-jobs',
    })
  expect(readAll([notice(`Output:\n${output}`), notice('Read its output with job_output.')])).toMatchObject([
    { job: { exitCode: 0, running: false }, output },
    { job: { exitCode: 0 }, output: undefined },
  ])
})

test('records that repeat a result, or take a thumb back, are no events', () => {
  const types = ['job/registered', 'job/settled', 'feedback/message-delete', 'system/message', 'assistant/attempt']
  expect(readAll(types.map(type => ({ type, data: { jobId: JOB, sessionId: 's' } })))).toEqual([])
})

test('a terminal runs a command line, but never shows that it passed', () => {
  const send = end =>
    result('terminal_send', { sessionId: 'pty-1', text: 'npm test' }, `out\n${end}`, { kind: 'foreground' })
  const prompt = send('[wait: stdin_read]\n[session: running]\n[output truncated]')
  expect(commandsOf(prompt.call.shell)).toMatchObject([{ program: 'npm', exitHidden: true }])
  expect([prompt.output, prompt.exitCode, prompt.job]).toEqual(['out', undefined, undefined])
  expect(send('[wait: inferred_idle]\n[session: running]').job).toEqual({ id: 'pty-1', running: true })
  expect(send('[wait: session_exit]\n[session: exited code=2 signal=null]').exitCode).toBe(2)
  expect(result('terminal_read', { sessionId: 'pty-1' }, 'more\n[lines: 0-1 of 1]')).toMatchObject({
    call: { kind: 'wait' },
    output: 'more',
    job: { id: 'pty-1' },
  })
  expect(readCall('terminal_send', { text: '\u0003', submit: false }).shell).toBeUndefined()
})

test('the new tools have kinds, and the Windows logs their programs', () => {
  expect(['wait_agent', 'team_task_update', 'lsp', 'enter_worktree'].map(name => readCall(name, {}).kind)).toEqual([
    'wait',
    'plan',
    'search',
    'other',
  ])
  const program = id => commandsOf(eventsOf(id, 'tool')[1].call.shell)[0].program
  expect(['pwsh-gradlew', 'bash-gradlew', 'pwsh-mvnw', 'pwsh-venv-pytest'].map(program)).toEqual([
    'gradlew',
    'gradlew',
    'mvnw',
    'pytest',
  ])
})

test("a subagent's messages are not the human's", () => {
  const relay = senderSessionId => said('text', { kind: 'agent-message', form: 'relay', senderSessionId })
  expect(readAll([relay('child'), said('done', { kind: 'subagent-settled' })]).map(({ author }) => author)).toEqual([
    'subagent',
    'subagent',
  ])
  expect(readAll([relay('parent')], { origin: 'subagent', parentSession: 'parent' })).toMatchObject([
    { author: 'delegator' },
  ])
})

test('a thumb is an event, unless a fork inherited it', () => {
  const thumb = sessionId => ({
    type: 'feedback/message-put',
    data: { sessionId, item: { messageId: 'a', rating: 'negative', note: 'no' } },
  })
  expect(readAll([thumb('other'), thumb('s')])).toMatchObject([
    { kind: 'feedback', rating: 'negative', messageId: 'a', text: 'no' },
  ])
})

test.each([
  [{ isSeeded: true }, true],
  [{ parentSession: 'p' }, true],
  [{ isSeeded: true, parentSession: 'p', origin: 'subagent' }, false],
  [{ isSeeded: false }, false],
])('a session with %j is a fork: %s', (header, isFork) => expect(readSessionHeader(header).isFork).toBe(isFork))

test("a retry carries the words of the turn that failed, and no other turn's", () => {
  const [end, retry] = [{ type: 'turn/end' }, { type: 'agent/retry' }]
  const events = readAll([
    said('old', { kind: 'user' }),
    end,
    said('fix it', { kind: 'user' }, 'n'),
    end,
    retry,
    end,
    retry,
    end,
    end,
    retry,
  ])
  expect(events.filter(({ kind }) => kind === 'retry').map(({ messages }) => messages.map(({ text }) => text))).toEqual(
    [['fix it'], ['fix it'], []],
  )
})

test('a call knows the working folder that it ran in', () => {
  const moved = { type: 'working-directory/change', data: { cwd: '/project/.agents/worktrees/a' } }
  const folders = readAll([{ type: 'tool/result' }, moved, { type: 'tool/result' }]).map(({ folder }) => folder)
  expect(folders).toEqual([undefined, moved.data.cwd])
})

test('an answer tells what was typed from what was chosen, and a plan which items are open', () => {
  const questions = [
    { id: 'a', question: 'Which?' },
    { id: 'b', question: 'Why?' },
  ]
  const answers = [
    { id: 'b', selected: [], custom: ' Use pnpm ' },
    { id: 'a', selected: ['npm'] },
  ]
  expect(result('ask_user_question', { questions }, JSON.stringify({ answers })).answers).toEqual([
    { question: 'Why?', selected: [], typed: 'Use pnpm' },
    { question: 'Which?', selected: ['npm'] },
  ])
  expect(readCall('todo_write', { todos: [{ content: 'Ship', status: 'pending' }] }).todos).toEqual([
    { text: 'Ship', done: false },
  ])
})
