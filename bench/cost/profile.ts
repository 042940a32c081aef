import type { Profiler } from 'node:inspector'
import { Session } from 'node:inspector/promises'

const SAMPLE_MICROSECONDS = 200
const PLUGIN_FILE = /\/packages\/\w+\/dist\//
const MODEL_FILE = /\/testkit\/model\.ts$/

/** Milliseconds of the main thread. */
export interface Spent {
  /** With a plugin's code anywhere on the stack, so SQLite, zod and waits for the disk count too. */
  plugins: number
  /** Everything else but idling and the scripted model. */
  host: number
}

function attribute({ nodes, samples = [], timeDeltas = [] }: Profiler.Profile): Spent {
  const byId = new Map(nodes.map(node => [node.id, node]))
  const owners = new Map<number, keyof Spent | 'nobody'>()

  function visit(id: number, inherited: keyof Spent | 'nobody'): void {
    const { callFrame, children = [] } = byId.get(id) as Profiler.ProfileNode
    let owner = inherited
    if (PLUGIN_FILE.test(callFrame.url)) owner = 'plugins'
    // A waterfall listener calls the host's remaining listeners, which would run without us too.
    else if (callFrame.functionName === 'next' && callFrame.url.includes('@deepseek-ai')) owner = 'host'
    else if (
      MODEL_FILE.test(callFrame.url) ||
      callFrame.functionName === '(idle)' ||
      callFrame.url.startsWith('node:inspector')
    )
      owner = 'nobody'
    owners.set(id, owner)
    for (const child of children) visit(child, owner)
  }
  visit(nodes[0]?.id ?? 1, 'host')

  const spent = { plugins: 0, host: 0, nobody: 0 }
  // The first interval is the profiler's own start.
  samples.slice(1).forEach((id, index) => (spent[owners.get(id) ?? 'host'] += (timeDeltas[index + 1] ?? 0) / 1000))
  return spent
}

/** Samples the stack while `work` runs. Unlike a timer around each hook, this also sees background work. */
export async function profile(work: () => Promise<unknown>): Promise<Spent> {
  const session = new Session()
  session.connect()
  await session.post('Profiler.enable')
  await session.post('Profiler.setSamplingInterval', { interval: SAMPLE_MICROSECONDS })
  await session.post('Profiler.start')
  await work()
  const result = await session.post('Profiler.stop')
  session.disconnect()
  return attribute(result.profile)
}
