// `connection.fetch` is not in dsh 0.1.0-rc.8, so this stand-in follows its documented shape.
import { afterEach, expect, test, vi } from 'vitest'
import { z } from 'zod'
import { createLog } from '../../src/host/log.ts'
import { endpoint, serveCalls } from '../../src/web/serve.ts'
import { createTransport, Unreachable } from '../../src/web/transport.ts'

const refuse = () => {
  throw new Error('cannot get property "webServer" without inject')
}

function serve(connection) {
  const log = createLog('probe')
  const double = vi.fn(({ n }) => 2 * n)
  const ctx = { inject: (_, use) => use(ctx), get: () => connection, effect: open => open() }
  serveCalls(ctx as never, log, 'probe', { double: endpoint(z.object({ n: z.number() }), double) })
  return { log, double }
}

function newerHost(host = '127.0.0.1:3080') {
  const register = vi.fn()
  const served = serve({ rpc: { handle: refuse }, fetch: { register } })
  const [route] = register.mock.calls[0]
  vi.stubGlobal('fetch', async (path, init) => {
    expect(path).toBe(route.path)
    return route.fetch(new Request(`http://dsh.internal${path}`, { ...init, headers: { ...init.headers, host } }))
  })
  return { ...served, route, send: createTransport('probe', { rpc: { call: async () => refuse() } }) }
}

afterEach(() => void vi.unstubAllGlobals())

test('a call goes through the route behind the login, once', async () => {
  const { send, route, double } = newerHost()
  expect(route).toMatchObject({ path: '/api/dsh-mind-probe', methods: ['POST'] })
  expect(await send('double', { n: 2 })).toBe(4)
  expect(double).toHaveBeenCalledOnce()
})

test('bad input, an unknown call and an oversized one never reach the service', async () => {
  const { send, double } = newerHost()
  await expect(send('double', { n: '2' })).rejects.toThrow(/expected number/)
  await expect(send('constructor', {})).rejects.toThrow('there is no call named constructor')
  await expect(send('double', { n: 1, pad: 'x'.repeat(2 ** 20) })).rejects.toThrow(Unreachable)
  expect(double).not.toHaveBeenCalled()
})

test.each(['dsh.example', 'localhost.example', '127.0.0.1.example'])('a page served as %s is refused', async host => {
  const { send, double } = newerHost(host)
  await expect(send('double', { n: 2 })).rejects.toThrow(Unreachable)
  expect(double).not.toHaveBeenCalled()
})

test('a host with neither way costs one notice', () => {
  expect(serve({ rpc: { handle: refuse } }).log.notices()).toMatchObject([
    { text: expect.stringContaining('slash command') },
  ])
})
