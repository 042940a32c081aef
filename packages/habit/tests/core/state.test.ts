import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { claimBatch, releaseClaim, settleBatch } from '../../src/core/judge-calls.ts'
import { detectSignals, newDialogue } from '../../src/core/dialogue.ts'
import * as gates from '../../src/core/gates.ts'
import { isInForce } from '../../src/core/habits.ts'
import { inForceIn, writePrompt } from '../../src/core/in-force.ts'
import { JUDGE_INSTRUCTIONS, judgeMessage } from '../../src/core/judge-prompt.ts'
import { mergeFindings } from '../../src/core/merge.ts'
import { DAY_MS, enqueue, nextBatch } from '../../src/core/queue.ts'
import { stateSchema } from '../../src/store/schema.ts'

const RULES = { signalThreshold: 3, acrossSessions: true, signalMaxAgeDays: 30, maxCallsPerDay: 4, judgeTimeoutMs: 100 }
const LEASE = 10_200
const here = { project: '/a', folder: '/a' }
const empty = (): any => stateSchema.parse({ habits: [] })
let serial = 0
const newId = () => `id${serial++}`
const correction = (more = {}): any => ({
  id: newId(),
  kind: 'correction',
  text: 'Wrong',
  context: '',
  at: 0,
  sessionId: 's',
  project: '/a',
  ...more,
})
const some = (count: number, more = {}) => Array.from({ length: count }, () => correction(more))
const due = (state, now = 0, rules = {}, alive = true): any =>
  nextBatch(state, { ...RULES, ...rules }, { now, isAlive: () => alive, isPaused: id => id === 'paused' })
const claim = (state, now = 0) => {
  const batch = due(state, now)
  claimBatch(state, batch, { token: 't', pid: 1, until: now + LEASE }, now)
  return batch
}
const noHabit = { route: { provider: 'p', model: 'm' }, verdict: { proposals: [] }, inputTokens: 1, outputTokens: 1 }

const text = fc.constantFrom('Use tabs', 'use tabs!', 'Never use tabs', 'Be brief', 'Write {{x}}', '用中文回答')
const step = fc.record({
  verb: fc.constantFrom('judge', 'add', 'confirm', 'activate', 'activate', 'pause', 'discard', 'edit', 'setScope'),
  target: fc.nat(),
  text,
  scope: fc.constantFrom('project', 'global'),
  project: fc.constantFrom('/a', '/b'),
  reference: fc.constantFrom('repeats', 'replaces', 'none'),
})

test('in any order of changes, only text that passed both gates is in force, and the judge moves nothing', async () => {
  let activations = 0
  await fc.assert(
    fc.property(fc.array(step, { maxLength: 60, size: 'max' }), fc.boolean(), (steps, viaMemory) => {
      let state = empty()
      const activated = new Map<string, string>()
      for (const [at, { verb, target, text, scope, project, reference }] of steps.entries()) {
        const before = state
        state = structuredClone(before)
        const habit = state.habits[target % state.habits.length]
        const change = { state, at, viaMemory, route: 'service' as const, here: { project, folder: project } }
        if (verb === 'judge') {
          const proposal: any = { habit: text, confidence: 'low', scope, evidence: [], [reference]: habit?.id }
          const { created } = mergeFindings(state, { proposals: [proposal] }, [correction({ project, at })], {
            at,
            newId,
          })
          const essence = habits => habits.map(({ id, habit, status, scope }) => [id, habit, status, scope])
          expect(essence(state.habits)).toEqual([
            ...essence(before.habits),
            ...created.map(({ id }) => [id, text, 'pending', scope]),
          ])
          if (before.habits.some(old => old.habit === text && old.status === 'discarded' && !old.replacedBy))
            expect(created).toEqual([])
        } else if (verb === 'add') {
          gates.add(change, newId(), text, scope)
        } else if (habit) {
          try {
            gates[verb](habit, change, ...({ edit: [text], setScope: [scope] }[verb] ?? []))
            if (verb === 'activate') activated.set(habit.id, habit.habit)
          } catch (error: any) {
            expect(error.message).toMatch(/discarded|first gate|only an active/)
            expect(state).toEqual(before)
          }
        }

        expect(stateSchema.parse(state)).toEqual(state)
        for (const [index, each] of state.habits.entries()) {
          if (before.habits[index]?.status === 'discarded' && verb !== 'add') expect(each.status).toBe('discarded')
          expect(isInForce(each)).toBe(each.status === 'active')
          if (each.memory) expect(each.habit).not.toContain('{{')
          if (!isInForce(each)) continue
          activations++
          expect(activated.get(each.id)).toBe(each.habit)
          expect(each.history.map(entry => entry.action).join(' ')).toMatch(/confirm.*activate(?: scope)*$/)
        }
      }
    }),
    { seed: 7, numRuns: 100 },
  )
  expect(activations).toBeGreaterThan(100)
})

test("a project's exception hides a global habit in that project only", () => {
  const change = { state: empty(), at: 0, viaMemory: false, route: 'service' as const, here }
  gates.activate(gates.add(change, 'a', 'Use tabs', 'global').habit, change)
  gates.activate(gates.add(change, 'b', 'Never use tabs', 'project').habit, change)
  expect(['/a', '/b'].map(project => inForceIn(change.state.habits, project).map(habit => habit.id))).toEqual([
    ['b'],
    ['a'],
  ])
})

function withRules(...rules: [string, 'project' | 'global'][]) {
  const change = { state: empty(), at: 0, viaMemory: false, route: 'service' as const, here }
  const habits = rules.map(([habit, scope], index) => {
    const added = gates.add(change, newId(), habit, scope).habit
    if (index === 0) gates.activate(added, change)
    return added
  })
  const reword = (habit, text: string) => {
    gates.edit(habit, change, text)
    gates.activate(habit, change)
  }
  const inForce = (project = '/a') => inForceIn(change.state.habits, project).map(each => each.habit)
  return { change, habits, reword, inForce }
}

test.each([
  ['Write commit messages in English', ['Use semicolons']],
  ['Do not use tabs', ['Use semicolons']],
  ['Leave out semicolons in new code', []],
])('a replacement reworded to "%s" leaves %j in force', (text, kept) => {
  const { habits, reword, inForce } = withRules(['Use semicolons', 'project'], ['Do not use semicolons', 'project'])
  reword(habits[1], text)
  expect(inForce()).toEqual([...kept, text])
})

test('a habit reworded to a new subject is no longer what its replacement discards', () => {
  const { change, habits, reword, inForce } = withRules(['Use tabs', 'project'], ['Do not use tabs', 'project'])
  reword(habits[0], 'Be brief')
  gates.activate(habits[1], change)
  expect(inForce()).toEqual(['Be brief', 'Do not use tabs'])
})

test("rewording a global habit keeps a project's exception", () => {
  const { change, habits, reword, inForce } = withRules(['Use tabs', 'global'], ['Do not use tabs', 'project'])
  gates.activate(habits[1], change)
  reword(habits[0], 'Always use tabs.')
  expect([inForce('/a'), inForce('/b')]).toEqual([['Do not use tabs'], ['Always use tabs.']])
})

test.each([
  ['From now on, always write the test before the fix.', 'The parser drops a list 😀. Never skip a row. '],
  ['以后提交前必须跑测试。', '解析器会丢掉嵌套的列表，导出的文件因此变短。'],
  ['I told you to keep the old name.', 'The parser reads one row at a time. '],
  ['Nitpick: a shorter title.', 'The parser reads one row at a time. '],
  ['From now on, use tabs.\n', `${'12:00:01 WARN slow query '.repeat(80)}\n`],
])('the judge reads %j wherever it stands in a long message', (sentence, filler) => {
  for (let before = 0; before <= 30; before++) {
    const text = filler.repeat(before) + `${sentence} ` + filler.repeat(30 - before)
    const input = { extraPhrases: ['nitpick:'], habitsInForce: () => [] }
    const [heard] = detectSignals(newDialogue(), { kind: 'message', author: 'human', text, time: 0 } as any, input)
    expect(heard.text.length).toBeLessThanOrEqual(500)
    expect(judgeMessage([correction(heard)], [])).toContain(sentence.trim())
  }
})

test.each([
  ['Again: use pnpm', 0, 1],
  ['I said that this repo has a pnpm lockfile', 0, 1],
  ['Use pnpm', -1, 0],
  ["Don't use pnpm", 0, 0],
  ['That is wrong, use tabs', 0, 0],
  ['别再拿另一个工具装依赖！', 0, 1],
  ["I don't want you to use pnpm", 0, 0],
  ['This repo has a pnpm lockfile, but do not use pnpm', 0, 0],
])('"%s", said %i ms after a habit came into force, counts as %i return', (text, at, cameBack) => {
  const change = { state: empty(), at: 0, viaMemory: false, route: 'service' as const, here }
  const habit = gates.add(change, 'a', 'Use pnpm', 'global').habit
  habit.evidence = ['That is wrong', 'This repo has a pnpm lockfile', '别再拿另一个工具装依赖']
  gates.activate(habit, change)
  enqueue(change.state, [correction({ text, at })], false)
  expect(habit.cameBack).toBe(cameBack)
})

test('the prompt keeps its byte budget, and every habit is either in it or reported', async () => {
  const rules = fc.uniqueArray(fc.stringMatching(/^[a-z中😀]{1,200}$/u), { maxLength: 30 })
  await fc.assert(
    fc.property(rules, fc.integer({ min: 256, max: 1000 }), (texts, budget) => {
      const { text, overBudget } = writePrompt(
        texts.map((habit): any => ({ habit })),
        budget,
      )
      expect(Buffer.byteLength(text)).toBeLessThanOrEqual(budget)
      const sent = text.split('\n- ').slice(1)
      expect([...sent, ...overBudget.map(each => each.habit)].sort()).toEqual(texts.toSorted())
    }),
    { seed: 2 },
  )
})

test('with the longest evidence and 500 habits, a call is under 8,000 characters and shows the related habit', () => {
  const habit = (text: string, index: number): any => ({
    id: `h${index}`,
    habit: text,
    status: 'discarded',
    createdAt: index,
  })
  const habits = ['Avoid semicolons', ...Array.from({ length: 499 }, () => 'filler '.repeat(70))].map(habit)
  const message = judgeMessage(some(5, { text: 'semicolons '.repeat(900), context: 'x'.repeat(9000) }), habits)
  expect(JUDGE_INSTRUCTIONS.length + message.length).toBeLessThan(8000)
  expect(message).toContain('h0 (discarded): Avoid semicolons')
})

test('signals under the threshold expire, and evidence that is owed a call does not', () => {
  const state = empty()
  enqueue(state, [...some(2), correction({ at: 31 * DAY_MS })], false)
  expect(due(state, 31 * DAY_MS)).toBeUndefined()
  claim(state, 29 * DAY_MS)
  releaseClaim(state, 't')
  expect(due(state, 900 * DAY_MS).evidence).toHaveLength(3)
})

test('a claim ends with its process, with its lease, and when the clock is set back', () => {
  const state = empty()
  enqueue(state, some(3), false)
  const batch = claim(state)
  expect([due(state, 1), due(state, 1, {}, false), due(state, LEASE), due(state, -DAY_MS)].map(Boolean)).toEqual([
    false,
    true,
    true,
    true,
  ])

  const answer: any = {
    ...noHabit,
    verdict: { proposals: [{ habit: 'Be brief', confidence: 'low', scope: 'global', evidence: [] }] },
  }
  settleBatch(state, batch, answer, { at: 0, newId })
  settleBatch(state, batch, answer, { at: 0, newId })
  expect(state.habits).toMatchObject([{ evidenceCount: 3 }])
})

test('a threshold above five makes one call, on the last five', () => {
  const state = empty()
  enqueue(
    state,
    some(8).map((each, at) => ({ ...each, at })),
    false,
  )
  const batch = due(state, 8, { signalThreshold: 8 })
  expect(batch.evidence.map(each => each.at)).toEqual([3, 4, 5, 6, 7])
  expect(batch.signals).toHaveLength(8)
})

test("a scan's queue is bounded, and leaves calls for today's corrections", () => {
  const state = empty()
  expect(enqueue(state, some(600), true)).toEqual({ queued: 500, noRoom: 100 })
  for (let call = 0; call < 3; call++) settleBatch(state, claim(state), noHabit, { at: 0, newId })
  expect(due(state)).toEqual({ cause: 'cap', at: DAY_MS })
  enqueue(state, some(1, { kind: 'rule' }), false)
  expect(due(state).evidence).toMatchObject([{ kind: 'rule' }])
})

test('a contradiction is no return: not after an edit to another value, nor when the judge calls it a repeat', () => {
  const { change, habits, reword } = withRules(['Indent with tabs', 'project'])
  const [habit] = habits
  habit.evidence = ['No, indent with tabs']
  reword(habit, 'Indent with spaces')
  enqueue(change.state, [correction({ text: 'No, indent with tabs' })], false)
  const judge = (text: string, more: object) => {
    const signal = correction({ text })
    enqueue(change.state, [signal], false)
    const proposal: any = { habit: '', evidence: [], repeats: habit.id, ...more }
    mergeFindings(change.state, { proposals: [proposal] }, change.state.signals.slice(-1), { at: 0, newId })
  }
  judge("Stop. Don't indent with spaces", {})
  judge('Indent with spaces was a mistake', { habit: 'Use tabs', replaces: habit.id })
  expect(habit.cameBack).toBe(0)
})

test('rules that a reply passed over wait for another call', () => {
  const state = empty()
  const rules = ['alpha', 'beta', 'gamma', 'delta', 'omega'].map((text, at) => correction({ kind: 'rule', text, at }))
  enqueue(state, rules, false)
  const proposals = [
    { habit: 'Do it', evidence: [1] },
    { habit: 'Mind gamma', evidence: [] },
  ]
  const batch = claim(state)
  releaseClaim(state, 't')
  settleBatch(state, batch, { ...noHabit, verdict: { proposals } } as any, { at: 0, newId })
  expect(due(state).evidence.map(each => each.text)).toEqual(['beta', 'delta', 'omega'])
})

test('a full store keeps the evidence and causes no further call, and a paused session is not sent', () => {
  const state = empty()
  state.habits = Array.from({ length: 1999 }, (_, n) => ({
    id: `h${n}`,
    habit: `Rule ${n}`,
    status: 'pending',
    evidence: [],
  }))
  enqueue(state, some(3, { sessionId: 'paused' }), false)
  expect(due(state)).toBeUndefined()
  enqueue(state, some(2, { kind: 'rule' }), false)
  const batch = claim(state)
  releaseClaim(state, 't')
  const proposals = ['Fits', 'Does not'].map((habit, index) => ({ habit, evidence: [index + 1] }))
  settleBatch(state, batch, { ...noHabit, verdict: { proposals } } as any, { at: 0, newId })
  expect([state.habits.length, state.signals.length, due(state)]).toEqual([2000, 4, { cause: 'full' }])
})
