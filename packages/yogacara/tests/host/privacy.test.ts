import path from 'node:path'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { PROJECT, read } from '../kit/project.ts'
import { blockOf, lastResult, note } from '../kit/real-host.ts'
import { bytesIn } from '../kit/stored.ts'

async function withAllPlugins(files = {}) {
  const world = await testWorld({ ...PROJECT, ...files })
  const rows = [pluginRow('yogacara'), pluginRow('habit'), pluginRow('mindmemos', { backend: 'local' })]
  const host = await bootHost(world, rows)
  const session = await host.open()
  const run = async (line: string) => (await session.command(line)).text
  return { world, host, session, run, stored: () => bytesIn(path.join(world.home, 'storages/yogacara')) }
}

test('a paused session is warned, and none of its text is stored, also after it resumes', async () => {
  const { world, host, session, run, stored } = await withAllPlugins({ 'quince.js': 'a', 'bin/quince': 'echo fine' })
  await session.say('Look', [read()])
  await run('/mindmemos pause')
  world.model.script('Read it', [read('quince.js'), bash('sh quince.js')])
  const failing = bash('cat quince.txt')
  const requests = await session.say("No, that's wrong: use quince", [
    bash('quince'),
    tool('subagent', { description: 'Read', prompt: 'Read it', run_in_background: false }),
    tool('write', { file_path: 'quince2.js', content: 'b' }),
    tool('self_transform', { affliction: 'atma-drsti', practice: 'mind the quince' }),
    ...Array.from({ length: 4 }, () => failing),
    note('quince', 'quince'),
  ])
  expect(blockOf(requests.at(-1))).toMatch(/⚠ .*quince/)
  expect(lastResult(requests.at(-1))).toContain('Not recorded')
  await run('/mindmemos resume')
  await session.say('Go on', [read('test.sh')])
  await session.say('And on', [read('sum.test.sh')])
  expect(host.ctx.citta.seeds({ query: 'sum.test.sh' })).toHaveLength(1)
  await host.stop()
  expect(stored()).not.toContain('quince')
})

test("the agent's echo of private text is not kept either, nor a subagent's", async () => {
  const { world, host, session, stored } = await withAllPlugins()
  world.model.script('Look there', [read('damson-01.log')])
  await session.say('The log is <private>Damson-01.log</private>', [
    bash('cat Damson-01.log'),
    tool('subagent', { description: 'Read', prompt: 'Look there', run_in_background: false }),
    note('damson-01.log', 'Damson-01.log is missing'),
    tool('self_transform', { affliction: 'atma-drsti', practice: 'find Damson-01.log' }),
  ])
  const requests = await session.say('Again', [read(), ...Array.from({ length: 4 }, () => bash('cat Damson-01.log'))])
  expect(blockOf(requests.at(-1))).toContain('⚠')
  expect(host.ctx.citta.seeds({ query: 'read:sum.js' })).toHaveLength(1)
  await host.stop()
  expect(stored()).not.toMatch(/damson/i)
})

test('private text is never kept, the user is told of masking, and a forgotten lesson leaves no byte', async () => {
  const { host, session, run, stored } = await withAllPlugins()
  const hidden = '<private>14 Quince Street</private>'
  await session.say('Look', [
    read(),
    read('test.sh'),
    bash(`echo "error: ${hidden}"; false`),
    note('home', `at ${hidden}`),
  ])
  await session.say(`No, that's wrong, I live at ${hidden}`)
  expect(await run(`/self lesson sum.js = ask at ${hidden}`)).toContain('private text was left out')
  expect(await run(`/self lesson sum.js = use ghp_${'a1B2'.repeat(9)}`)).toContain('secret in it was masked')
  expect(await run(`/self lesson sum.js = ${hidden}`)).toContain('nothing is left')
  expect(stored()).not.toMatch(/quince|a1B2/i)

  await run('/self lesson sum.js = build with Bramble')
  await run('/self lesson test.sh = needs medlar')
  expect(blockOf((await session.say('Again', [read(), read('test.sh')])).at(-1))).toMatch(/Bramble[^]*medlar/)
  const lessons = host.ctx.get('dshMindLessons')
  const found = lessons.find(['bramble', 'other'], undefined, 5)
  expect(found).toMatchObject([{ text: 'read:sum.js: build with Bramble' }])
  expect(lessons.find(['bramble'], '/elsewhere', 5)).toEqual([])
  lessons.forget(found[0].id)
  expect(stored()).not.toContain('Bramble')

  await run('/self forget --all')
  expect(stored()).toContain('medlar')
  await run('/self forget --all --permanent')
  expect(stored()).not.toContain('medlar')
})
