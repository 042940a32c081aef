import { setTimeout as sleep } from 'node:timers/promises'
import { type Measure, times } from '../kit/report.ts'
import { PROMPT, type Size, TEN_TIMES, TURNS, withHost } from './workload.ts'

const SHORT_TURN = (TURNS['30 reads'] ?? []).slice(-6)

async function heapBytes(): Promise<number> {
  await sleep(200)
  if (!globalThis.gc) throw new Error('run with --expose-gc')
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

/** The heap after 100 sessions have ended, over the heap before them. A first hundred warms everything up. */
const growthAt = (size?: Size): Promise<number> =>
  withHost(size, async (host, world) => {
    async function hundredSessions(): Promise<number> {
      const sessions = await Promise.all(Array.from({ length: TEN_TIMES.sessions }, () => host.open()))
      for (const session of sessions) await session.say(PROMPT, SHORT_TURN)
      for (const session of sessions.splice(0)) await session.close()
      world.model.requests.length = 0
      return heapBytes()
    }
    const before = await hundredSessions()
    return (await hundredSessions()) / before
  })

export async function measureMemory(): Promise<Measure[]> {
  const [bare, ours] = [await growthAt(), await growthAt(TEN_TIMES)]
  const value = `${times(ours, 3)} (bare host: ${times(bare, 3)})`
  return [
    {
      name: 'Heap after 100 sessions end, over the heap before',
      value,
      target: '1.02x',
      met: ours <= 1.02,
    },
  ]
}
