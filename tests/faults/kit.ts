import fs from 'node:fs'
import path from 'node:path'
import { writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { bootHost, PLUGINS } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { ensureBuilt } from '../../tools/pack.ts'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect } from 'vitest'
import { allRows, pluginLines, verdict } from '../kit/work.ts'

export const isSoak = Boolean(process.env.DSH_MIND_SOAK)

const STORES = {
  yogacara: 'yogacara/alaya.sqlite',
  habit: 'habit/store.json',
  'mindmemos-memory': 'mindmemos/memory.db',
}

export const storesOf = world =>
  Object.entries(STORES).map(([name, file]) => ({ name, file: path.join(world.home, 'storages', file) }))

/** Letters only and far apart, so that no plugin takes two of them for the same thing. */
const codeword = (n: number) => (2_654_435_761 * (n + 7)).toString(26).replace(/\d/g, digit => 'qrstuvwxyz'[digit])

const ruleOf = (word: string) => `Prefer ${word}a ${word}b ${word}c.`

/** A home where all three plugins run, and a judge that turns each codeword into a habit. */
export async function faultWorld() {
  const world = await testWorld()
  await Promise.all(PLUGINS.map(ensureBuilt))
  writeHomePatch(world, [
    { insert: allRows('build') },
    { id: 'habit', config: { maxCallsPerDay: 1000 } },
    { id: 'session-title-llm', disabled: true },
  ])
  world.model.side = ({ text }) => {
    const habits = [...text.matchAll(/always prefer (\w+)/g)].flatMap(
      ([, word]) => JSON.parse(verdict(ruleOf(word)).text).habits,
    )
    return { text: JSON.stringify({ habits }) }
  }
  return world
}

/** A turn that makes each plugin store something that holds its own codeword. */
export function storingTurn(world, n: number) {
  const word = codeword(n)
  const prompt = `From now on, always prefer ${word}.`
  const note = tool('self_appraise', { gate: 'body', situation: word, outcome: 'adverse', note: `mind ${word}` })
  const replies = [bash('false'), note, { text: `Finished ${word}.` }]
  world.model.script(prompt, replies)
  return { word, prompt, replies, answer: `Finished ${word}.` }
}

export interface Acknowledged {
  lessons: string[]
  habits: string[]
  memories: string[]
}

export const nothingYet = (): Acknowledged => ({ lessons: [], habits: [], memories: [] })

/** Adds what a run said it had kept: to the model in a tool result, or to the user on stderr. */
export function noteAcknowledged(kept: Acknowledged, world, word: string, stderr: string) {
  const isNoteResult = ({ body: { messages }, raw }) =>
    raw.includes(`mind ${word}`) && messages.findLast(({ role }) => role === 'tool').content.startsWith('Recorded')
  if (world.model.requests.some(isNoteResult)) kept.lessons.push(word)
  if (/\] stored \d+ message/.test(stderr)) kept.memories.push(word)
  for (const line of pluginLines(stderr)) kept.habits.push(...(line.match(/Prefer \w+ \w+ \w+\./g) ?? []))
}

/** Boots a new dsh on the home and finds all of it there. */
export async function expectKept(world, kept: Acknowledged) {
  const host = await bootHost(world, allRows('build'))
  expect(host.ctx.citta.seeds().map(seed => seed.lesson)).toEqual(
    expect.arrayContaining(kept.lessons.map(word => `mind ${word}`)),
  )
  expect(host.ctx.habit.snapshot().map(({ habit }) => habit)).toEqual(expect.arrayContaining(kept.habits))
  for (const word of kept.memories) expect(JSON.stringify(await host.ctx.mindmemos.search(word))).toContain(word)
  await host.stop()
}

export const setAsideFiles = world =>
  fs.globSync('storages/**/*.damaged-*', { cwd: world.home }).filter(file => !/-(?:wal|shm)$/.test(file))

/** Everything but the routine lines of a storing turn. */
export const faultLines = (stderr: string, name: string) =>
  pluginLines(stderr).filter(
    line => line.startsWith(`[${name}]`) && !/\] (?:stored \d|recall |a candidate waits|\d+ candidates)/.test(line),
  )
