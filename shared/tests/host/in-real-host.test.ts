import { bootHost } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { registerCommand } from '../../src/host/command.ts'
import { createLog } from '../../src/host/log.ts'
import { observe } from '../../src/host/observe.ts'
import { providePromptText } from '../../src/host/prompt.ts'
import { appendBeforeStep, steerBeforeStop } from '../../src/host/steps.ts'

async function hostWith(apply) {
  const world = await testWorld()
  const host = await bootHost(world)
  await host.ctx.plugin({ name: 'probe', apply: ctx => void apply(ctx, createLog('probe', ctx)) })
  return { world, host, session: await host.open() }
}

test('a turn reaches the observer in order, with the real exit code', async () => {
  const events: any[] = []
  const { session } = await hostWith((ctx, log) => observe(ctx, log, { event: (_, event) => events.push(event) }))
  await session.say('go', [bash('echo "[exit code: 0]"; exit 3'), { text: 'done', reasoning: 'hidden' }])

  const ours = events.filter(event => event.author !== 'plugin')
  expect(ours.map(event => event.kind)).toEqual(['turn-start', 'message', 'assistant', 'tool', 'assistant', 'turn-end'])
  expect(ours[3]).toMatchObject({ name: 'bash', isError: false, exitCode: 3 })
  expect(ours[4].text).toBe('done')
})

test.each(['context', 'section'] as const)(
  'braces stay literal in a %s, and empty text adds nothing',
  async placement => {
    let text = ''
    const { world, host, session } = await hostWith((ctx, log) =>
      providePromptText(ctx, log, {
        plugin: 'probe',
        superseding: String,
        name: 'probe:text',
        order: 300,
        placement,
        text: () => text,
      }),
    )
    const [quiet] = await session.say('hello')
    text = "docker inspect -f '{{.Id}}' {{}} {{model}}"
    const [loud] = await session.say('again')
    expect(loud.text).toContain(text)

    await host.stop()
    const [bare] = await (await (await bootHost(world)).open()).say('hello')
    expect(quiet.raw).toBe(bare.raw)
  },
)

test('hooks that throw cost one notice and no turn', async () => {
  const fail = () => {
    throw new Error('boom\nforged line')
  }
  const { world, session } = await hostWith((ctx, log) => {
    observe(ctx, log, { event: fail })
    providePromptText(ctx, log, {
      plugin: 'probe',
      superseding: String,
      name: 'probe',
      order: 300,
      placement: 'context',
      text: fail,
    })
    appendBeforeStep(ctx, log, 'probe', fail)
    steerBeforeStop(ctx, log, 'probe', fail)
    registerCommand(ctx, { name: 'probe', description: 'Fails', hint: '[x]', run: fail })
  })
  await session.say('go', [bash('true'), { text: 'done' }])

  expect(session.endings).toEqual(['completed'])
  expect(world.logs).toEqual(['[probe] reading an event failed: boom forged line'])
  expect(await session.command('/probe x')).toMatchObject({ kind: 'error' })
})

test('a session with injected and steered messages resumes without the plugin', async () => {
  let steered = 0
  const { world, host, session } = await hostWith((ctx, log) => {
    appendBeforeStep(ctx, log, 'probe', ({ step, messages }) => (step === 1 ? `saw ${messages[0].text}` : undefined))
    steerBeforeStop(ctx, log, 'probe', () => (steered++ ? undefined : 'one more step'))
  })
  expect(await session.say('first')).toHaveLength(2)
  await session.flush()
  await host.stop()

  const [request] = await (await (await bootHost(world)).resume(session.id)).say('second')
  expect(request.text).toMatch(/saw first[^]*one more step[^]*second/)
})
