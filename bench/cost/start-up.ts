import { headless, install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { type Measure, median, percent } from '../kit/report.ts'
import { bootFilled, PROMPT, USUAL } from './workload.ts'

const PAIRS = 21
const PROBE = { insert: [{ id: 'ready-probe', name: import.meta.resolve('./ready-probe.ts') }] }

/** Milliseconds from starting `dsh --profile headless`. */
interface StartUp {
  ready: number
  /** Adds what the plugins do in a process's first turn: opening stores, compiling patterns and one recall. */
  firstRequest: number
}

async function startUp(world: World): Promise<StartUp> {
  const startedAt = performance.now()
  const { stderr } = await headless(world, PROMPT)
  const [request] = world.model.requests.splice(0)
  if (!request) throw new Error(`dsh did not start: ${stderr}`)
  return { ready: Number(/ready after ([\d.]+)/.exec(stderr)?.[1]), firstRequest: request.at - startedAt }
}

function added(pairs: [StartUp, StartUp][], moment: keyof StartUp): { share: number; value: string } {
  const extra = median(pairs.map(([bare, ours]) => ours[moment] - bare[moment]))
  const base = median(pairs.map(([bare]) => bare[moment]))
  return { share: extra / base, value: `${percent(extra / base)} (${extra.toFixed(0)} of ${base.toFixed(0)} ms)` }
}

export async function measureStartUp(): Promise<Measure[]> {
  const [bare, ours] = [await createWorld(), await createWorld()]
  try {
    await (await bootFilled(ours, USUAL)).stop()
    await install(ours, 'headless', PLUGINS)
    writeHomePatch(bare, [PROBE])
    writeHomePatch(ours, [PROBE, { id: 'mindmemos-memory', config: { backend: 'local' } }])
    const pairs: [StartUp, StartUp][] = []
    for (let n = 0; n <= PAIRS; n++) pairs.push([await startUp(bare), await startUp(ours)])
    // The first pair also creates the profiles.
    const [loading, firstTurn] = [added(pairs.slice(1), 'ready'), added(pairs.slice(1), 'firstRequest')]
    return [
      {
        name: 'Added to start-up, up to the first model request',
        value: firstTurn.value,
        target: '15%',
        met: firstTurn.share <= 0.15,
      },
      { name: 'The same until dsh takes its task', value: loading.value },
    ]
  } finally {
    await Promise.all([bare.close(), ours.close()])
  }
}
