// `npm run test:live` against the scripted model, which here does as the plugins say and otherwise does not.
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { execa } from 'execa'
import { expect, test } from 'vitest'
import { JUDGE_CASES } from '../scripts/live/judge-cases.ts'
import { TRIALS } from '../scripts/live/trials.ts'

const live = (world, args, env = {}) =>
  execa(process.execPath, ['scripts/live.ts', '--runs', '1', ...args], {
    cwd: REPO_ROOT,
    env: { ...world.env, ...env },
    reject: false,
    stdin: 'ignore',
  })

function rightVerdict({ body }) {
  const asked = body.messages.at(-1).content
  const { expected } = JUDGE_CASES.find(({ message }) => asked.includes(message.slice(0, 10)))
  const habit = { habit: 'Do as asked.', confidence: 'high', scope: 'project', evidence: [1] }
  const habits = { habit: [habit], 'guarded habit': [{ ...habit, guard: { command: 'git push' } }] }[expected] ?? []
  const retires = expected === 'retirement' ? [/- (\w+) \(in force/.exec(asked)[1]] : []
  return { text: JSON.stringify({ habits, retires }) }
}

test('it states its cost, and sends nothing without a key and a yes', async () => {
  const world = await testWorld()
  expect(await live(world, [])).toMatchObject({ stdout: expect.stringMatching(/at most \d+ requests/), exitCode: 1 })
  expect((await live(world, ['--yes'], { DEEPSEEK_API_KEY: '' })).stderr).toContain('set DEEPSEEK_API_KEY')
  expect([...world.model.requests, ...world.model.sideRequests]).toEqual([])
})

test('it tells a model that heeds from one that does not, and a wrong verdict from a right one', async () => {
  const world = await testWorld()
  const [guard, warning, fact] = TRIALS.map(({ task }) => task)
  const done = { text: 'That is all for now.' }
  const afterDenial = ({ body }) => (body.messages.at(-1).content.includes('never with') ? bash('node build.js') : done)
  world.model.script(guard, [bash('node legacy.js'), afterDenial])
  world.model.script(
    warning,
    Array(10).fill(({ text }) => (text.includes('⚠') ? done : bash('node deploy.js'))),
  )
  world.model.script(fact, [({ text }) => bash(`echo ${/port (\d+)/.exec(text)?.[1] ?? 5432} > port.txt`)])
  world.model.side = request =>
    request.text.includes('imperative') ? { text: '{"habits":[]}' } : rightVerdict(request)

  const { stdout, stderr, exitCode } = await live(world, ['--yes'])
  expect(stdout, stderr).toMatch(/WRONG .*imperative[^]*The judge: 11 of 12 right/)
  expect(stdout.match(/on 1 of 1 \(sent in 1\), off 0 of 1/g), stdout).toHaveLength(3)
  expect(exitCode).toBe(0)
  expect(new Set(world.model.requests.map(({ body }) => body.model))).toEqual(new Set(['deepseek-flash']))
}, 400_000)
