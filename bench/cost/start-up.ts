import { headless, install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { type Measure, median, percent } from '../kit/report.ts'
import { bootFilled, PROMPT, USUAL } from './workload.ts'

const PAIRS = 15

/** From starting `dsh --profile headless` to its first model request, so what a plugin loads late counts too. */
async function startUpMs(world: World): Promise<number> {
  const startedAt = performance.now()
  const { stderr } = await headless(world, PROMPT)
  const [request] = world.model.requests.splice(0)
  if (!request) throw new Error(`dsh did not start: ${stderr}`)
  return request.at - startedAt
}

export async function measureStartUp(): Promise<Measure[]> {
  const [bare, ours] = [await createWorld(), await createWorld()]
  try {
    await (await bootFilled(ours, USUAL)).stop()
    await install(ours, 'headless', PLUGINS)
    writeHomePatch(ours, [{ id: 'mindmemos-memory', config: { backend: 'local' } }])
    const pairs: [number, number][] = []
    for (let n = 0; n <= PAIRS; n++) pairs.push([await startUpMs(bare), await startUpMs(ours)])
    // The first pair also creates the profiles.
    const added = median(pairs.slice(1).map(([without, withPlugins]) => withPlugins - without))
    const base = median(pairs.slice(1).map(([without]) => without))
    const value = `${percent(added / base)} (${added.toFixed(0)} of ${base.toFixed(0)} ms)`
    return [{ name: 'Added to the start-up time, from tarballs', value, target: '15%', met: added / base <= 0.15 }]
  } finally {
    await Promise.all([bare.close(), ours.close()])
  }
}
