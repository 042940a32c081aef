// The host keeps a session's whole history, which would hide the plugin's share. So here the plugin runs on bare hooks.
import { parseOptions } from '@dsh-mind/shared/config/options'
import { MAX_OUTPUT_CHARS } from '@dsh-mind/shared/events/tool-outcome'
import type { HostContext } from '@dsh-mind/shared/host/types'
import { createWorld } from '@dsh-mind/testkit/world'
import { apply, Config } from '../../packages/yogacara/src/index.ts'
import { type Measure, median, times } from '../kit/report.ts'

const LONG_SESSION = 10_000
const SESSIONS = 100
const FLAT_KB = 256

interface Driver {
  result(id: string, step: number, output?: string): void
  end(id: string): void
  close(): unknown
}

function startPlugin(cwd: string): Driver {
  const listeners = new Map<string, (...args: any[]) => unknown>()
  let close = (): unknown => undefined
  const ctx: HostContext = {
    on: (name, listener) => listeners.set(name, listener as never),
    effect: open => (close = open()),
    inject() {},
    get() {},
    provide() {},
  }
  apply(ctx, parseOptions(Config))
  const session = (id: string): object => ({ id, header: { cwd } })
  return {
    close: () => close(),
    end: id => void listeners.get('session/disposed')?.(session(id)),
    result(id, step, output = `Error: case ${step.toString(36)} broke`) {
      const calls = [
        { name: 'bash', arguments: { command: `pytest tests/test_${step}.py` } },
        { name: 'read', arguments: { file_path: `src/part${step}.py` } },
        { name: 'edit', arguments: { file_path: `src/part${step}.py`, old_string: 'a', new_string: `b${step}` } },
      ]
      const value = { kind: 'foreground', exitCode: step % 7 === 0 ? 0 : 1 }
      const exec = { ...calls[step % calls.length], callId: `call${step}`, agent: { session: session(id) } }
      listeners.get('tools/result')?.(exec, { isError: false, value, content: [{ type: 'text', text: output }] })
    },
  }
}

function heapKb(): number {
  if (!globalThis.gc) throw new Error('run this with node --expose-gc')
  globalThis.gc()
  globalThis.gc()
  return Math.round(process.memoryUsage().heapUsed / 1024)
}

function play(plugin: Driver, id: string, from: number, to: number): void {
  for (let step = from; step < to; step++) plugin.result(id, step)
}

function resultMs(plugin: Driver, output: string): number {
  const start = performance.now()
  plugin.result('large', 3, output)
  return performance.now() - start
}

function largeOutputRatio(plugin: Driver): number {
  const large = Buffer.alloc(10 * 2 ** 20, 'collected 12 items, running the next of them\n').toString()
  const ends = Buffer.from(large.slice(0, MAX_OUTPUT_CHARS + 1)).toString()
  const pairs = Array.from({ length: 101 }, () => [resultMs(plugin, large), resultMs(plugin, ends)] as const)
  return median(pairs.map(([ms]) => ms)) / median(pairs.map(([, ms]) => ms))
}

export async function growth(): Promise<Measure[]> {
  const world = await createWorld()
  Object.assign(process.env, world.env)
  const plugin = startPlugin(world.project)
  world.onClose(() => plugin.close())
  const flat = (name: string, kb: number): Measure => ({
    name,
    value: `${kb} kB`,
    target: `${FLAT_KB} kB`,
    met: kb <= FLAT_KB,
  })
  try {
    // Compiled code is on the heap too, so it is warmed first.
    play(plugin, 'warm-up', 0, LONG_SESSION)
    play(plugin, 'long', 0, 1000)
    const early = heapKb()
    play(plugin, 'long', 1000, LONG_SESSION)
    const late = heapKb()

    const ids = Array.from({ length: SESSIONS }, (_, n) => `session${n}`)
    for (const id of ids) play(plugin, id, 0, 60)
    const open = heapKb()
    for (const id of ids) plugin.end(id)
    const ended = heapKb()
    const ratio = largeOutputRatio(plugin)
    return [
      flat('Heap growth from step 1,000 to step 10,000 of one session', late - early),
      { name: `Heap held by ${SESSIONS} open sessions of 60 steps`, value: `${open - late} kB` },
      flat('Of that, left when they have ended', ended - late),
      {
        name: 'Time for a 10 MB output, against one as long as its head and tail',
        value: times(ratio),
        target: times(1.2, 1),
        met: ratio <= 1.2,
      },
    ]
  } finally {
    await world.close()
  }
}
