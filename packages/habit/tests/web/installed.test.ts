import fs from 'node:fs'
import path from 'node:path'
import { dsh, install } from '@dsh-mind/testkit/dsh-process'
import { bash } from '@dsh-mind/testkit/model'
import { accessibilityFaults, noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { HEADING, WITHDRAWN } from '../../src/core/in-force.ts'
import { bin, CORRECTIONS, readStore, verdict, writeStore } from '../setup.ts'

const RULE = 'Use pnpm <img src=x onerror=alert(1)> {{here}}'
let world, web

beforeAll(async () => {
  world = await createWorld()
  world.model.side = ({ text }) => (text.includes('Corrections:') ? verdict(RULE) : { text: 'A title' })
  await install(world, 'web', ['habit'])
  web = await startWeb(world)
})
afterAll(() => world.close())

function storeHabits(...habits: object[]) {
  writeStore(world, JSON.stringify({ formatVersion: 1, habits }))
}
const active = (id: string, habit: string) => ({ id, habit, approved: habit, status: 'active' })

async function promptOf(session) {
  await session.say('hello')
  return world.model.requests.at(-1).text
}

test.skipIf(noBrowser)(
  'both gates take one click each, with no workspace, and the model gets what was shown',
  async () => {
    const app = await openApp(world, web)
    const dialog = await app.settings('Habits')
    const button = (name: string) => dialog.getByRole('button', { name, exact: true })
    await dialog.getByText('Nothing waits').waitFor()
    const session = await web.open()
    for (const prompt of ['Install it', ...CORRECTIONS]) await session.say(prompt)
    await dialog.getByText(CORRECTIONS[1]).waitFor()
    await app.page.locator('.dm-badge[title="Habits to review"]').getByText('1').waitFor()
    expect(await button('Activate').count()).toBe(0)

    await button('Confirm').dblclick({ delay: 200 })
    const shown = await dialog.locator('pre').innerText()
    expect(shown).toBe(`${HEADING}\n- ${RULE}`)
    expect(await promptOf(await web.open())).not.toContain(RULE)

    await button('Activate').click()
    await dialog.getByText('The correction has not come back').waitFor()
    expect(await promptOf(await web.open())).toContain(shown)
    expect(readStore(world).habits[0].history).toMatchObject([
      { action: 'confirm', route: 'web' },
      { action: 'activate', route: 'web' },
    ])
    await app.page.locator('.dm-badge').waitFor({ state: 'detached' })

    // By keyboard from here: the focus has followed the card to its new section.
    const press = async (...keys: string[]) => {
      for (const key of keys) await app.page.keyboard.press(key)
    }
    await press('Tab', 'Tab', 'Tab', 'Enter')
    await dialog.getByText('Paused (1)').waitFor()
    await button('Edit').press('Enter')
    await dialog.getByRole('textbox', { name: 'Text of the habit' }).fill('Use bun')
    await press('Tab', 'Enter')
    await dialog.getByText('To review (1)').waitFor()
    await button('Discard').click()
    await dialog.getByText('Discarded (1)').waitFor()
    expect(readStore(world).habits).toMatchObject([{ habit: 'Use bun', status: 'discarded' }])
    expect(app.errors).toEqual([])
  },
)

test.skipIf(noBrowser)(
  'in Chinese, 500 habits are drawn in parts and can be searched, and a store fault is named',
  async () => {
    storeHabits(...Array.from({ length: 500 }, (_, n) => active(`id${n}`, `Rule number ${n}.`)))
    const dialog = await (await openApp(world, web, { language: 'zh' })).settings('习惯')
    await dialog.getByText('生效中（500）').waitFor()
    expect(await dialog.locator('[data-habit]').count()).toBe(30)
    await dialog.getByRole('textbox', { name: '搜索习惯' }).fill('number 499')
    await dialog.getByText('生效中（1）').waitFor()
    await dialog.getByText('未发送').waitFor()

    writeStore(world, '{"formatVersion": 3}')
    await dialog
      .getByText(/from a newer version|更新|较新/)
      .first()
      .waitFor()
  },
)

test.skipIf(noBrowser)('a guard, a retirement, an undo, a duplicate and a retry all work by click', async () => {
  const rule = active('abc', 'Use pnpm')
  const signal = {
    id: 's',
    kind: 'rule',
    text: 'Be brief',
    context: '',
    at: 0,
    sessionId: 's',
    project: '/a',
    scanned: false,
  }
  const habits = [{ ...rule, retireEvidence: 'pnpm is gone' }]
  writeStore(world, JSON.stringify({ formatVersion: 2, habits }))
  const app = await openApp(world, web)
  const dialog = await app.settings('Habits')
  const click = (name: string) => dialog.getByRole('button', { name, exact: true }).click()
  await dialog.getByText('pnpm is gone').waitFor()
  await app.page.locator('.dm-badge[title="Habits to review"]').getByText('1').waitFor()
  await click('Keep')
  await dialog.getByText('In force (1)').waitFor()

  await click('Guard')
  await dialog.getByRole('textbox', { name: /^A program/ }).fill('npx')
  await dialog.getByRole('checkbox').check()
  await click('Save')
  await dialog.getByText('Strict: every matching call').waitFor()
  await click('Activate')
  await dialog.getByText('Calls stopped: 0').waitFor()
  await (await web.open()).say('Check the version', [bash('npx --version')])
  await dialog.getByText('Calls stopped: 1').waitFor()

  await click('Discard')
  await dialog.getByText('Discarded (1)').click()
  await click('Restore')
  await dialog.getByText('In force (1)').waitFor()
  await dialog.getByRole('textbox', { name: /^Add a rule/ }).fill('use pnpm.')
  await click('Add')
  await dialog.getByText('You already have this rule').waitFor()

  writeStore(
    world,
    JSON.stringify({
      formatVersion: 2,
      habits: [],
      signals: [signal],
      judge: { backoff: { failures: 5, failedAt: Date.now() } },
    }),
  )
  await dialog.getByText(/Next try: .* or 32 turns/).waitFor()
  await click('Retry now')
  await dialog.getByText(RULE).waitFor()
  expect(app.errors).toEqual([])
})

test.skipIf(noBrowser)(
  'a rule is added to a project, found by any words, and no draft or saved card is lost',
  async () => {
    const inProject = (id: string, habit: string, project: string) => ({
      ...active(id, habit),
      scope: 'project',
      project,
    })
    storeHabits(
      ...Array.from({ length: 8 }, (_, n) => active(`id${n}`, `Rule number ${n}.`)),
      {
        ...inProject('one', 'Use tabs', '/work/app'),
        evidence: ['The linter wants them'],
        retireEvidence: 'Tabs are gone',
      },
      inProject('two', 'Be brief', '/home/app'),
    )
    const app = await openApp(world, web)
    const dialog = await app.settings('Habits')
    const card = (id: string) => dialog.locator(`[data-habit="${id}"]`)
    const search = dialog.getByRole('textbox', { name: 'Search habits' })
    await dialog.getByRole('textbox', { name: /^Add a rule/ }).fill('Sign commits')
    await dialog
      .getByRole('combobox', { name: 'Where the new rule holds' })
      .selectOption({ label: 'Only in “home/app”' })
    await dialog.getByRole('button', { name: 'Add', exact: true }).click()
    await dialog.getByText('not in force until you click Activate').waitFor()
    expect(readStore(world).habits.at(-1)).toMatchObject({ scope: 'project', project: '/home/app' })

    await card('id0').getByRole('button', { name: 'Edit' }).click()
    const editor = dialog.getByRole('textbox', { name: 'Text of the habit' })
    await editor.fill('A draft')
    await editor.press('Escape')
    await search.fill('linter tabs')
    await expect.poll(() => dialog.locator('[data-habit]').count()).toBe(2)
    await card('one').waitFor()
    await card('id0').getByRole('button', { name: 'Edit' }).click()
    expect(await editor.inputValue()).toBe('A draft')
    await dialog.getByRole('button', { name: 'Save' }).click()
    await card('id0').getByText('not in force until you click Activate').waitFor()
    await card('one').getByRole('button', { name: 'Guard' }).click()
    expect(await accessibilityFaults(app.page)).toEqual([])
    expect(app.errors).toEqual([])
  },
)

test.skipIf(noBrowser)("a note on the app's own thumbs-down is a signal, and the page works on a phone", async () => {
  storeHabits({ id: 'abc', habit: '写测试' })
  const session = await web.open()
  await session.say('hello')
  await web.call('session.rename', { sessionId: session.id, title: 'Thumbs' })
  const app = await openApp(world, web, { language: 'zh' })
  const { page } = app
  await app.session('Thumbs')
  await page.getByRole('button', { name: /有问题/ }).click()
  await page.getByRole('button', { name: '补充说明' }).click()
  await page.getByPlaceholder('这条回答').fill('Trop bavard')
  await page.getByRole('button', { name: '保存' }).click()
  await expect.poll(() => readStore(world).signals, { timeout: 60_000 }).toMatchObject([{ text: 'Trop bavard' }])
  await page.locator('.dm-badge').waitFor()
  expect(await accessibilityFaults(page)).toEqual([])

  const settings = await app.settings('习惯')
  await page.setViewportSize({ width: 390, height: 800 })
  await settings.getByRole('button', { name: '打开', exact: true }).click()
  const dialog = page.getByRole('dialog', { name: '习惯' })
  await dialog.getByRole('button', { name: '确认' }).dblclick()
  await dialog.locator('pre').waitFor()
  expect(readStore(world).habits).toMatchObject([{ status: 'confirmed' }])
  expect(await dialog.evaluate(element => element.scrollWidth - element.clientWidth)).toBe(0)
  expect(await accessibilityFaults(page)).toEqual([])
  await page.close()
})

test('a gate refuses when the habit is no longer what the page showed', async () => {
  storeHabits({ id: 'abc', habit: 'Use tabs', status: 'confirmed' })
  const activate = (seen: object) => web.call('activate', { id: 'abc', ...seen }, '/dsh-mind-habit')
  await bin(world, ['edit', 'abc', 'Use spaces'])
  expect((await activate({ habit: 'Use tabs', scope: 'global' })).problem).toContain('has changed since it was shown')
  expect((await activate({ habit: 'Use spaces', scope: 'global', guard: { command: 'x' } })).problem).toContain(
    'has changed',
  )
  expect((await activate({})).problem).toContain('habit')
  expect(readStore(world).habits[0].status).toBe('confirmed')
})

test('the minimal preset gets the habits once as a message, and hears when they are withdrawn', async () => {
  storeHabits(active('abc', 'Use tabs'))
  const session = await web.open({ agentPreset: 'minimal' })
  await session.say('Look around', [bash('true')])
  expect((await promptOf(session)).split(`${HEADING}\n- Use tabs`)).toHaveLength(2)
  expect(world.model.requests.at(-1).body.tools).toHaveLength(2)
  storeHabits()
  expect(await promptOf(session)).toContain(WITHDRAWN)
})

test("the installed bin works in the caller's project, with the profile's options", async () => {
  const patch = path.join(world.home, 'profiles/web/cordis.patch.yml')
  fs.writeFileSync(patch, '- id: habit\n  config: { signalThreshold: 7 }\n')
  const cwd = path.join(world.addProject('with space', { 'src/a.ts': '' }), 'src')
  const run = await dsh(world, ['plugin', '--profile', 'web', 'exec', 'dsh-habit', 'status'], { cwd })
  expect(run.stderr).toContain(`options from ${patch}; project ${path.dirname(cwd)}`)
  expect(run.stdout).toContain('threshold 7')
})
