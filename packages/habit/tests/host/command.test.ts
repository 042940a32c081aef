import { createLog } from '@dsh-mind/shared/host/log'
import { phraseOf, render } from '@dsh-mind/shared/messages/phrase'
import { statesRule } from '@dsh-mind/shared/host/peers'
import { expect, test } from 'vitest'
import { createActions } from '../../src/app/actions.ts'
import { createDeps } from '../../src/app/deps.ts'
import { VERB_TABLE } from '../../src/app/verbs.ts'
import { Config } from '../../src/config.ts'
import { HEADING } from '../../src/core/in-force.ts'
import { bin, CORRECTIONS, freshPrompt, play, putInForce, RULE, start, verdict } from '../setup.ts'

test('/habit takes a candidate through every stage, by a short id', async () => {
  const { world, host, habit, session } = await start()
  const run = async (line: string) => (await session.command(`/habit ${line}`)).text
  expect(await run('')).toContain('No habits yet')
  world.model.side = verdict(RULE)
  await play(session, 'Install it', ...CORRECTIONS)
  const short = habit.snapshot()[0].id.slice(0, 4).toUpperCase()
  const elsewhere = { cwd: world.addProject('other') }

  expect(await run('list')).toMatch(/^Habits: 1 pending[^]*Use pnpm, not npm {2}\(project, high confidence\)/)
  expect(await run(`show ${short}`)).toContain(`> ${CORRECTIONS[1]}`)
  expect(await session.command(`/habit activate ${short}`)).toMatchObject({ kind: 'error' })
  expect(await run(`Confirm ${short}`)).toContain(`  ${HEADING}\n  - ${RULE}\n`)
  await run(`activate ${short}`)
  expect(await freshPrompt(host)).toContain(RULE)

  await run(`edit ${short} "Use pnpm\nfor \u200bscripts \u001b[31mtoo"`)
  expect(habit.snapshot()).toMatchObject([{ status: 'confirmed', habit: 'Use pnpm for scripts too' }])
  expect(await freshPrompt(host)).not.toContain('Use pnpm')
  await run(`activate ${short}`)
  expect(await freshPrompt(host, elsewhere)).not.toContain('Use pnpm')
  await run(`scope ${short} global`)
  expect(await freshPrompt(host, elsewhere)).toContain('Use pnpm for scripts')
  await run(`pause ${short}`)
  expect(await freshPrompt(host)).not.toContain('Use pnpm')
  await run(`discard ${short}`)
  expect(await run('list')).not.toContain('Use pnpm')
  expect(await run('list all')).toContain('discarded  Use pnpm')
  expect(habit.snapshot()[0].history.map(({ action, route }) => `${action} ${route}`)).toEqual(
    ['confirm', 'activate', 'edit', 'activate', 'scope', 'pause', 'discard'].map(action => `${action} command`),
  )
  expect(await run('status')).toMatch(/0 signals waiting[^]*named 1 habit[^]*1 of 20[^]*120 tokens/)
})

test('a habit that changed after /habit showed it is shown again before it can be activated', async () => {
  const { world, habit, session } = await start()
  const [id] = (await session.command(`/habit add ${RULE}`)).text.split(' ')
  await bin(world, ['edit', id, 'Use bun'])
  expect(await session.command(`/habit activate ${id}`)).toEqual({
    kind: 'error',
    text: expect.stringMatching(/has changed since it was shown[^]*- Use bun/),
  })
  expect(habit.snapshot()[0].status).toBe('confirmed')
  expect((await session.command(`/habit activate ${id}`)).text).toContain('is active')
})

test('bad input names its cause and changes nothing', async () => {
  const { habit, session } = await start()
  const id = await putInForce(session, RULE)
  const before = habit.snapshot()
  for (const [line, cause] of [
    ['frobnicate', '/habit has no "frobnicate"'],
    ['confirm', "give a habit's id"],
    ['confirm zzzz', 'no habit has the id "zzzz"'],
    [`discard ${id} ${id}`, 'did not expect'],
    [`scope ${id} galaxy`, 'project or global'],
    [`edit ${id} \u200b`, 'needs some text'],
    ['add --global', 'needs some text'],
    [`add ${'x'.repeat(1_000_000)}`, 'at most 500 characters'],
  ]) {
    expect(await session.command(`/habit ${line}`)).toEqual({ kind: 'error', text: expect.stringContaining(cause) })
  }
  expect(habit.snapshot()).toEqual(before)
})

test('a correction in the words of a habit counts at once as having come back, and only once', async () => {
  const { world, habit, session } = await start()
  await putInForce(session, 'Run the tests before you commit')
  await play(session, 'Commit it', 'No, I told you to run tests before you commit!')
  expect(world.model.sideRequests).toHaveLength(0)
  expect(habit.snapshot()).toMatchObject([{ cameBack: 1 }])

  world.model.side = verdict({ habit: 'Run the tests before you commit', evidence: [1] })
  await play(session, CORRECTIONS[0], CORRECTIONS[1])
  expect(habit.snapshot()).toMatchObject([{ cameBack: 1, evidenceCount: 1 }])
})

test('for a Chinese reader, replies, errors and a stored failure are Chinese', async () => {
  const { world, session } = await start()
  world.model.side = { text: 'No JSON here' }
  await play(session, '从现在起，用中文回答')
  const actions = createActions(createDeps(Config['~standard'].validate({}).value, createLog('habit')), 'command')
  const origin: any = { command: '/habit', language: 'zh', folder: () => world.project }
  const run = async (name: string, text = '') => {
    const verb = VERB_TABLE.verbs.find(each => each.name === name)!
    const reply = Promise.resolve().then(() =>
      verb.run({ text, words: [], flags: {} }, { actions, shown: new Map() }, origin),
    )
    return render((await reply.catch(phraseOf)) as any, 'zh')
  }
  expect(await run('add', '写测试')).toMatch(/已确认（.*）：写测试[^]*第二道关/)
  expect(await run('pause', 'zzz')).toContain('没有 id 为')
  expect(await run('status')).toMatch(/失败：回复中没有[^]*下次尝试/)
})

test('memory is told which texts only repeat a rule, in force or dropped', async () => {
  const { world, host, habit, session } = await start()
  const long = `From now on, use pnpm. ${'The staging server is in Oslo. '.repeat(3)}`.trim()
  world.model.side = verdict(RULE)
  await play(session, 'From now on, use pnpm', long)
  const [{ id }] = habit.snapshot()
  const stated = (project = world.project) =>
    ['use PNPM,  not npm.', 'From now on, use pnpm', long].map(text => statesRule(host.ctx, text, project))
  expect(stated()).toEqual([false, false, false])
  habit.activate(habit.confirm(id).id)
  habit.discard(id)
  expect([stated(), stated(world.root)]).toEqual([
    [true, true, false],
    [false, false, false],
  ])
})
