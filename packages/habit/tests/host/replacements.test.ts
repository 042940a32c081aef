import { expect, test } from 'vitest'
import { freshPrompt, play, putInForce, start, verdict } from '../setup.ts'

async function begin(config?: object) {
  const started = await start(config)
  const { world, host, habit, session } = started
  const run = async (line: string) => (await session.command(`/habit ${line}`)).text
  const other = world.addProject('other')
  return {
    ...started,
    run,
    add: async (text: string) => (await run(`add ${text}`)).split(' ')[0],
    rules: async (elsewhere = false) =>
      (await freshPrompt(host, elsewhere ? { cwd: other } : {}))
        .split('says otherwise:')[1]
        ?.match(/^(?:\n- .*)+/)?.[0]
        .split('\n- ')
        .slice(1) ?? [],
    propose: async (text: string, replaces: string) => {
      world.model.side = verdict({ habit: text, replaces })
      await play(session, `From now on, always do this: ${text}`)
      return habit.confirm(habit.snapshot()[0].id).id
    },
  }
}

test('after a chain of replacements the global habit stays overridden, and says so', async () => {
  const { habit, session, run, rules, propose } = await begin()
  const tabs = await putInForce(session, '--global Use tabs')
  const two = await propose('Indent with 2 spaces', tabs)
  habit.activate(two)
  const four = await propose('Indent with 4 spaces', two)
  await run(`edit ${four} Four-space indentation`)
  expect(await run(`activate ${four}`)).toContain(`It replaced ${two}`)
  expect([await rules(), await rules(true)]).toEqual([['Four-space indentation'], ['Use tabs']])
  expect(await run('list')).toMatch(new RegExp(`Use tabs .*OVERRIDDEN in \\S+project by ${four}`))

  expect(await run(`scope ${four} global`)).toMatch(/is confirmed[^]*It replaces: Use tabs \(activating it discards/)
  expect(await rules(true)).toEqual(['Use tabs'])
  await run(`activate ${four}`)
  expect(await rules(true)).toEqual(['Four-space indentation'])
  expect(await run(`restore ${tabs}`)).toMatch(/is confirmed[^]*It replaces: Four-space/)
})

test('a paused opposite, two that wait together and a reworded replacement are all announced', async () => {
  const { habit, session, run, add, rules, propose } = await begin()
  const yes = await putInForce(session, 'Add comments')
  await run(`pause ${yes}`)
  const no = await putInForce(session, 'Never add comments')
  expect(await run(`show ${yes}`)).toContain('It replaces: Never add comments')
  expect(await run(`activate ${yes}`)).toContain(`It replaced ${no}`)

  const pair = [await add('Squash commits'), await add("Don't squash commits")]
  for (const id of pair) await run(`activate ${id}`)
  const jest = await putInForce(session, 'Use jest')
  const rivals = [await propose('Use vitest', jest), await propose('Use mocha', jest)]
  for (const id of rivals) habit.activate(id)
  expect(await rules()).toEqual(['Add comments', "Don't squash commits", 'Use mocha'])

  const reworded = await propose('Use ava', rivals[1])
  expect(await run(`edit ${reworded} Pick the smallest runner`)).toContain(
    `It does not replace ${rivals[1]} "Use mocha"`,
  )
  expect(await run(`activate ${reworded}`)).toContain('both can be in force')
})

test('a duplicate is named, --global goes through the second gate, and a discard is undone with its evidence', async () => {
  const { habit, run, rules, propose } = await begin()
  const id = await propose('Link to https pages', 'none')
  habit.activate(id)
  expect(await run('add always link to https pages.')).toContain('You already have this rule')
  expect(await run('add Link to http pages')).not.toContain('already')
  expect(await run('add --global Link to https pages')).toMatch(new RegExp(`^${id} is confirmed \\(all projects`))
  expect(await rules(true)).toEqual([])
  await run(`activate ${id}`)

  const stored = () => habit.snapshot().find(each => each.id === id)
  await run(`discard ${id}`)
  await run(`restore ${id}`)
  expect(stored()).toMatchObject({ status: 'active', evidenceCount: 1 })
  await run(`discard ${id}`)
  await run('add Link to https pages')
  expect(stored()).toMatchObject({ status: 'confirmed', scope: 'project', evidenceCount: 1 })
})

test('with a full budget an edited or resumed habit keeps its place, and the notice ends with its cause', async () => {
  const { world, session, run, rules } = await begin({ promptBudgetBytes: 256 })
  const [first, second] = ['a', 'b'].map(letter => letter.repeat(100))
  const early = await putInForce(session, first)
  const late = await putInForce(session, second)
  await run(`pause ${early}`)
  expect(await rules()).toEqual([second])
  expect(await run(`activate ${early}`)).toContain(`no longer fits, and is not sent in ${world.project}`)
  await run(`edit ${early} ${first}c`)
  await run(`activate ${early}`)
  expect(await rules()).toEqual([`${first}c`])
  expect(await run('status')).toMatch(new RegExp(`Not sent in ${world.project}.*${late}[^]*Notice: promptBudgetBytes`))
  await run(`discard ${late}`)
  expect(await run('status')).not.toContain('promptBudgetBytes')
})

test('the rule from a message that retires a habit replaces it, though the judge does not say so', async () => {
  const { world, habit, session, run, rules } = await begin()
  const old = await putInForce(session, 'Use pnpm')
  world.model.side = { text: JSON.stringify({ habits: [{ habit: 'Install with yarn' }], retires: [old] }) }
  await play(session, 'We switched to yarn, pnpm is gone')
  const { id } = habit.snapshot()[0]
  expect(await run(`confirm ${id}`)).toContain('It replaces: Use pnpm')
  expect(await rules()).toEqual(['Use pnpm'])
  await run(`activate ${id}`)
  expect(await rules()).toEqual(['Install with yarn'])
})
