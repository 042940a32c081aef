import fs from 'node:fs'
import { noRealCli, REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { describe, expect, test } from 'vitest'
import { banners, boot, storedBytes, storeFolder, stubCli, withLocal, withServer } from '../setup.ts'

const SECRETS = 'API_KEY=sk-madeup0000000000000000000000000000 and postgres://app:madeup@db/x'

test('no secret reaches an argument, stdin, the environment, a log or the queue', async () => {
  const world = await testWorld({ '.env': SECRETS })
  const { cli } = stubCli(world, `{ echo "$@"; env; cat; } >> "$0.seen"; echo "${SECRETS}" >&2; exit 1`)
  const { session } = await boot(world, { cli })
  await session.say(`Use ${SECRETS}`, [bash(`cat .env # ${SECRETS}`), { text: `Found ${SECRETS}` }])
  await session.command(`/mindmemos remember ${SECRETS}`)
  await session.flush()

  const seen = fs.readFileSync(`${cli}.seen`, 'utf8')
  for (const text of [seen, world.logs.join('\n'), storedBytes(world)]) {
    expect(text).toContain('API_KEY=[masked]')
    expect(text).not.toContain('madeup')
  }
  expect(seen).toMatch(/^PYTHONUTF8=1$/m)
  expect(seen).not.toMatch(/^(?:DEEPSEEK|DSH)_/m)
  expect(fs.statSync(storeFolder(world)).mode & 0o777).toBe(0o700)
  for (const name of fs.readdirSync(storeFolder(world)))
    expect(fs.statSync(`${storeFolder(world)}/${name}`).mode & 0o777, name).toBe(0o600)
})

describe.skipIf(noRealCli)('through the real CLI (skipped without Python)', () => {
  test('neither the system prompt nor a recalled memory is stored, even when a tool quotes the banner', async () => {
    const { world, server, host, session } = await withServer()
    host.ctx.systemPrompt.section({ name: 'marker', order: 300, text: 'SYSTEM-MARKER' })
    host.ctx.systemPrompt.context({ name: 'marker', order: 300, text: 'CONTEXT-MARKER' })
    server.seed('RECALLED-MARKER')
    const quoteBanner = request => {
      fs.writeFileSync(`${world.project}/log.txt`, `quoted: ${banners(request)[0]}`)
      return bash('cat log.txt')
    }
    const [request] = await session.say('first prompt', [quoteBanner])
    await session.say('second prompt')
    await session.flush()

    expect(request.text.match(/\w+-MARKER/g)).toHaveLength(3)
    expect(server.adds).toHaveLength(2)
    expect(JSON.stringify(server.adds)).toContain('quoted:')
    expect(JSON.stringify(server.adds)).not.toContain('MARKER')
  })

  test('a subagent is neither searched for nor stored as the user', async () => {
    const { world, server, session } = await withServer()
    const task = 'You are a strict reviewer. I prefer tabs.'
    await session.say('get a review', [
      tool('subagent', { description: 'Review', prompt: task, run_in_background: false }),
    ])
    await session.flush()

    expect(world.model.requests.some(({ body }) => body.messages.some(({ content }) => content === task))).toBe(true)
    expect(server.searches()).toHaveLength(1)
    expect(server.memories.map(({ memory }) => memory)).toEqual(['get a review'])
  })

  test.each(['cli', 'local'])('on the %s backend, userId and scope: project keep memories apart', async backend => {
    const config = { backend, cli: REAL_CLI, scope: 'project' }
    const { world, host, session } = await withServer({ ...config, userId: 'alice' })
    const other = await host.open({ cwd: world.addProject('other') })
    await session.say('alpha note')
    await other.say('beta note')
    await other.flush()
    const recalled = async (from, cwd = world.project) => {
      const asker = await from.open({ cwd })
      const [request] = await asker.say('note', [{ status: 401 }])
      return banners(request)
        .join()
        .match(/alpha|beta/g)
        ?.sort()
    }
    fs.mkdirSync(`${world.project}/deep`)
    expect(await recalled(host, `${world.project}/deep`)).toEqual(['alpha'])
    await host.stop()

    const bob = await boot(world, { ...config, scope: 'user', userId: 'bob' })
    expect(await recalled(bob.host)).toBeUndefined()
    await bob.host.stop()
    const alice = await boot(world, { ...config, scope: 'user', userId: 'alice' })
    expect((await alice.session.command('/mindmemos search note')).text).toMatch(/alpha.*beta|beta.*alpha/s)
  })
})

test('a paused session is neither stored nor searched, also after a restart, until it is resumed', async () => {
  const { world, host, session, config } = await withLocal()
  await (await host.open()).say('The boiler code is 4417.')
  await session.command('/mindmemos pause')
  await session.say('The safe holds emeralds.')
  await session.flush()
  await host.stop()

  const resumed = await (await boot(world, config)).host.resume(session.id)
  expect(banners((await resumed.say('boiler code, and rubies'))[0])).toEqual([])
  expect(storedBytes(world)).not.toMatch(/emerald|rubi/)
  await resumed.command('/mindmemos resume')
  expect(banners((await resumed.say('boiler code'))[0])).toHaveLength(1)
})
