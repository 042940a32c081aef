import { format } from 'node:util'
import { bootHost, PLUGINS, pluginRow } from '@dsh-mind/testkit/host'
import { createWorld } from '@dsh-mind/testkit/world'
import { catchALoop, learnAHabit, PROJECT_FILES, rememberAFact, resumeWork, stopACall } from './demo/scenes.ts'
import { heading, labelled, say } from './demo/screen.ts'

const world = await createWorld(PROJECT_FILES)
console.error = (...args: unknown[]): void => labelled('log', format(...args))

heading('dsh-mind demo')
say('The real dsh runs real commands in a scratch repository, with all three plugins.')
say('The model is scripted: its replies are fixed, so this shows what a model is told, not how one reacts.')
say('No key and no network are used. Lines marked "sent" are cut from the requests that the model received.')

try {
  for (const scene of [catchALoop, learnAHabit, stopACall, rememberAFact, resumeWork]) {
    const host = await bootHost(
      world,
      PLUGINS.map(plugin => pluginRow(plugin, plugin === 'mindmemos' ? { backend: 'local' } : undefined)),
    )
    await scene(world, host)
    await host.stop()
  }
  heading('Done')
  say('With a key, `npm start` runs the same plugins in dsh web.')
} finally {
  await world.close()
}
