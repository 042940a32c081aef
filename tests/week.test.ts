// One user's week in the real dsh with all three plugins, judged by what the model is sent.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { bootHost } from '@dsh-mind/testkit/host'
import { bash, tool } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { expect, onTestFinished, test, vi } from 'vitest'
import { allRows, FAILING_PROJECT, pluginLines, STUCK } from './kit/work.ts'

const OLD_RULE = 'Always use pnpm for packages, never npx.'
const NEW_RULE = 'Use bun for packages.'
const CHANGE_OF_MIND = 'We switched to bun for packages, pnpm is gone.'
const QUESTION = 'Which tool do we use for packages, pnpm or something else?'

const isContext = ({ content }) => /standing rules|<self_state>/.test(content ?? '')

/** The lines that the plugins added. dsh sends all contexts again when one changes, and says that only the last counts. */
function addedLines({ body: { messages } }) {
  const banners = messages.filter(({ content }) => content?.startsWith('<relevant-memories'))
  return [messages.findLast(isContext), ...banners]
    .flatMap(message => message?.content.split('\n') ?? [])
    .filter(line => /^(?:- |⚠)/.test(line))
    .map(line => line.replace(/^- (?:\[[^\]]*\] )?/, ''))
}

test('a week of corrections, a change of mind, a worktree, a loop and "where were we?"', async () => {
  const world = await testWorld(FAILING_PROJECT)
  const git = (...args) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: world.project,
      stdio: 'ignore',
    })
  git('add', '.')
  git('commit', '-m', 'First')
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true })
  onTestFinished(() => void vi.useRealTimers())

  let host
  async function morning(day: number) {
    await host?.stop()
    vi.setSystemTime(new Date(2026, 10, 1 + day, 9))
    host = await bootHost(world, allRows())
  }
  async function turn(prompt, replies = [], cwd = world.project) {
    const session = await host.open({ cwd })
    const requests = await session.say(prompt, replies)
    await session.flush()
    return { session, first: addedLines(requests[0]).join('\n'), whole: requests[0].text, last: requests.at(-1).text }
  }
  const judgeSays = verdict => (world.model.side = { text: JSON.stringify(verdict) })
  const proposed = (habit, more) => ({ habit, confidence: 'high', scope: 'project', evidence: [1], ...more })
  async function openGates(session, rule) {
    const { id } = host.ctx.habit.snapshot().find(({ habit }) => habit === rule)
    for (const gate of ['confirm', 'activate'])
      expect((await session.command(`/habit ${gate} ${id}`)).kind).toBe('success')
    return id
  }

  await morning(1)
  await turn('Our staging database listens on port 5433.', [{ text: 'Noted.' }])
  judgeSays({ habits: [proposed(OLD_RULE, { guard: { command: 'npx' } })] })
  const oldId = await openGates((await turn(OLD_RULE, [{ text: 'Understood.' }])).session, OLD_RULE)
  judgeSays({ habits: [] })

  await morning(2)
  const guarded = await turn(QUESTION, [bash('npx --version > ran.txt'), { text: 'See the rule.' }])
  expect(guarded.first.split(OLD_RULE)).toHaveLength(2)
  expect(guarded.last.split(OLD_RULE)).toHaveLength(3)
  expect(fs.existsSync(path.join(world.project, 'ran.txt'))).toBe(false)
  await turn('Correction: the staging database is on port 6543, not 5433.', [{ text: 'Noted.' }])

  await morning(3)
  judgeSays({ habits: [proposed(NEW_RULE)], retires: [oldId.slice(0, 8)] })
  const { session } = await turn(CHANGE_OF_MIND, [{ text: 'Understood.' }])
  expect(host.ctx.habit.snapshot().find(({ id }) => id === oldId)).toMatchObject({
    status: 'active',
    retireProposed: true,
  })
  await session.command(`/habit discard ${oldId}`)
  await openGates(session, NEW_RULE)
  judgeSays({ habits: [] })

  await morning(4)
  git('worktree', 'add', '-b', 'fix-sum', '.agents/worktrees/fix-sum')
  const worktree = path.join(world.project, '.agents/worktrees/fix-sum')
  const port = await turn('Which port does the staging database listen on?', [{ text: 'I will look.' }], worktree)
  expect(port.first).toContain(NEW_RULE)
  expect(/\d{4}\b/.exec(port.first)[0]).toBe('6543')
  const work = [
    tool('write', { file_path: 'sum.js', content: 'export const sum = (a, b) => a + b\n' }),
    ...STUCK.slice(0, -1),
    { text: 'I added sum.js. The test still fails; the next step is to correct its expected value.' },
  ]
  const looping = await turn('Make the sum test pass.', work, worktree)
  expect(looping.whole).not.toContain('⚠')
  expect(looping.last).toMatch(/<self_state>[^]*⚠[^]*node --test/)

  await morning(5)
  const resumed = await turn('Where were we?', [{ text: 'At the sum test.' }])
  for (const part of ['Make the sum test pass.', 'expected value', 'sum.js', 'fix-sum'])
    expect(resumed.whole).toContain(part)
  expect(resumed.whole).not.toMatch(/⚠|AssertionError/)
  const friday = await turn(QUESTION, [bash('npx --version > ran.txt')])
  expect(friday.first).toContain(NEW_RULE)
  expect(friday.last).not.toContain(OLD_RULE)
  expect(fs.existsSync(path.join(world.project, 'ran.txt'))).toBe(true)

  for (const lines of world.model.requests.map(addedLines)) {
    expect(lines).toEqual([...new Set(lines)])
    expect([OLD_RULE, NEW_RULE].filter(rule => lines.join('\n').includes(rule)).length).toBeLessThan(2)
  }
  expect(pluginLines(world.logs.join('\n')).filter(line => line.includes('failed'))).toEqual([])
})
