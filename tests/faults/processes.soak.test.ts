import { setTimeout as sleep } from 'node:timers/promises'
import { headless, headlessAtOnce } from '@dsh-mind/testkit/dsh-process'
import * as fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { pluginLines } from '../kit/work.ts'
import { expectKept, faultWorld, isSoak, noteAcknowledged, nothingYet, setAsideFiles, storingTurn } from './kit.ts'

test('kill -9 at random moments loses nothing that was acknowledged', async () => {
  const world = await faultWorld()
  const kept = nothingYet()
  // A run has four model calls, the judge's included; the kill comes a moment after one of them.
  const moments = await fc.sample(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(60)), {
    seed: 7,
    numRuns: isSoak ? 100 : 6,
    unbiased: true,
  })
  const calls = () => world.model.requests.length + world.model.sideRequests.length
  let killed = 0

  for (const [n, [call, delayMs]] of moments.entries()) {
    const { word, prompt } = storingTurn(world, n)
    const target = calls() + call
    const run = headless(world, prompt)
    await vi.waitUntil(() => calls() >= target, { timeout: 60_000, interval: 2 })
    await sleep(delayMs)
    run.kill('SIGKILL')
    const { stderr, signal } = await run
    if (signal) killed++
    noteAcknowledged(kept, world, word, stderr)
    expect(pluginLines(stderr).filter(line => /failed|damaged|locked/.test(line))).toEqual([])
  }

  expect(kept.lessons, 'killed runs got far enough to acknowledge something').not.toEqual([])
  const last = storingTurn(world, moments.length)
  const { stdout, stderr } = await headless(world, last.prompt)
  noteAcknowledged(kept, world, last.word, stderr)
  expect(stdout).toBe(last.answer)
  expect(killed).toBeGreaterThan(0)
  expect([kept.lessons.at(-1), kept.memories.at(-1)]).toEqual([last.word, last.word])
  expect(kept.habits).not.toEqual([])
  expect(setAsideFiles(world)).toEqual([])
  await expectKept(world, kept)
})

test('four dsh processes share one home, from its first start', async () => {
  const world = await faultWorld()
  // dsh's own first start writes its profile, which is not ours to race on.
  await headless(world, '--help')
  const kept = nothingYet()
  const rounds = isSoak ? 15 : 1

  for (let round = 0; round < rounds; round++) {
    const turns = [0, 1, 2, 3].map(n => storingTurn(world, 4 * round + n))
    const runs = await headlessAtOnce(
      world,
      turns.map(({ prompt }) => prompt),
    )
    runs.forEach(({ stdout, stderr }, n) => {
      expect(stdout, stderr).toBe(turns[n].answer)
      expect(pluginLines(stderr).filter(line => /failed|damaged|locked/.test(line))).toEqual([])
      noteAcknowledged(kept, world, turns[n].word, stderr)
    })
  }

  expect([kept.lessons.length, kept.memories.length]).toEqual([4 * rounds, 4 * rounds])
  for (const word of kept.memories) {
    const judged = world.model.sideRequests.filter(({ text }) => text.includes(`always prefer ${word}.`))
    expect(judged, `the rule about ${word} is judged once`).toHaveLength(1)
  }
  await expectKept(world, { ...kept, habits: kept.memories.map(word => `Prefer ${word}a ${word}b ${word}c.`) })
})
