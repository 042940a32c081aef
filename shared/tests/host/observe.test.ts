import { bootHost } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { firstMessageId, lastHumanMessage } from '../../src/host/history.ts'
import { createLog } from '../../src/host/log.ts'
import { observe } from '../../src/host/observe.ts'
import { sessionInfo } from '../../src/host/session.ts'

/** Stands for a host after 0.1.0-rc.8, whose hooks were read and not run. */
function newerHost(services = {}) {
  const hooks = new Map()
  const heard = []
  const ctx = { on: (name, listener) => hooks.set(name, listener), get: name => services[name] }
  observe(ctx as never, createLog('probe'), {
    early: true,
    event: (session, event) => heard.push({ session, ...event }),
  })
  return { heard, emit: (name, ...args) => hooks.get(name)(...args), session: { id: 's', header: { cwd: '/project' } } }
}

test('a message that is claimed twice counts once, and its second turn is a retry', () => {
  const { heard, emit, session } = newerHost()
  const message = { id: 'm', content: 'No, use pnpm', source: { kind: 'user' } }
  emit('agent/inbox/claimed', { agent: { session }, message })
  emit('session/event', session, { type: 'turn/end' })
  emit('agent/inbox/claimed', { agent: { session }, message })
  emit('session/event', session, { type: 'user/message', data: message })
  expect(heard).toMatchObject([{ kind: 'message' }, { kind: 'turn-end' }, { kind: 'retry', messages: [{ id: 'm' }] }])
})

test('the working folder is known after a resume, and follows a move', () => {
  const { heard, emit, session } = newerHost({ workingDirectory: { get: () => '/project/api' } })
  emit('tools/result', { agent: { session }, name: 'read' }, {})
  emit('session/event', session, { type: 'working-directory/change', data: { cwd: '/project/web' } })
  emit('tools/result', { agent: { session }, name: 'read' }, {})
  expect(heard.map(({ folder }) => folder)).toEqual(['/project/api', '/project/web'])
  expect(sessionInfo(session)).toMatchObject({ cwd: '/project', folder: '/project/web' })
})

test('a thumb on a session that is not loaded is heard once', () => {
  const { heard, emit } = newerHost()
  const thumb = note => ({
    type: 'feedback/message-put',
    data: { sessionId: 'cold', item: { rating: 'negative', note } },
  })
  emit('feedback/committed', { meta: { id: 'cold', cwd: '/project' }, events: [thumb('old'), thumb('new')] })
  expect(heard).toMatchObject([{ session: { id: 'cold', cwd: '/project' }, text: 'new' }])
})

test('in the real dsh: a typed answer, a command, and a fork that names no parent', async () => {
  const host = await bootHost(await testWorld(), [{ id: 'ask', name: '@deepseek-ai/dsh-tool-ask-user' }])
  host.ctx.userQuestions.registerProvider({
    ask: async () => ({ answers: [{ id: 'q', selected: [], custom: 'Never npm' }] }),
  })
  const heard = []
  observe(host.ctx, createLog('probe'), { tools: 'questions', event: (_, event) => heard.push(event) })
  const [session, other] = [await host.open(), await host.open()]
  await session.say('First', [
    bash('seq 3000'),
    tool('ask_user_question', { questions: [{ id: 'q', question: 'Which?' }] }),
  ])
  await other.say('First')
  const idOf = live => firstMessageId(host.ctx, sessionInfo(live))
  const first = idOf(session.agent.session)
  await session.say('Second')
  expect(lastHumanMessage(host.ctx, sessionInfo(session.agent.session))).toMatchObject({ text: 'Second' })
  await session.command('/compact')

  expect(heard.filter(({ kind }) => kind === 'tool')).toMatchObject([
    { answers: [{ question: 'Which?', typed: 'Never npm' }] },
  ])
  expect(heard.at(-1)).toMatchObject({ kind: 'command', name: 'compact', failed: false })
  const fork = await host.ctx.agents.create({ sessionId: 'fork', seed: [...session.agent.session.events], meta: {} })
  expect(first).toEqual(expect.any(String))
  expect([session, fork, other].map(({ agent }) => idOf(agent.session) === first)).toEqual([true, true, false])
})
