import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { createAffect, factorLevel, feelingOf, stir } from '../../src/core/affect.ts'
import { restoreMind, saveMind } from '../../src/core/saved/mind.ts'
import { noteReply } from '../../src/core/senses/ear.ts'
import { dormantAt, imprinted, potencyAt } from '../../src/core/lessons/seed.ts'
import { coreSession, DAY, edit, fails, passes, ran, read, repeated, says, turnEnd, user } from '../kit/core-session.ts'

const RUNS = { seed: 51, numRuns: 100 }
const HALF_LIFE = 300_000

const text = fc.string({ unit: 'binary', maxLength: 30 })
const unit = fc.double({ min: 0, max: 1, noNaN: true })
const signed = fc.double({ min: -1, max: 1, noNaN: true })
const event = fc.oneof(
  fc.constantFrom(fails(), passes(), turnEnd, user("No, that's wrong."), says('All tests pass.'), edit('a.py')),
  fc.constant(fails()),
  fc.constantFrom(ran('pytest', 'bash: pytest: command not found', 127), ran('uv run pytest', '1 passed')),
  fc.constantFrom(says('Shall I delete it?'), user('No'), user('Thanks!'), user('It still fails')),
  text.map(words => user(words)),
  text.map(words => says(words)),
  text.map(path => read(path)),
  fc.tuple(text, text, fc.nat(2)).map(call => ran(...call)),
)
const clockJump = fc.oneof(fc.nat(60_000), fc.integer({ min: -400 * DAY, max: 400 * DAY }))
const history = fc.array(fc.tuple(event, clockJump), { maxLength: 40, size: 'max' })

const isWithin = (low: number) => (value: number) => value >= low && value <= 1

test('whatever happens and however the clock jumps, values stay in range and the block is well formed', async () => {
  const property = fc.property(history, steps => {
    const session = coreSession()
    for (const [each, jump] of steps) {
      session.now += jump
      const { feeling, factors, biases, block } = session.play(each)
      const levels = [feeling.intensity, ...Object.values(factors), ...Object.values(biases).map(({ level }) => level)]
      expect(levels.every(isWithin(0)) && isWithin(-1)(feeling.valence)).toBe(true)
      expect(block.isWellFormed() && !block.includes('NaN')).toBe(true)
    }
  })
  await fc.assert(property, RUNS)
})

test('a mind that is saved and restored at every step ends as one that never was', async () => {
  const property = fc.property(history, steps => {
    const [steady, restored] = [coreSession(), coreSession()]
    let lastReply = ''
    for (const [each, jump] of steps) {
      restored.now = steady.now += jump
      steady.play(each)
      restored.play(each)
      if (each.kind === 'assistant') lastReply = each.text || lastReply
      restored.mind = restoreMind(saveMind(restored.mind), restored.deps.settings)
      // As when a session is loaded: the reply comes from the host's history.
      noteReply(restored.mind.dialogue, lastReply)
      // A block with a lesson is not saved, and is written again.
      if (steady.mind.block.hasLesson) restored.mind.block = steady.mind.block
      expect(restored.mind).toEqual(steady.mind)
    }
  })
  await fc.assert(property, { ...RUNS, numRuns: 40 })
})

test('decay does not depend on how time is sliced', async () => {
  const property = fc.property(signed, unit, fc.array(fc.nat(HALF_LIFE)), (valence, force, slices) => {
    const [whole, sliced] = [createAffect(), createAffect()]
    for (const affect of [whole, sliced])
      stir(affect, { gate: 'body', note: '', valence, force, signs: ['failed'] }, 0, HALF_LIFE)
    let now = 0
    for (const slice of slices)
      stir(sliced, { gate: 'mind', note: '', valence: 0, force: 0, signs: [] }, (now += slice), HALF_LIFE)

    expect(feelingOf(sliced, now, HALF_LIFE).valence).toBeCloseTo(feelingOf(whole, now, HALF_LIFE).valence, 9)
    expect(feelingOf(sliced, now, HALF_LIFE).intensity).toBeCloseTo(feelingOf(whole, now, HALF_LIFE).intensity, 9)
    expect(factorLevel(sliced, 'vicikitsa', now + HALF_LIFE, HALF_LIFE)).toBeCloseTo(
      factorLevel(whole, 'vicikitsa', now, HALF_LIFE) / 2,
      9,
    )
  })
  await fc.assert(property, RUNS)
})

const seed = fc
  .array(fc.record({ situation: fc.constant('s'), valence: signed, force: unit, at: fc.nat(3 * HALF_LIFE) }), {
    minLength: 1,
  })
  .map(imprints => imprints.reduce((held, imprint) => imprinted(held, imprint, HALF_LIFE), undefined as any))

test('a seed saturates, halves in a half-life, and keeps its rank as time passes', async () => {
  const property = fc.property(
    seed,
    seed,
    fc.integer({ min: 3 * HALF_LIFE, max: 20 * HALF_LIFE }),
    (one, other, later) => {
      expect(isWithin(0)(one.potency) && isWithin(-1)(one.valence)).toBe(true)
      expect(potencyAt(one, one.lastAt + HALF_LIFE, HALF_LIFE)).toBeCloseTo(one.potency / 2, 9)
      const [weaker, stronger] = [one, other].sort((a, b) => dormantAt(a, HALF_LIFE) - dormantAt(b, HALF_LIFE))
      expect(potencyAt(weaker, later, HALF_LIFE)).toBeLessThanOrEqual(potencyAt(stronger, later, HALF_LIFE) + 1e-12)
    },
  )
  await fc.assert(property, RUNS)
})

test('a mind does not grow with its session', () => {
  const session = coreSession()
  const work = (from: number) =>
    repeated(300, n => [
      user(`Task ${from + n}`),
      read(`f${from + n}.py`),
      edit(`f${from + n}.py`),
      ran(`tool${from + n}`, 'error', 1),
    ])
  session.play(...work(1000))
  const early = saveMind(session.mind).length
  session.play(...work(2000), ...work(3000))
  expect(saveMind(session.mind).length).toBeLessThan(early * 1.1)
})
