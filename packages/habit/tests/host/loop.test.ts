import { bootHost } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { expect, test } from 'vitest'
import { HEADING } from '../../src/core/in-force.ts'
import { boot, CORRECTIONS, freshPrompt, play, putInForce, readStore, RULE, start, verdict } from '../setup.ts'

test('three corrections cause one call, and its candidate reaches a later session only after both gates', async () => {
  const { world, host, habit, session } = await start()
  world.model.side = verdict({ habit: RULE, confidence: 'high', scope: 'project', evidence: [1, 3], status: 'active' })
  await session.say('Install the dependencies', [bash('echo npm install'), { text: 'Installed with npm.' }])
  await play(session, CORRECTIONS[0], CORRECTIONS[1])
  expect(world.model.sideRequests).toHaveLength(0)
  await play(session, CORRECTIONS[2], 'Thanks', 'Now add a README')

  expect(world.model.sideRequests).toHaveLength(1)
  const [call] = world.model.sideRequests
  expect(call.body).toMatchObject({ model: 'deepseek-v4-flash', max_tokens: 600, thinking: { type: 'disabled' } })
  expect(call.text).toContain(
    `1. Agent: ran bash echo npm install | said: Installed with npm.\n   User: ${CORRECTIONS[0]}`,
  )

  const [{ id }] = habit.snapshot()
  expect(habit.snapshot()).toMatchObject([
    {
      habit: RULE,
      status: 'pending',
      confidence: 'high',
      evidenceCount: 2,
      evidence: [CORRECTIONS[0], CORRECTIONS[2]],
    },
  ])
  expect(world.logs).toEqual([expect.stringMatching(`a candidate waits.*${RULE}.*${id}`)])
  expect(() => habit.activate(id)).toThrow('confirm it first')
  expect(await freshPrompt(host)).not.toContain(RULE)
  expect(habit.confirm(id).status).toBe('confirmed')
  expect(await freshPrompt(host)).not.toContain(RULE)
  expect(habit.activate(id).history).toEqual([
    { action: 'confirm', route: 'service', at: expect.any(Number) },
    { action: 'activate', route: 'service', at: expect.any(Number) },
  ])
  expect([habit.confirm('none'), habit.activate(''), habit.discard(undefined)]).toEqual([
    undefined,
    undefined,
    undefined,
  ])

  await host.stop()
  const later = await boot(world)
  expect(await freshPrompt(later.host)).toContain(`${HEADING}\n- ${RULE}`)
  expect(await freshPrompt(later.host, { cwd: world.addProject('other') })).not.toContain(RULE)
  later.habit.discard(id)
  expect(await freshPrompt(later.host)).not.toContain(RULE)
})

test('a standing rule is judged at once, even as a first message, with its secret masked everywhere', async () => {
  const { world, habit, session } = await start()
  const secret = `ghp_${'a1'.repeat(18)}`
  world.model.side = verdict(`Push with ${secret}`)
  await session.say('Log in', [bash(`echo ${secret}`), { text: `I used ${secret}` }])
  await play(session, `From now on, push with the token ${secret}`)
  expect(habit.snapshot()).toMatchObject([{ habit: 'Push with [masked]' }])
  expect(JSON.stringify([world.model.sideRequests[0].raw, readStore(world), world.logs])).not.toContain('ghp_')
})

test.each([
  [true, 1],
  [false, 0],
])('with acrossSessions: %s, one correction in each of three sessions makes %i call', async (acrossSessions, calls) => {
  const { world, host, session } = await start({ acrossSessions })
  await play(session, 'Install it', CORRECTIONS[0])
  await play(await host.open({ cwd: world.addProject('other') }), 'Install it', CORRECTIONS[1], CORRECTIONS[2])
  await host.stop()
  const later = await boot(world, { acrossSessions })
  await play(later.session, 'Install it', CORRECTIONS[1])
  expect(world.model.sideRequests).toHaveLength(0)
  await play(await later.host.open(), 'Install it', CORRECTIONS[2])
  expect(world.model.sideRequests).toHaveLength(calls)
})

test('a resumed session has no first message, and knows what the agent last said', async () => {
  const { world, host, session } = await start()
  const objection = 'No, do not use npm'
  await session.say('Install it', [{ text: 'I installed it with npm.' }])
  await session.flush()
  await host.stop()

  const later = await boot(world)
  await play(await later.host.resume(session.id), objection)
  expect(readStore(world).signals).toMatchObject([{ text: objection, context: 'said: I installed it with npm.' }])
})

test("a subagent's prompts are no corrections, but it gets the habits, braces and all", async () => {
  const { world, host, session } = await start({ extraPhrases: ['nitpick:'] })
  const rule = "Inspect with --format '{{.Id}}' and {{}}"
  await putInForce(session, rule)
  await play(await host.open({ meta: { origin: 'subagent' } }), 'Go', ...CORRECTIONS, 'From now on, use tabs')
  const task = { description: 'Look', prompt: CORRECTIONS[0], run_in_background: false }
  const requests = await session.say('Delegate it', [tool('subagent', task)])

  expect(requests).toHaveLength(3)
  expect(requests[1].text).not.toContain('Delegate it')
  expect(requests[1].text).toContain(`- ${rule}`)
  await play(session, 'NITPICK: a shorter title')
  expect(readStore(world).signals.map(signal => signal.text)).toEqual(['NITPICK: a shorter title'])
  expect(world.model.sideRequests).toHaveLength(0)
})

test("with no habit a request is the bare host's, and with one it is sent once and changes only with the habit", async () => {
  const { world, host, session } = await start()
  const [quiet] = await session.say('hello')
  const id = await putInForce(session, RULE)
  world.model.side = verdict(RULE)
  await play(session, ...CORRECTIONS)
  const last = (await session.say('Go on', [bash('true'), bash('true')])).at(-1)!
  expect(last.text.split(HEADING)).toHaveLength(2)
  expect(new Set(world.model.requests.map(request => request.body.messages[0].content)).size).toBe(1)
  expect((await session.command(`/habit show ${id}`)).text).toContain('Came back 3 times')

  await session.flush()
  await host.stop()
  const bare = await bootHost(world)
  expect((await (await bare.open()).say('hello'))[0].raw).toBe(quiet.raw)
  const resumed = await bare.resume(session.id)
  await resumed.say('Still there?')
  expect(resumed.endings).toEqual(['completed'])
})

test('habits are still there after a compaction', async () => {
  const { session } = await start()
  await putInForce(session, RULE)
  await session.say('Look around', [bash('seq 3000'), { text: 'Seen.' }])
  await session.say('Go on')
  expect(await session.command('/compact')).toMatchObject({ kind: 'success' })
  const [request] = await session.say('And now?')
  expect(request.text).not.toContain('Look around')
  expect(request.text).toContain(`${HEADING}\n- ${RULE}`)
})

test('habits over the budget are left out, and the user is told', async () => {
  const { world, host, session } = await start({ promptBudgetBytes: 256 })
  await putInForce(session, RULE)
  const id = await putInForce(session, '请用中文回答问题'.repeat(6))
  const prompt = await freshPrompt(host)
  await freshPrompt(host)

  expect(prompt).toContain(RULE)
  expect(prompt).not.toContain('中文')
  expect(world.logs).toEqual([expect.stringMatching(`promptBudgetBytes \\(256\\).*${id}`)])
  expect((await session.command(`/habit activate ${id}`)).text).toContain('NOT sent')
  expect((await session.command('/habit')).text).toContain('NOT SENT')
})
