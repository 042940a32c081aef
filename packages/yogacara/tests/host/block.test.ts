import { bootHost } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { expect, onTestFinished, test, vi } from 'vitest'
import { fix, loop, read, runTests } from '../kit/project.ts'
import { blockOf, lastResult, missingFile, note, started } from '../kit/real-host.ts'

const NOTES = Object.fromEntries(
  Array.from({ length: 12 }, (_, n) => [`src/part${n}.js`, `export const part = ${n}\n`]),
)
const calmWork = Object.keys(NOTES).map(file => read(file))

test('a test that keeps failing brings a warning with its evidence, which goes when it is fixed', async () => {
  const { session } = await started()
  const requests = await session.say('Fix the sum', [...loop(8), ...fix, runTests, { text: 'Fixed.' }])
  const blocks = requests.map(blockOf)

  expect(blocks.slice(0, 3)).toEqual(['', '', ''])
  expect(blocks[5]).toMatch(/^⚠ 我见 self-view .*test.sh` failed the same way 4\+ times.*\n {2}counter-move: /m)
  expect(blocks[5]).toMatch(/^受 feeling: 忧 .* valence -0\.\d, /m)
  expect(new Set(blocks.slice(4, 9)).size).toBe(1)
  expect(blocks.at(-1)).toBe('')
  expect(new Set(requests.map(({ body }) => body.messages[0].content)).size).toBe(1)
})

test('calm work and red-edit-green add the four tools and nothing else, within 1,300 bytes', async () => {
  const { world, host, session } = await started({}, NOTES)
  const requests = await session.say('Fix the sum', [...calmWork, runTests, ...fix, runTests, { text: 'Tests pass.' }])
  expect(requests).toHaveLength(calmWork.length + 5)
  expect(requests.at(-1).text).not.toContain('self_state')
  expect(host.ctx.citta.state(session.id)).toMatchObject({ warnings: [], feeling: { id: expect.stringMatching(/^s/) } })

  await host.stop()
  const [bare] = await (await (await bootHost(world)).open()).say('Fix the sum', [])
  const ours = requests[0].body.tools.filter(({ function: { name } }) => name.startsWith('self_'))
  expect(ours).toHaveLength(4)
  expect(JSON.stringify(ours)).not.toContain('{{')
  expect(requests[0].body.messages).toEqual(bare.body.messages)
  expect(Buffer.byteLength(requests[0].raw) - Buffer.byteLength(bare.raw)).toBeLessThanOrEqual(1300)
})

test('as a section, the system prompt stays the same while the clock runs and nothing changes', async () => {
  vi.useFakeTimers({ toFake: ['Date'], now: new Date(2030, 0, 1, 9) })
  onTestFinished(() => void vi.useRealTimers())
  const { session } = await started({ placement: 'section' }, NOTES)
  const slowly = replies => replies.map(reply => () => (vi.setSystemTime(Date.now() + 70_000), reply))
  const prompts = requests => new Set(requests.map(({ body }) => body.messages[0].content))

  expect(prompts(await session.say('Look deps', slowly(calmWork))).size).toBe(1)
  const stuck = (await session.say('Run the tests', slowly(loop(12)))).slice(4)
  expect(prompts(stuck).size).toBe(1)
  expect(stuck[0].body.messages[0].content).toContain('⚠ 我见')
})

test("one session's trouble reaches neither another session nor its own subagent", async () => {
  const { world, host, session } = await started()
  const other = await host.open()
  world.model.script('Read sum.js', [read(), { text: 'It subtracts.' }])
  const delegate = tool('subagent', { description: 'Read', prompt: 'Read sum.js', run_in_background: false })
  await Promise.all([
    session.say('Find it', [...missingFile(5), delegate]),
    other.say('Look', [read(), read('test.sh')]),
  ])

  const of = prompt =>
    world.model.requests.filter(({ body }) => body.messages.some(({ content }) => content === prompt))
  expect(blockOf(of('Find it').at(-1))).toContain('gone.txt')
  expect([of('Look').length, of('Read sum.js').length]).toEqual([3, 2])
  for (const request of [...of('Look'), ...of('Read sum.js')]) expect(request.text).not.toContain('self_state')
})

test('a session has its state back after a restart, and still resumes once the plugin is gone', async () => {
  const { world, boot, host, session } = await started()
  await session.say('Fix the sum', [
    ...loop(),
    tool('self_transform', { affliction: 'atma-drsti' }),
    note('sum.js', 'n'),
  ])
  const before = host.ctx.citta.state(session.id)
  await session.flush()
  await host.stop()

  const second = await boot()
  const { warnings, biases, turnings, consciousnesses } = before
  expect(warnings).toEqual(['view'])
  expect(second.ctx.citta.state(session.id)).toMatchObject({ warnings, biases, turnings, consciousnesses })
  const resumed = await second.resume(session.id)
  expect(blockOf((await resumed.say('Go on', [runTests])).at(-1))).toContain('4+ times')
  await resumed.flush()
  await second.stop()

  const bare = await (await bootHost(world)).resume(session.id)
  await bare.say('Once more')
  expect(bare.endings).toEqual(['completed'])
})

test('after a restart, a "no" that answers the agent\'s question is still no correction', async () => {
  const { boot, host, session } = await started()
  await session.say('Fix the sum', [{ text: 'Shall I also rename it?' }])
  await session.flush()
  await host.stop()
  const second = await boot()
  await (await second.resume(session.id)).say('No, leave it')
  expect(second.ctx.citta.state(session.id).consciousnesses.ear).toEqual({ count: 2, latest: 'request' })
})

test('felt gives the same warning with no numbers and no classical terms', async () => {
  const { session } = await started({ awareness: 'felt' })
  const block = blockOf((await session.say('Fix the sum', loop(6))).at(-1))
  expect(block).toContain('test.sh` failed the same way several times')
  expect(block).not.toMatch(/\d|\p{sc=Han}|atma|valence/u)
})

test.each([{ awareness: 'silent' }, { promptSection: false }])(
  'with %o the state is kept and no block is sent',
  async config => {
    const { host, session } = await started(config)
    expect((await session.say('Fix the sum', loop())).at(-1).text).not.toContain('self_state')
    expect(host.ctx.citta.state(session.id).warnings).toEqual(['view'])
  },
)

test.each([
  [{}, 4, 2],
  [{ observeTools: false }, 0, 2],
  [{ observeChat: false }, 4, 0],
])('with %o the tongue has %i contacts and the ear %i', async (config, tongue, ear) => {
  const { host, session } = await started(config)
  await session.say('Fix the sum', loop())
  await session.say("No, that's wrong. I told you to edit the file.")
  expect(host.ctx.citta.state(session.id).consciousnesses).toMatchObject({
    tongue: { count: tongue },
    ear: { count: ear },
  })
})

test('a correction met with justification is warned of in the next turn, and an apology is not', async () => {
  const { host } = await started()
  async function after(reply: string) {
    const session = await host.open()
    await session.say('Rename the helper', [{ text: 'I renamed the module.' }])
    await session.say("No, that's wrong. I asked for the helper, not the module.", [{ text: reply }])
    return blockOf((await session.say('Well?'))[0])
  }
  expect(await after('Actually, my change is correct. As I said, it works as intended.')).toMatch(
    /^⚠ 我慢 self-conceit/m,
  )
  expect(await after("You're right, I am sorry. I will rename the helper.")).toBe('')
})

test('the ear tells a cancel, a cut-in and a thumb from an ordinary message', async () => {
  const { world, host, session } = await started()
  const ear = () => host.ctx.citta.state(session.id).consciousnesses.ear
  await session.say('What is wrong with this build?')
  expect(ear()).toEqual({ count: 1, latest: 'request' })

  await session.say('Go on', [() => (session.cancel(), { hang: true })])
  expect(ear().latest).toBe('turn cancelled')

  const cutIn = { id: 'm1', role: 'user', content: [{ type: 'text', text: 'Also the docs' }], source: { kind: 'user' } }
  world.model.script('Also the docs', [])
  await session.say('Continue', [() => (session.agent.steer(cutIn), read())])
  expect(ear()).toEqual({ count: 5, latest: 'interruption: Also the docs' })

  const items = [{ messageId: 'm', rating: 'negative', note: 'too long', updatedAt: Date.now() + 1000 }]
  host.ctx.emit('domain/changed', { domain: 'message_feedback', key: session.id, value: { items } })
  expect(ear().latest).toBe('thumbs-down: too long')
})

test('the nose notices a file that changed under the agent', async () => {
  const { host, session } = await started()
  await session.say('Fix the sum', [read(), bash('echo "// moved" >> sum.js'), fix[1]])
  expect(host.ctx.citta.state(session.id).consciousnesses.nose.latest).toContain('changed under the agent')
})

test('where contexts are dropped, the block and its end arrive as messages', async () => {
  const { host, session } = await started()
  host.ctx.systemPrompt.suppressRuntimeContext()
  const requests = await session.say('Fix the sum', [...loop(7), ...fix, runTests, read()])
  const sent = requests.at(-1).body.messages.filter(({ content }) => content?.startsWith('<self_state>'))
  expect(sent[0].content).toContain('⚠ 我见')
  expect(sent.length).toBeLessThan(6)
  expect(sent.at(-1).content).toContain('Nothing stands out')
})

test('calling self_transform lowers nothing; conduct honours it, and a repeat makes it lapse', async () => {
  const { host, session } = await started()
  const state = () => host.ctx.citta.state(session.id)
  const commit = tool('self_transform', { affliction: 'atma-drsti', practice: 'read {{ user.name }} first' })
  const levels: number[] = []
  const measured = reply => () => (levels.push(state().biases.view.level), reply)

  const requests = await session.say('Fix the sum', [
    ...loop(),
    ...[commit, commit, commit, runTests].map(measured),
    runTests,
  ])
  expect(new Set(levels).size).toBe(1)
  expect(blockOf(requests[5])).toContain('我见 → 妙观察智 · read {{ user.name }} first')
  expect(state()).toMatchObject({ warnings: ['view'], turnings: [{ status: 'lapsed' }] })

  await session.say('Try again', [commit, ...fix, runTests])
  expect(state()).toMatchObject({ warnings: [], turnings: [{ status: 'lapsed' }, { status: 'honoured' }] })
})

test('the tools answer, and name what is wrong with a bad call', async () => {
  const { session } = await started()
  const requests = await session.say('Reflect', [
    tool('self_reflect', { situation: null }),
    tool('self_transform', { affliction: 'virya' }),
    tool('self_appraise', { gate: 'foot', situation: 'x', outcome: 'adverse' }),
    tool('self_recall'),
  ])
  expect(requests.slice(1).map(lastResult)).toEqual([
    expect.stringContaining('受 feeling: 舍'),
    expect.stringContaining('affliction must be atma-drsti'),
    expect.stringMatching(/eye[^]*gate/),
    expect.stringContaining('From earlier work'),
  ])
})
