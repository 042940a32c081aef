import fs from 'node:fs'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { beforeEach, expect, test, vi } from 'vitest'
import { bareEngine, stubCli, until } from '../setup.ts'

const MINUTE = 60_000
const PATIENT_MS = 60_000
const HANGS = 'exec sleep 600'

beforeEach(() => {
  const spy = vi.spyOn(console, 'error').mockImplementation(() => {})
  return () => spy.mockRestore()
})

/** A file in which an earlier run noted a timeout, and a way to start on it. */
async function afterTimeout(body: string, ageMs = MINUTE) {
  const { cli } = stubCli(await testWorld(), body)
  const config = { backend: 'cli', cli, recallTimeoutMs: PATIENT_MS }
  const { engine, folder } = bareEngine(config)
  engine.file.notes.saveLatest('outage', { cli, recallTimeoutMs: PATIENT_MS, at: Date.now() - ageMs })
  function start(changes = {}) {
    const run = bareEngine({ ...config, ...changes }, folder)
    run.engine.start()
    return { ...run, isDown: () => run.engine.health.fault('search')?.kind === 'timeout' }
  }
  return { cli, start }
}

test('another cli or a longer deadline starts afresh', async () => {
  const { cli, start } = await afterTimeout(HANGS)
  fs.copyFileSync(cli, `${cli}-2`)
  expect(start({ cli: `${cli}-2` }).isDown()).toBe(false)
  expect(start({ recallTimeoutMs: 2 * PATIENT_MS }).isDown()).toBe(false)
  expect(start().isDown()).toBe(true)
})

test.each([4 * MINUTE, -60 * MINUTE])('a timeout %i ms ago is passed over', async ageMs => {
  expect((await afterTimeout(HANGS, ageMs)).start().isDown()).toBe(false)
})

test.each([
  ['an answer', `echo '{"memories":[]}'`, undefined],
  ['a quick fault', 'echo broken >&2; exit 1', 'unknown'],
])('%s to the first probe ends the outage, for later runs too', async (_, body, kind) => {
  const { start } = await afterTimeout(body)
  const run = start()
  expect(run.isDown()).toBe(true)
  await until(() => expect(run.engine.health.fault()?.kind).toBe(kind))
  expect(start().engine.health.fault()).toBeUndefined()
})

test('a delivery tells the next run that the server is back, though no probe has finished', async () => {
  const { start } = await afterTimeout(`[ "$2" = search ] && ${HANGS}; cat > /dev/null; echo '{}'`)
  const { service, actions, isDown } = start()
  await service.add([{ role: 'user', content: 'hello there' }])
  await until(async () => expect((await actions.status()).store?.messages).toBe(0))
  expect(isDown()).toBe(true)
  expect(start().isDown()).toBe(false)
})
