// Hosts after 0.1.0-rc.8 were read, not run, so these shapes are hand-made.
import { expect, test, vi } from 'vitest'
import { createLog } from '../../src/host/log.ts'
import { appendBeforeStep } from '../../src/host/steps.ts'

async function enterStep(version: number, decision: object) {
  const on = vi.fn()
  appendBeforeStep({ on } as never, createLog('probe'), 'probe', () => 'added')
  const agent = { session: { id: 's', header: { version } } }
  return on.mock.calls[0][1]({ agent, turn: 1, step: 1, signal: new AbortController().signal }, async () => decision)
}

test.each([
  [0, { kind: 'plugin', plugin: 'probe' }],
  [3, { kind: 'plugin', plugin: 'probe' }],
  [4, { kind: 'plugin:probe' }],
])('log format %i gets exactly the source that it accepts', async (version, source) => {
  expect(await enterStep(version, { kind: 'enter', messages: [], startsRequestSeries: true })).toStrictEqual({
    kind: 'enter',
    startsRequestSeries: true,
    messages: [{ id: expect.any(String), role: 'user', content: [{ type: 'text', text: 'added' }], source }],
  })
})

test('a rejected step stays rejected', async () => {
  expect(await enterStep(4, { kind: 'reject' })).toStrictEqual({ kind: 'reject' })
})
