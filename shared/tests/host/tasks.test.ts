import { once } from 'node:events'
import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { createLog } from '../../src/host/log.ts'
import { createTasks, holdExitFor } from '../../src/host/tasks.ts'

beforeEach(() => {
  vi.useFakeTimers()
  vi.spyOn(console, 'error').mockImplementation(() => {})
})
afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

function setUp() {
  const log = createLog('test')
  return { tasks: createTasks(log), notices: () => log.notices().map(({ text }) => text) }
}

const never = () => new Promise(() => {})
const taking = (ms: number) => () => new Promise(resolve => setTimeout(resolve, ms))
const untilAborted = async (signal: AbortSignal) => {
  await once(signal, 'abort')
  throw signal.reason
}

test('a rejection, a throw and a missed deadline each become one notice', async () => {
  const { tasks, notices } = setUp()
  const fail = (text: string) => () => {
    throw new Error(text)
  }
  tasks.run('first', 1000, () => Promise.reject(new Error('rejected')))
  tasks.run('second', 1000, fail('thrown'))
  tasks.later('third', 10, fail('late'))
  tasks.run('fourth', 1000, untilAborted)
  await vi.advanceTimersByTimeAsync(1000)

  expect(notices().sort()).toEqual([
    'first failed: rejected',
    'fourth failed: no result in 1000 ms',
    'second failed: thrown',
    'third failed: late',
  ])
  expect(vi.getTimerCount()).toBe(0)
})

test('drain waits for work that other work starts, and gives up at its limit', async () => {
  const { tasks } = setUp()
  tasks.run('outer', 9000, async () => {
    await taking(100)()
    tasks.run('inner', 9000, taking(100))
  })
  const drains = Promise.all([tasks.drain(150), tasks.drain(250)])
  await vi.advanceTimersByTimeAsync(200)
  expect(await drains).toEqual([false, true])
  expect(vi.getTimerCount()).toBe(0)
})

test('a timer can be called off', async () => {
  const { tasks } = setUp()
  const [kept, dropped] = [vi.fn(), vi.fn()]
  tasks.later('kept', 10, kept)
  tasks.later('dropped', 10, dropped)()
  await vi.advanceTimersByTimeAsync(10)
  expect([kept.mock.calls.length, dropped.mock.calls.length]).toEqual([1, 0])
})

test('close cancels in silence, refuses new work, and leaves no timer even for work that ignores it', async () => {
  const { tasks, notices } = setUp()
  const start = vi.fn(never)
  tasks.run('polite', 60_000, untilAborted)
  tasks.run('deaf', 60_000, never)
  tasks.later('planned', 60_000, () => void start())
  const closing = tasks.close()
  tasks.run('refused', 1000, start)
  tasks.later('refused', 0, () => void start())
  await vi.advanceTimersByTimeAsync(2000)
  await closing

  expect(start).not.toHaveBeenCalled()
  expect(notices()).toEqual([])
  expect(vi.getTimerCount()).toBe(0)
})

test.each([
  ['the last turn has ended', ['a start', 'a end'], undefined, true],
  ['no turn has run', [], undefined, false],
  ['a later turn is open', ['a start', 'a end', 'a start'], undefined, false],
  ["only a subagent's turn has ended", ['a start', 'b start', 'b end'], undefined, false],
  ['the web app lives on', ['a start', 'a end'], 'webServer', false],
  ['an ACP session closes', ['a start', 'a end'], 'acpAppStartup', false],
])('a flush when %s', async (_, events, service, waits) => {
  const { tasks } = setUp()
  const listeners = {}
  holdExitFor(
    { on: (name, listener) => (listeners[name] = listener), get: name => name === service } as never,
    tasks,
    500,
  )
  tasks.run('slow', 9000, never)
  for (const [id, edge] of events.map(event => event.split(' ')))
    listeners['session/event']({ id }, { type: `turn/${edge}` })

  const flushed = vi.fn()
  void Promise.resolve(listeners['session/flush']()).then(flushed)
  await vi.advanceTimersByTimeAsync(499)
  expect(flushed.mock.calls.length).toBe(waits ? 0 : 1)
  await vi.advanceTimersByTimeAsync(1)
  expect(flushed).toHaveBeenCalled()
})
