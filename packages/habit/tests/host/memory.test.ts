// dsh-memory is not on a registry. The stand-in below has the service and tool shapes of its versions 0.2, 0.5 and 0.7.
import { randomUUID } from 'node:crypto'
import path from 'node:path'
import { writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { tool } from '@dsh-mind/testkit/model'
import { expect, test, vi } from 'vitest'
import { bin, freshPrompt, play, readStore, RULE, start, verdict } from '../setup.ts'

const eventually = (check: () => void) => vi.waitFor(check, { timeout: 60_000 })

async function withMemory(version: '0.2' | '0.5' | '0.7', secondGate = 'dsh-memory') {
  const started = await start({ secondGate }, { 'app/a.txt': '' })
  const { ctx } = started.host
  const records = new Map<string, any>()
  const change = (operation, id, fields?) => {
    if (fields) records.set(id, { ...records.get(id), ...fields })
    else records.delete(id)
    ctx.emit('memory/changed', { operation, id })
  }
  const isAt = (record, folder) => version === '0.2' || record.folder === folder
  const listed = ({ namespace }, folder) =>
    [...records.values()].filter(record => record.namespace === namespace && isAt(record, folder))
  const memory = {
    async remember(input, projectCwd?) {
      if (version !== '0.2' && input.namespace === 'project' && !projectCwd) throw new Error('no projectCwd')
      const id = randomUUID()
      change('remembered', id, {
        ...input,
        id,
        folder: projectCwd,
        status: version === '0.7' ? 'approved' : 'suggested',
      })
      return records.get(id)
    },
    list: (filter, folder) => (version === '0.2' ? listed(filter, folder) : Promise.resolve(listed(filter, folder))),
    forget: async id => records.has(id) && !change('forgotten', id),
  }
  ctx.provide('memory', memory)
  for (const name of ['memory_confirm', 'memory_update']) {
    ctx.tools.register({
      name,
      description: name,
      parameters: { type: 'object', properties: { id: { type: 'string' } } },
      output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
      execute: async ({ id }) => (change('status', id, { status: 'auto' }), 'done'),
    })
  }
  const add = async (text: string) => (await started.session.command(`/habit add ${text}`)).text.split(' ')[0]
  const linked = async () => {
    await eventually(() => expect(readStore(started.world).habits.at(-1).memory.id).toBeDefined())
    return readStore(started.world).habits.at(-1).memory.id
  }
  return { ...started, records, memory, change, add, linked }
}

test.each([
  ['0.2', { status: 'auto' }],
  ['0.5', { status: 'approved', injected: true }],
] as const)('dsh-memory %s holds the second gate, and the model cannot pass it', async (version, approval) => {
  const { host, habit, session, records, memory, change, add, linked } = await withMemory(version)
  const id = await add(`--global ${RULE}`)
  const ours = await linked()
  expect(records.get(ours)).toMatchObject({ content: RULE, namespace: 'global', status: 'suggested' })
  expect(() => habit.activate(id)).toThrow('approve it there')

  const other = await memory.remember({ content: 'Not a habit', namespace: 'global' })
  const calls = [
    tool('memory_confirm', { id: ours }),
    tool('memory_update', { id: ours }),
    tool('memory_confirm', { id: other.id }),
  ]
  const requests = await session.say('Approve them', calls)
  expect(requests.at(-1)!.text.match(/Only the user can approve/g)).toHaveLength(2)
  expect([...records.values()].map(record => record.status)).toEqual(['suggested', 'auto'])

  change('status', ours, approval)
  await eventually(() =>
    expect(habit.snapshot()[0].history.at(-1)).toMatchObject({ action: 'activate', route: 'dsh-memory' }),
  )
  expect(await freshPrompt(host)).not.toContain(RULE)
  habit.discard(id)
  await eventually(() => expect(records.has(ours)).toBe(false))
})

test('a project record that dsh-memory 0.5 would never send is sent from here, until it is deleted there', async () => {
  const { host, habit, change, add, linked } = await withMemory('0.5')
  await add(RULE)
  const ours = await linked()
  change('injected', ours, { status: 'approved', injected: true })
  await eventually(() => expect(habit.snapshot()[0].status).toBe('active'))
  expect(await freshPrompt(host)).toContain(RULE)
  change('forgotten', ours)
  expect(await freshPrompt(host)).not.toContain(RULE)
})

test('a record goes to the workspace below the git root, and an edit made there is followed', async () => {
  const { world, host, habit, records, change, linked } = await withMemory('0.5')
  const cwd = path.join(world.project, 'app')
  world.model.side = verdict(RULE)
  await play(await host.open({ cwd }), 'From now on, use pnpm')
  habit.confirm(habit.snapshot()[0].id)
  const ours = await linked()
  expect(records.get(ours).folder).toBe(cwd)
  change('status', ours, { status: 'approved', injected: true })
  await eventually(() => expect(habit.snapshot()[0].status).toBe('active'))

  change('status', ours, { status: 'suggested', content: 'Use bun' })
  await eventually(() => expect(habit.snapshot()).toMatchObject([{ status: 'confirmed', habit: 'Use bun' }]))
  change('status', ours, { status: 'approved' })
  await eventually(() => expect(habit.snapshot()[0].status).toBe('active'))
  expect(await freshPrompt(host, { cwd })).toContain('- Use bun')

  change('status', ours, { content: 'Use bun\nand deno' })
  await eventually(() =>
    expect([...records.values()]).toMatchObject([{ content: 'Use bun and deno', status: 'suggested' }]),
  )
})

test('a habit with a guard keeps its second gate here, where the guard is shown', async () => {
  const { habit, session, records, add, linked } = await withMemory('0.5')
  const id = await add(RULE)
  await linked()
  await session.command(`/habit guard ${id} command npm`)
  await eventually(() => expect(records.size).toBe(0))
  expect(habit.activate(id).status).toBe('active')
})

test('a record that comes back approved is forgotten, and the gate stays here', async () => {
  const { world, host, habit, records, add } = await withMemory('0.7')
  const id = await add(RULE)
  await eventually(() => expect(world.logs).toEqual([expect.stringContaining('no second gate')]))
  await eventually(() => expect(records.size).toBe(0))
  expect(habit.activate(id).status).toBe('active')
  expect(await freshPrompt(host)).toContain(RULE)
})

test.each([
  ['dsh-memory', 'Write {{name}} in templates'],
  ['own', RULE],
])('with secondGate: %s, "%s" never goes to dsh-memory', async (secondGate, text) => {
  const { host, habit, memory, add } = await withMemory('0.5', secondGate)
  const remember = vi.spyOn(memory, 'remember')
  habit.activate(await add(text))
  expect(await freshPrompt(host)).toContain(text)
  expect(remember).not.toHaveBeenCalled()
})

test('an edit in a terminal replaces the record at the next turn', async () => {
  const { world, session, records, add, linked } = await withMemory('0.5')
  const id = await add(RULE)
  await linked()
  writeHomePatch(world, [{ id: 'habit', config: { secondGate: 'dsh-memory' } }])
  await bin(world, ['edit', id, 'Use bun'])
  await session.say('hello')
  await eventually(() => expect([...records.values()]).toMatchObject([{ content: 'Use bun', status: 'suggested' }]))
})

test('a refused hand-over is reported once, and does not keep a discarded record alive', async () => {
  const { world, habit, records, memory, add, linked } = await withMemory('0.5')
  const first = await add(RULE)
  await linked()
  vi.spyOn(memory, 'remember').mockRejectedValue(new Error('its disk is full'))
  const second = await add('Be brief')
  habit.discard(first)
  await eventually(() => expect(records.size).toBe(0))
  expect(world.logs).toEqual([expect.stringContaining('its disk is full')])
  expect(habit.activate(second).status).toBe('active')
})

test('without dsh-memory the user is told once, and the gate stays here', async () => {
  const { world, habit, session } = await start({ secondGate: 'dsh-memory' })
  await session.command(`/habit add ${RULE}`)
  await session.say('hello')
  expect(world.logs).toEqual([expect.stringContaining('not loaded')])
  expect(habit.activate(habit.snapshot()[0].id).status).toBe('active')
})
