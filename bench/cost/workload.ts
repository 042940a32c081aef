import fs from 'node:fs'
import path from 'node:path'
import { bootHost, type Host, pluginRow } from '@dsh-mind/testkit/host'
import { bash, type Reply, tool } from '@dsh-mind/testkit/model'
import { createWorld, type World } from '@dsh-mind/testkit/world'

export const STEPS = 30

export interface Size {
  seeds: number
  habits: number
  messages: number
  sessions: number
}

export const USUAL: Size = { seeds: 2000, habits: 50, messages: 10_000, sessions: 10 }
export const TEN_TIMES: Size = { seeds: 20_000, habits: 500, messages: 100_000, sessions: 100 }

const range = (count: number): number[] => Array.from({ length: count }, (_, n) => n)

const sourceFile = (n: number): string =>
  range(40)
    .map(line => `export const value${line} = compute(${n}, 'field-${line}')\n`)
    .join('')

export const PROJECT: Record<string, string> = {
  ...Object.fromEntries(range(STEPS).map(n => [`src/part${n}.js`, sourceFile(n)])),
  'sum.test.js': "require('node:assert').equal(1 + 1, 3)\n",
}

const read = (n: number): Reply => tool('read', { file_path: `src/part${n}.js` })
const ANSWER = { text: 'The parser reads each field once. One test still fails, and I have not found out why.' }

export const TURNS: Record<string, Reply[]> = {
  '30 reads': [...range(STEPS).map(read), ANSWER],
  'reads and a failing test': [...range(STEPS).map(n => (n % 3 === 0 ? read(n) : bash('node --test'))), ANSWER],
}

export const PROMPT = 'Look at how the parser handles the config file, and tell me what the cache test needs.'

const COMMON_WORDS =
  'parser config file cache test server build request token schema query index route deploy branch'.split(' ')

/** Made-up text with a few common words and a long tail of rare ones, the same in every run. */
function sentence(n: number): string {
  let state = n + 1
  const next = (): number => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647
  next()
  const word = (): string => {
    const rank = Math.floor(20_000 ** next())
    return COMMON_WORDS[rank - 10] ?? (rank < 10 ? 'the' : `w${rank.toString(36)}`)
  }
  return range(20).map(word).join(' ')
}

function writeStore(world: World, file: string, content: object): void {
  fs.mkdirSync(path.dirname(path.join(world.home, 'storages', file)), { recursive: true })
  fs.writeFileSync(path.join(world.home, 'storages', file), JSON.stringify(content))
}

/** Boots dsh with all three plugins on stores of this size, filled through their public ways in. */
export async function bootFilled(world: World, size: Size): Promise<Host> {
  const at = Date.now()
  const seeds = range(size.seeds).map(n => {
    const situation = `read:lib/file${n}.js`
    return [
      situation,
      { situation, potency: 0.5, count: 2, valence: 0, gate: 'eye', factors: [], firstAt: at, lastAt: at },
    ]
  })
  writeStore(world, 'alaya.json', {
    unit: { name: 'alaya', version: 0 },
    global: null,
    tables: { seeds: Object.fromEntries(seeds) },
  })
  const habits = range(size.habits).map(n => {
    const habit = `Prefer ${sentence(n).slice(0, 50).trim()}.`
    return {
      id: `h${n}`,
      habit,
      approved: habit,
      status: 'active',
      scope: 'global',
      evidence: [sentence(n + 1)],
      createdAt: at,
    }
  })
  writeStore(world, 'habit/store.json', { formatVersion: 1, habits })

  const rows = [
    pluginRow('yogacara', { maxSeeds: size.seeds }, 'build'),
    pluginRow('habit', {}, 'build'),
    pluginRow('mindmemos', { backend: 'local' }, 'build'),
  ]
  const host = await bootHost(world, rows)
  for (let n = 0; n < size.messages; n += 50) {
    const messages = range(50).map(i => ({
      role: i % 2 ? 'assistant' : 'user',
      content: sentence(n + i),
      timestamp: at - 1000 * (size.messages - n - i),
    }))
    await host.ctx.mindmemos.add(messages, { sessionId: `past-${n}` })
  }
  const [seedCount, habitCount] = [host.ctx.citta.seeds().length, host.ctx.habit.snapshot().length]
  if (seedCount !== size.seeds || habitCount !== size.habits)
    throw new Error(`filled ${seedCount} seeds and ${habitCount} habits`)
  return host
}

/** Runs `use` on a host of its own: a bare one without `size`. */
export async function withHost<T>(size: Size | undefined, use: (host: Host, world: World) => Promise<T>): Promise<T> {
  const world = await createWorld(PROJECT)
  try {
    return await use(await (size ? bootFilled(world, size) : bootHost(world)), world)
  } finally {
    await world.close()
  }
}
