// Sends its parent the heap's size after each of two hundreds of sessions, in a bare host or one with the plugins.
import { setTimeout as sleep } from 'node:timers/promises'
import { sendMessage } from 'execa'
import { PROMPT, TEN_TIMES, TURNS, withHost } from './workload.ts'

const SHORT_TURN = (TURNS['30 reads'] ?? []).slice(-6)

async function heapBytes(): Promise<number> {
  await sleep(200)
  if (!globalThis.gc) throw new Error('run with --expose-gc')
  globalThis.gc()
  return process.memoryUsage().heapUsed
}

await withHost(process.argv[2] === 'bare' ? undefined : TEN_TIMES, async (host, world) => {
  async function hundredSessions(): Promise<number> {
    const sessions = await Promise.all(Array.from({ length: TEN_TIMES.sessions }, () => host.open()))
    for (const session of sessions) await session.say(PROMPT, SHORT_TURN)
    for (const session of sessions.splice(0)) await session.close()
    world.model.requests.length = 0
    return heapBytes()
  }
  await sendMessage(await hundredSessions())
  await sendMessage(await hundredSessions())
})
