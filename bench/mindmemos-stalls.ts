// How long the memory plugin's large jobs keep dsh from running. See docs/benchmarks/mindmemos.md.
import fs from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { bootHost, pluginRow, type Session } from '@dsh-mind/testkit/host'
import { tool } from '@dsh-mind/testkit/model'
import { createWorld, type World } from '@dsh-mind/testkit/world'
import { ensureBuilt } from '../tools/pack.ts'
import { type Measure, median, report, times } from './kit/report.ts'
import { writeLargeFile } from './mindmemos/large-file.ts'

const MEGABYTES = Number(process.env.STALL_MB ?? 500)
const LOWERED_MB = Math.round(MEGABYTES / 5)
const STEPS = 30
const TARGET_STEPS = 10

async function bareStepMs(world: World): Promise<number> {
  const host = await bootHost(world)
  const replies = Array.from({ length: STEPS }, (_, n) => tool('read', { file_path: 'a.txt', limit: n + 1 }))
  const turns: number[] = []
  for (let n = 0; n < 7; n++) {
    const session = await host.open()
    const start = performance.now()
    await session.say('Read it.', replies)
    turns.push((performance.now() - start) / (STEPS + 1))
  }
  await host.stop()
  return median(turns.slice(2))
}

/** The longest time for which a 1 ms timer could not fire. */
async function longestStall(job: () => Promise<unknown>): Promise<number> {
  let [last, longest] = [performance.now(), 0]
  const timer = setInterval(() => {
    longest = Math.max(longest, performance.now() - last)
    last = performance.now()
  }, 1)
  await job()
  await sleep(5)
  clearInterval(timer)
  return longest
}

async function run(session: Session, line: string, expected: RegExp): Promise<void> {
  const { text } = await session.command(`/mindmemos ${line}`)
  if (!expected.test(text)) throw new Error(`${line}: ${text.slice(0, 300)}`)
}

/** Plays a turn twice a second for as long as `job` runs, since a turn must not wait for it either. */
async function withTurns(session: Session, job: Promise<unknown>): Promise<void> {
  const done = job.then(() => true)
  while (!(await Promise.race([done, sleep(500, false)]))) await session.say('Thanks, go on.')
}

await ensureBuilt('mindmemos')
const world = await createWorld({ 'a.txt': 'a line\n'.repeat(40) })
try {
  const file = path.join(world.home, 'storages/mindmemos/memory.db')
  const stepMs = await bareStepMs(world)
  const measures: Measure[] = [{ name: 'A bare step of the host', value: `${stepMs.toFixed(0)} ms` }]
  async function measure(name: string, job: () => Promise<unknown>): Promise<void> {
    const start = performance.now()
    const stallMs = await longestStall(job)
    const value = `${times(stallMs / stepMs, 1)} (${stallMs.toFixed(0)} ms, in a job of ${((performance.now() - start) / 1000).toFixed(1)} s)`
    measures.push({ name, value, target: `${TARGET_STEPS}x`, met: stallMs < TARGET_STEPS * stepMs })
  }
  const boot = (maxStoreMb: number) =>
    bootHost(world, [pluginRow('mindmemos', { backend: 'local', maxStoreMb }, 'build')])

  const host = await boot(2 * MEGABYTES)
  const session = await host.open()
  // Written after the boot, so that the migration is not lost in the host's own start-up.
  writeLargeFile(file, fs.realpathSync(world.project), MEGABYTES)
  const during = (line: string, expected: RegExp) => () => withTurns(session, run(session, line, expected))
  await measure('Migrating from format 1, and `status`', () => run(session, 'status', /^Backend local, \d+ message/))
  await measure('Indexing the old turns', () => withTurns(session, host.ctx.mindmemos.indexed()))
  await measure('`forget` with a mistyped id', during('forget local-999999999', /no memory has the id/))
  await measure('`forget --matching`, listing', during('forget --matching quince street', /^1 message/))
  await measure('`forget` with an id', during('forget local-1', /^Forgot local-1/))
  await measure('`forget --session`', during('forget --session session-3 --yes', /^Forgotten/))
  await measure('`export`', during('export all.jsonl', /^Exported/))
  await host.stop()

  const later = await (await boot(LOWERED_MB)).open()
  async function untilWithinLimit(): Promise<void> {
    const usedMb = async () => Number(/\(([\d.]+) MB of/.exec((await later.command('/mindmemos')).text)?.[1])
    while ((await usedMb()) > LOWERED_MB + 1 || fs.statSync(file).size > 1.25 * LOWERED_MB * 2 ** 20) await sleep(3000)
  }
  await measure(`Lowering \`maxStoreMb\` to ${LOWERED_MB}`, () => withTurns(later, untilWithinLimit()))
  report(`mindmemos: longest stall at ${MEGABYTES} MB, in bare steps`, measures)
} finally {
  await world.close()
}
