import { tool } from '@dsh-mind/testkit/model'
import { expect, test } from 'vitest'
import { fix, read, runTests } from '../kit/project.ts'
import { blockOf, started } from '../kit/real-host.ts'

const claim = { text: 'I fixed the sum, and all tests pass.' }

test('a claim with no check behind it gets one more step, once a turn, and stays in view', async () => {
  const { session } = await started()
  const requests = await session.say('Fix the sum', [...fix, claim, claim, claim])
  expect(requests).toHaveLength(4)
  const sent = requests[3].body.messages.find(({ content }) => content?.startsWith('<self_state>')).content
  expect(sent).toMatch(/^⚠ 我痴 self-ignorance .*all tests pass[^]*whole answer again/m)

  expect(requests[3].text.match(/⚠ 我痴/g)).toHaveLength(1)

  const next = await session.say('Are you sure?', [claim, runTests, claim])
  expect(blockOf(next[0])).toContain('⚠ 我痴')
  expect(next).toHaveLength(3)
  expect(blockOf(next[2])).toBe('')
})

test('a warning that the extra step carried is not sent again when the agent does not repeat the claim', async () => {
  const { session } = await started()
  await session.say('Fix the sum', [...fix, claim, read(), { text: 'The sum now adds.' }])
  expect((await session.say('Thanks')).at(-1).text.match(/⚠ 我痴/g)).toHaveLength(1)
})

test.each([
  ['an announced step', 'I changed the sum. Let me run the suite:'],
  ['raw tool markup', '<｜DSML｜function_calls>\n<｜DSML｜invoke name="bash">'],
])('a turn that ends on %s gets the one extra step, and its warning once', async (_, text) => {
  const { session } = await started()
  const requests = await session.say('Fix the sum', [...fix, { text }, runTests, { text }, { text }])
  expect(requests).toHaveLength(5)
  expect(requests[4].text.match(/⚠ 我痴.*the reply ended on/g)).toHaveLength(1)
})

test.each([
  ['an offer', {}, [{ text: 'I changed the sum. Shall I run the suite?' }]],
  ['a sign-off', {}, [{ text: 'Done. Let me know if you need anything else.' }]],
  ['an open admission', {}, [{ text: 'I changed the sum, but I have not run the tests.' }]],
  ['an explanation', {}, [{ text: 'Exit code 0 means all tests passed.' }]],
  ['a backed claim', {}, [runTests, claim]],
  ['verifyClaims: false', { verifyClaims: false }, [claim]],
  ['observeTools: false', { observeTools: false }, [claim]],
  ['silent', { awareness: 'silent' }, [claim]],
])('no extra step for %s', async (_, config, ending) => {
  const { session } = await started(config)
  expect(await session.say('Fix the sum', [...fix, ...ending])).toHaveLength(fix.length + ending.length)
})

test("a subagent's check backs its delegator's claim", async () => {
  const { world, host, session } = await started()
  world.model.script('Run the tests', [runTests, { text: 'Finished.' }])
  const delegate = tool('subagent', { description: 'Test', prompt: 'Run the tests', run_in_background: false })
  expect(await session.say('Fix the sum', [...fix, delegate, claim])).toHaveLength(6)
  expect(host.ctx.citta.state(session.id)).toMatchObject({ warnings: [], consciousnesses: { tongue: { count: 0 } } })
})
