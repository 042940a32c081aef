import { type Measure, median, percent, times } from '../kit/report.ts'
import { profile, type Spent } from './profile.ts'
import { PROMPT, type Size, STEPS, TEN_TIMES, TURNS, USUAL, withHost } from './workload.ts'

const WARM_UP_TURNS = 3
const MEASURED_TURNS = 7

/** The median cost of each kind of turn, while the size's other sessions stay open. */
const costsAt = (size?: Size): Promise<Spent[]> =>
  withHost(size, async (host, world) => {
    for (let n = 0; n < (size ?? USUAL).sessions; n++) await (await host.open()).say(`Hello from ${n}`)
    const costs: Spent[] = []
    for (const replies of Object.values(TURNS)) {
      const turns: Spent[] = []
      for (let n = 0; n < WARM_UP_TURNS + MEASURED_TURNS; n++) {
        const session = await host.open()
        turns.push(await profile(() => session.say(PROMPT, replies)))
        if (world.model.requests.splice(0).length <= STEPS) throw new Error('the turn ended early')
        await session.close()
      }
      const measured = turns.slice(WARM_UP_TURNS)
      costs.push({ plugins: median(measured.map(turn => turn.plugins)), host: median(measured.map(turn => turn.host)) })
    }
    return costs
  })

export async function measureHandlers(): Promise<Measure[]> {
  const [usual, bare, large] = [await costsAt(USUAL), await costsAt(), await costsAt(TEN_TIMES)]
  return Object.keys(TURNS).flatMap((name, n) => {
    const [ours = 0, hosts = 0, atScale = 0] = [usual[n]?.plugins, bare[n]?.host, large[n]?.plugins]
    return [
      {
        name: `Handlers' share of a bare turn: ${name}`,
        value: `${percent(ours / hosts)} (${ours.toFixed(1)} of ${hosts.toFixed(0)} ms)`,
        target: '5%',
        met: ours / hosts <= 0.05,
      },
      {
        name: `The same at ten times the size, over that`,
        value: times(atScale / ours),
        target: '2x',
        met: atScale / ours <= 2,
      },
    ]
  })
}
