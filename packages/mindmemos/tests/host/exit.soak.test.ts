import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isAlive } from '@dsh-mind/shared/storage/lock'
import { headless, headlessAtOnce, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { pluginRow } from '@dsh-mind/testkit/host'
import { noRealCli, REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { testWorld } from '@dsh-mind/testkit/vitest'
import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { isRunning, PATIENT, prompts, stubCli, until } from '../setup.ts'

const KILLS = process.env.DSH_MIND_SOAK ? 200 : 3

/** Loaded after ours, so by the time it hears of a turn's end, ours has. */
const WITNESS = `
import fs from 'node:fs'
export const inject = ['mindmemos']
export const apply = ctx => void ctx.on('session/event', (_, { type }) => type === 'turn/end' && fs.writeSync(2, 'TURN ENDED\\n'))`

function usePlugin(world, config: object) {
  const witness = path.join(world.root, 'witness.mjs')
  fs.writeFileSync(witness, WITNESS)
  const row = pluginRow('mindmemos', { ...PATIENT, minQueryLength: 1000, ...config })
  writeHomePatch(world, [
    { insert: [row, { id: 'witness', name: witness }] },
    { id: 'session-title-llm', disabled: true },
  ])
}

async function withServer() {
  const world = await testWorld()
  usePlugin(world, { cli: REAL_CLI })
  return { world, server: await startMemoryServer(world) }
}

test('headless prints its answer and exits while an add hangs, and leaves no child', async () => {
  const world = await testWorld()
  const { cli, calls } = stubCli(world, 'exec sleep 600')
  usePlugin(world, { cli, exitWaitMs: 1000 })
  expect(await headless(world, 'a task')).toMatchObject({ exitCode: 0, stdout: 'ok' })
  expect(calls('add').map(isAlive)).toEqual([false])
})

describe.skipIf(noRealCli)('through the real CLI (skipped without Python)', () => {
  test('after Ctrl-C, or kill -9 of dsh or its group, in mid-store, the next run stores every turn in order', async () => {
    const { world, server } = await withServer()
    const { cli, calls } = stubCli(world, `exec "${REAL_CLI}" "$@"`)
    usePlugin(world, { cli })
    server.trouble = () => 'hang'
    for (const [index, [signal, group]] of (
      [
        ['SIGINT', true],
        ['SIGKILL', true],
        ['SIGKILL', false],
      ] as const
    ).entries()) {
      const run = headless(world, `Remember: fact ${index}`, { detached: true })
      await new Promise(resolve =>
        run.stderr.on('data', chunk => String(chunk).includes('TURN ENDED') && resolve(true)),
      )

      await until(() => expect(server.requests.length).toBeGreaterThan(index))
      process.kill(group ? -run.pid! : run.pid!, signal)
      await run
    }
    // A killed dsh leaves its CLI behind, which this makes give up instead of sending again.
    await server.stop()
    await until(() => expect(calls('add').filter(isRunning)).toEqual([]))
    await server.restart()
    server.trouble = () => ({ delayMs: 300 })

    const { stdout, stderr } = await headless(world, 'the next run')
    expect(stdout).toBe('ok')
    expect(prompts(server)).toEqual(['Remember: fact 0', 'Remember: fact 1', 'Remember: fact 2', 'the next run'])
    expect(stderr.match(/\] stored 2 message\(s\) from turn 1 /g)).toHaveLength(4)
  })

  test('a turn that an orphaned CLI delivered is not sent again', async () => {
    const { world, server } = await withServer()
    const { cli, calls } = stubCli(world, `exec "${REAL_CLI}" "$@"`)
    usePlugin(world, { cli })
    const run = headless(world, 'before the kill')
    server.trouble = () => void run.kill('SIGKILL')
    expect((await run).signal).toBe('SIGKILL')
    await until(() => expect(calls('add').filter(isRunning)).toEqual([]))

    await headless(world, 'after it')
    expect(prompts(server)).toEqual(['before the kill', 'after it'])
  })

  test('three processes drain one backlog and send no turn twice', async () => {
    const { world, server } = await withServer()
    await server.stop()
    await headless(world, 'backlog')
    await server.restart()
    server.trouble = () => ({ delayMs: 300 })
    await headlessAtOnce(world, ['one', 'two', 'three'])
    expect(prompts(server)[0]).toBe('backlog')
    expect(prompts(server).sort()).toEqual(['backlog', 'one', 'three', 'two'])
  })

  test(`${KILLS} random kills and outages lose no turn that ended`, async () => {
    const { world, server } = await withServer()
    const trouble = fc.constantFrom<any>(
      undefined,
      undefined,
      undefined,
      'drop',
      { status: 503 },
      { status: 401 },
      { delayMs: 400 },
    )
    const rounds = await fc.sample(fc.tuple(trouble, fc.nat(700)), { seed: 17, numRuns: KILLS })
    const ended: string[] = []
    for (const [index, [fault, delayMs]] of rounds.entries()) {
      server.trouble = () => fault
      const asked = world.model.requests.length
      const run = headless(world, `turn ${index}`)
      let stderr = ''
      run.stderr.on('data', chunk => (stderr += chunk))
      await until(() => expect(world.model.requests.length).toBeGreaterThan(asked))
      // Every other kill is timed from the turn's end, so a slow machine cannot leave nothing to check.
      if (index % 2 === 0) await until(() => expect(stderr).toContain('TURN ENDED'))
      await sleep(delayMs)
      run.kill('SIGKILL')
      if ((await run).stderr.includes('TURN ENDED')) ended.push(`turn ${index}`)
    }
    server.trouble = () => undefined
    usePlugin(world, { cli: REAL_CLI, exitWaitMs: 200_000 })
    await headless(world, 'last')

    expect(ended.length).toBeGreaterThanOrEqual(KILLS / 2)
    expect([...new Set(prompts(server))].filter(prompt => ended.includes(prompt) || prompt === 'last')).toEqual([
      ...ended,
      'last',
    ])
  })
})
