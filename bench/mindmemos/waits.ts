import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { bootHost, type Host, pluginRow } from '@dsh-mind/testkit/host'
import { REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { type Measure, quantile, times } from '../kit/report.ts'

const ROUNDS = 25
const PROMPT = 'which port does the staging database use?'
const SEARCH = ['memory', 'search', '--json', '--top-k=5', '--', PROMPT]

async function timeCli(args: string[]): Promise<number> {
  const start = performance.now()
  await promisify(execFile)(REAL_CLI, args)
  return performance.now() - start
}

/** From a prompt to the model's first request, in a new session. The flush keeps the turn's add out of the next timing. */
async function timeTurn(host: Host, flush = true): Promise<number> {
  const session = await host.open()
  const start = performance.now()
  const [request] = await session.say(PROMPT)
  if (flush) await session.flush()
  return (request?.at ?? Number.NaN) - start
}

/** Runs the timings in turn, round after round, so that a busy moment falls on all alike. Noise only adds time. */
async function lowerQuartiles(timings: (() => Promise<number>)[]): Promise<number[]> {
  const samples = timings.map((): number[] => [])
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, timing] of timings.entries()) samples[index]?.push(await timing())
  }
  return samples.map(timed => quantile(timed, 0.25))
}

export async function measureWaits(): Promise<{ measures: Measure[]; cliStartMs: number }> {
  const world = await createWorld()
  const { error } = console
  console.error = () => {}
  try {
    const server = await startMemoryServer(world)
    for (let n = 0; n < 5; n++) server.seed(`Staging database ${n} listens on port ${5430 + n}.`)
    const bare = await bootHost(world)
    const host = await bootHost(world, [pluginRow('mindmemos', { cli: REAL_CLI }, 'build')])
    await timeTurn(bare)
    const first = await timeTurn(host)
    const turns = [() => timeTurn(bare), () => timeTurn(host)]
    const [bareMs = 0, withMs = 0, searchMs = 0, cliStartMs = 0] = await lowerQuartiles([
      ...turns,
      () => timeCli(SEARCH),
      () => timeCli(['config', 'show']),
    ])
    if (server.adds.length !== ROUNDS + 1) throw new Error('not every turn was stored')

    server.trouble = () => 'hang'
    await timeTurn(host, false)
    const [bareAgainMs = 0, outageMs = 0] = await lowerQuartiles([
      () => timeTurn(bare, false),
      () => timeTurn(host, false),
    ])
    const [healthy, outage] = [(withMs - bareMs) / searchMs, (outageMs - bareAgainMs) / cliStartMs]
    const measures = [
      {
        name: 'One bare CLI search; one CLI start (`config show`)',
        value: `${searchMs.toFixed(0)} ms; ${cliStartMs.toFixed(0)} ms`,
      },
      {
        name: 'Wait added before the first model request, over a bare search',
        value: times(healthy),
        target: '1.05x',
        met: healthy <= 1.05,
      },
      { name: "The same for a process's first turn (one sample)", value: times((first - bareMs) / searchMs) },
      {
        name: 'Wait added from the second turn of an outage, over a CLI start',
        value: times(outage, 3),
        target: '0.1x',
        met: outage < 0.1,
      },
    ]
    return { measures, cliStartMs }
  } finally {
    await world.close()
    console.error = error
  }
}
