import { parseOptions } from '@dsh-mind/shared/config/options'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { storagePath } from '@dsh-mind/shared/storage/paths'
import { bootHost, type Host } from '@dsh-mind/testkit/host'
import type { Reply } from '@dsh-mind/testkit/model'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { apply, Config, type Options } from '../../packages/yogacara/src/index.ts'
import { createAlaya } from '../../packages/yogacara/src/store/alaya.ts'
import { type Measure, median, percent, times } from '../kit/report.ts'
import { type Meter, metered } from './metered.ts'
import { CALM, FILES, STEPS, TROUBLED } from './scenarios.ts'

const ROUNDS = 7
const WARM_UP_ROUNDS = 2
const TARGET_SHARE = 0.02
const TARGET_GROWTH = 1.5

/** A store that is full, so that saves also evict. One seed in ten has a lesson. */
function fill(world: World, seeds: number): Options {
  const options = parseOptions(Config, { maxSeeds: seeds, domain: `of_${seeds}` })
  const file = storagePath('yogacara', `${options.domain}.sqlite`)
  const report = { info: console.error, notice: console.error, resolve() {} }
  const alaya = createAlaya({ ...options, file, legacyFile: '', report })
  alaya.change(() => {
    for (let n = 0; n < seeds; n++) {
      const lesson = n % 10 === 0 ? { text: `Regenerate old${n}.js first`, author: 'agent' as const } : undefined
      alaya.imprintNow(world.project, {
        situation: `read:lib/old${n}.js`,
        valence: 0,
        force: 0.1,
        at: Date.now() - n,
        lesson,
      })
    }
  })
  alaya.close()
  return options
}

async function playTurn(host: Host, replies: Reply[]): Promise<void> {
  const session = await host.open()
  await session.say('Work on it', replies)
  await session.close()
}

async function bareStepMs(host: Host, replies: Reply[]): Promise<number> {
  const before = process.cpuUsage()
  await playTurn(host, replies)
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000 / STEPS
}

/** Everything that the plugin does in a turn, its save included, for each tool result. */
async function pluginMs(host: Host, replies: Reply[], options: Options): Promise<number> {
  const meter: Meter = { ms: 0 }
  const fiber = await host.ctx.plugin({
    name: 'yogacara',
    apply: (ctx: HostContext) => apply(metered(ctx, meter), options),
  })
  // Opening the store is a cost of the first turn in a process, and not of a result.
  await playTurn(host, CALM.slice(0, 1))
  meter.ms = 0
  await playTurn(host, replies)
  await fiber.dispose()
  return meter.ms / STEPS
}

export async function cpuCost(): Promise<Measure[]> {
  const world = await createWorld(FILES)
  try {
    const host = await bootHost(world)
    const [usual, tenfold] = [fill(world, 2000), fill(world, 20_000)]
    const measures: Measure[] = []
    for (const [kind, replies, rounds] of [
      ['calm', CALM, ROUNDS],
      ['troubled', TROUBLED, 3],
    ] as const) {
      const samples: number[][] = []
      for (let round = kind === 'calm' ? -WARM_UP_ROUNDS : 0; round < rounds; round++) {
        const sample = [
          await bareStepMs(host, replies),
          await pluginMs(host, replies, usual),
          await pluginMs(host, replies, tenfold),
        ]
        if (round >= 0) samples.push(sample)
        world.model.requests.length = 0
      }
      const [step = 0, small = 0, large = 0] = [0, 1, 2].map(column =>
        median(samples.map(sample => sample[column] ?? 0)),
      )
      measures.push(
        {
          name: `CPU per result at 2,000 seeds, as a share of a bare step, ${kind}`,
          value: `${percent(small / step)} (${small.toFixed(3)} of ${step.toFixed(1)} ms)`,
          target: percent(TARGET_SHARE, 0),
          met: small / step <= TARGET_SHARE,
        },
        {
          name: `The same at 20,000 seeds, against 2,000, ${kind}`,
          value: times(large / small),
          target: times(TARGET_GROWTH, 1),
          met: large / small <= TARGET_GROWTH,
        },
      )
    }
    return measures
  } finally {
    await world.close()
  }
}
