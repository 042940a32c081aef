import path from 'node:path'
import type { Readable } from 'node:stream'
import { setTimeout as sleep } from 'node:timers/promises'
import { REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer, type Trouble } from '@dsh-mind/testkit/mindmemos-server'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { execa } from 'execa'
import * as fc from 'fast-check'
import type { Measure } from '../kit/report.ts'

const KILLS = 200
const SIDE_BY_SIDE = 2
const COMMIT_MS = 40
const SEND_MS = 500
const TROUBLES: (Trouble | undefined)[] = [
  undefined,
  undefined,
  undefined,
  'drop',
  { status: 503 },
  { status: 401 },
  { delayMs: 300 },
]

const startVictim = (world: World, prompt = '') =>
  execa(process.execPath, [path.join(import.meta.dirname, 'victim.ts'), REAL_CLI, prompt], {
    env: world.env,
    reject: false,
    timeout: 600_000,
  })

const printed = (stdout: Readable, word: string): Promise<void> =>
  new Promise((resolve, reject) => {
    stdout.on('data', (chunk: Buffer) => chunk.includes(word) && resolve())
    stdout.on('end', () => reject(new Error(`the process ended before it printed "${word}"`)))
  })

export async function measureLosses(): Promise<Measure[]> {
  const world = await createWorld()
  try {
    const server = await startMemoryServer(world)
    // A quarter of the kills fall around the commit, and the rest at some point of the send.
    const moment = fc.record({ afterCommit: fc.constantFrom(false, true, true, true), share: fc.noBias(fc.nat(100)) })
    const plans = await fc.sample(fc.tuple(fc.constantFrom(...TROUBLES), moment), { seed: 5, numRuns: 2 * KILLS })
    const ended: string[] = []
    let started = 0
    let killed = 0

    async function killVictims(): Promise<void> {
      for (let plan = plans.shift(); plan && killed < KILLS; plan = plans.shift()) {
        const [trouble, { afterCommit, share }] = plan
        server.trouble = () => trouble
        const prompt = `turn ${started++}`
        const victim = startVictim(world, prompt)
        await printed(victim.stdout, afterCommit ? 'ended' : 'loaded')
        await sleep(((afterCommit ? SEND_MS : COMMIT_MS) * share) / 100)
        victim.kill('SIGKILL')
        const { stdout, signal } = await victim
        if (signal) killed++
        if (stdout.includes('ended')) ended.push(prompt)
      }
    }
    await Promise.all(Array.from({ length: SIDE_BY_SIDE }, killVictims))
    server.trouble = () => undefined
    await startVictim(world)
    const failedCalls = server.requests.length - server.adds.length

    const arrived = server.adds.map(({ messages }) => messages[0]?.content)
    const lost = ended.filter(prompt => !arrived.includes(prompt)).length
    return [
      {
        name: `Turns lost in ${killed} kills (${ended.length} turns had ended; the server failed ${failedCalls} calls)`,
        value: String(lost),
        target: '0',
        met: lost === 0,
      },
      { name: 'Repeats that the server got', value: String(arrived.length - new Set(arrived).size) },
    ]
  } finally {
    await world.close()
  }
}
