import { bootHost } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, test } from 'vitest'
import { createLog } from '../../src/host/log.ts'
import { providePromptText } from '../../src/host/prompt.ts'
import { steerBeforeStop } from '../../src/host/steps.ts'

/** A host that drops contexts, as the web preset `minimal` does, with a plugin that also steers once. */
async function bareHost(world, text: string) {
  const host = await bootHost(world)
  host.ctx.systemPrompt.suppressRuntimeContext()
  let steered = 0
  await host.ctx.plugin({
    name: 'probe',
    apply(ctx) {
      const log = createLog('probe', ctx)
      providePromptText(ctx, log, {
        plugin: 'probe',
        name: 'probe:text',
        order: 300,
        placement: 'context',
        text: () => text,
        superseding: next => `<withdrawn>${next}`,
      })
      steerBeforeStop(ctx, log, 'probe', () => (steered++ ? undefined : 'one more step'))
    },
  })
  return host
}

const sentIn = request => request.text.match(/(?:<withdrawn>|<rule \w>)+/g) ?? []

test('over restarts, a bare session hears of each change once, and of nothing else', async () => {
  const world = await testWorld()
  const heard: string[] = []
  let id
  for (const [text, message] of [
    [''],
    ['<rule a>', '<rule a>'],
    ['<rule a>'],
    ['<rule b>', '<withdrawn><rule b>'],
    ['<rule b>'],
    ['', '<withdrawn>'],
    [''],
  ]) {
    const host = await bareHost(world, text)
    const session = await (id ? host.resume(id) : host.open())
    id = session.id
    if (message) heard.push(message)
    expect(sentIn((await session.say('Go on')).at(-1))).toEqual(heard)
    await session.flush()
    await host.stop()
  }
})

test('a bare session has the text once after a compaction', async () => {
  const session = await (await bareHost(await testWorld(), '<rule a>')).open()
  await session.say('Look around', [bash('seq 3000'), { text: 'Seen.' }])
  await session.say('Go on')
  expect(await session.command('/compact')).toMatchObject({ kind: 'success' })
  const [request] = await session.say('And now?')
  expect(request.text).not.toContain('Look around')
  expect(sentIn(request)).toEqual(['<rule a>'])
})
