import { createHook } from 'node:async_hooks'
import fs from 'node:fs'
import path from 'node:path'
import { bootHost, PLUGINS, pluginRow, rowIdOf } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, onTestFinished, test, vi } from 'vitest'

const SERVICES = { yogacara: 'citta', habit: 'habit', mindmemos: 'mindmemos' }
const hasProc = fs.existsSync('/proc/self/fd')

/** Timers that our code set, also those that do not hold the process open. */
function watchTimers() {
  const timers: any[] = []
  const hook = createHook({
    init(_id, type, _trigger, resource) {
      if (type === 'Timeout' && /(?:packages\/\w+|shared)\/src\//.test(new Error().stack ?? '')) timers.push(resource)
    },
  }).enable()
  onTestFinished(() => void hook.disable())
  return () => timers.filter(timer => !timer._destroyed).length
}

function filesOpenUnder(folder: string) {
  const targetOf = (fd: string) => (fs.existsSync(`/proc/self/fd/${fd}`) ? fs.readlinkSync(`/proc/self/fd/${fd}`) : '')
  return hasProc
    ? fs
        .readdirSync('/proc/self/fd')
        .map(targetOf)
        .filter(file => file.startsWith(folder))
    : []
}

const children = () => process.getActiveResourcesInfo().filter(type => type === 'ProcessWrap').length

const listeners = ctx => ({
  host: Object.values<any[]>(ctx.events._hooks).flat().length,
  process: process
    .eventNames()
    .map(name => process.listenerCount(name))
    .reduce((a, b) => a + b),
})

test.each(PLUGINS)('disabling, re-enabling and reloading %s in mid-work leaves nothing behind', async plugin => {
  const world = await testWorld()
  // A CLI and a judge that never answer, so that there is work to cancel.
  const cli = path.join(world.root, 'hanging-cli')
  fs.writeFileSync(cli, '#!/bin/sh\nexec sleep 600\n', { mode: 0o755 })
  world.model.side = { hang: true }
  const config = plugin === 'mindmemos' ? { cli, recallTimeoutMs: 200 } : {}

  const liveTimers = watchTimers()
  const host = await bootHost(world, [pluginRow(plugin, config)], [{ id: rowIdOf(plugin), disabled: true }])
  const entry = [...host.ctx.loader.entries()].find(({ options }) => options.id === rowIdOf(plugin))
  const update = async change => {
    await entry.update(change)
    await host.ctx.loader.await()
  }
  const session = await host.open()
  const work = () =>
    session.say(`From now on always sort imports (${session.endings.length}).`, [bash('false'), { text: 'Noted.' }])
  const [bareRequest] = await work()
  const state = () => ({
    timers: liveTimers(),
    children: children(),
    files: filesOpenUnder(path.join(world.home, 'storages')),
    listeners: listeners(host.ctx),
    service: host.ctx.get(SERVICES[plugin]) !== undefined,
  })
  const bare = state()

  for (let round = 0; round < 2; round++) {
    await update({ disabled: false })
    await work()
    await update({
      config: {
        ...config,
        ...{
          yogacara: { maxSeeds: 500 + round },
          habit: { signalThreshold: 5 + round },
          mindmemos: { topK: 1 + round },
        }[plugin],
      },
    })
    await work()
    expect(state()).toMatchObject({ service: true })
    expect(state().listeners.host).toBeGreaterThan(bare.listeners.host)

    await update({ disabled: true })
    await vi.waitFor(() => expect(state()).toEqual(bare), { timeout: 10_000 })
  }
  const [lastRequest] = await work()
  expect(lastRequest.body.tools).toEqual(bareRequest.body.tools)
  expect(new Set(session.endings)).toEqual(new Set(['completed']))
})
