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

/** Seven turns are 210 results. */
const REPEATS = 7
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

function cpuMsSince(before: NodeJS.CpuUsage): number {
  const { user, system } = process.cpuUsage(before)
  return (user + system) / 1000
}

async function bareStepMs(host: Host, replies: Reply[]): Promise<number> {
  const before = process.cpuUsage()
  await playTurn(host, replies)
  return cpuMsSince(before) / STEPS
}

/** Milliseconds for each tool result, counting all that the plugin does in a turn, its save included. */
interface Cost {
  inTurn: number
  backToBack: number
}

async function pluginCost(host: Host, replies: Reply[], options: Options): Promise<Cost> {
  const meter: Meter = { ms: 0, calls: [] }
  const plugin = { name: 'yogacara', apply: (ctx: HostContext) => apply(metered(ctx, meter), options) }
  const fiber = await host.ctx.plugin(plugin)
  // Opening the store is a cost of the first turn in a process, and not of a result.
  await playTurn(host, CALM.slice(0, 1))
  Object.assign(meter, { ms: 0, calls: [] })
  await playTurn(host, replies)

  const before = process.cpuUsage()
  for (let repeat = 0; repeat < REPEATS; repeat++) for (const call of meter.calls) call()
  const backToBack = cpuMsSince(before) / REPEATS / STEPS
  await fiber.dispose()
  return { inTurn: meter.ms / STEPS, backToBack }
}

interface Round {
  step: number
  usual: Cost
  tenfold: Cost
}

function summarise(kind: string, rounds: Round[]): Measure[] {
  const step = median(rounds.map(round => round.step))
  const ms = (size: 'usual' | 'tenfold', way: keyof Cost): number => median(rounds.map(round => round[size][way]))
  const share = (cost: number): string => `${percent(cost / step)} (${cost.toFixed(2)} of ${step.toFixed(1)} ms)`
  const [looped, inTurn] = [ms('usual', 'backToBack'), ms('usual', 'inTurn')]
  const growth = Math.max(ms('tenfold', 'backToBack') / looped, ms('tenfold', 'inTurn') / inTurn)
  return [
    {
      name: `${kind}: CPU per result at 2,000 seeds, inside a running turn, as a share of a bare step`,
      value: share(inTurn),
      target: percent(TARGET_SHARE, 0),
      met: inTurn / step <= TARGET_SHARE,
    },
    { name: `${kind}: the same calls back to back`, value: share(looped) },
    {
      name: `${kind}: at 20,000 seeds against 2,000, the worse of the two ways`,
      value: times(growth),
      target: times(TARGET_GROWTH, 1),
      met: growth <= TARGET_GROWTH,
    },
  ]
}

export async function cpuCost(): Promise<Measure[]> {
  const world = await createWorld(FILES)
  try {
    const host = await bootHost(world)
    const [usual, tenfold] = [fill(world, 2000), fill(world, 20_000)]

    async function playRounds(replies: Reply[], count: number): Promise<Round[]> {
      const rounds: Round[] = []
      while (rounds.length < count) {
        rounds.push({
          step: await bareStepMs(host, replies),
          usual: await pluginCost(host, replies, usual),
          tenfold: await pluginCost(host, replies, tenfold),
        })
        world.model.requests.length = 0
      }
      return rounds
    }

    // The first round only warms the host and the plugin.
    const calm = (await playRounds(CALM, 6)).slice(1)
    return [...summarise('Calm', calm), ...summarise('Troubled', await playRounds(TROUBLED, 3))]
  } finally {
    await world.close()
  }
}
