import fs from 'node:fs'
import path from 'node:path'
import { install } from '@dsh-mind/testkit/dsh-process'
import { tool } from '@dsh-mind/testkit/model'
import { noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { fix, loop, PROJECT, read, runTests } from '../kit/project.ts'
import { missingFile } from '../kit/real-host.ts'

const MARKUP = '<img src=x onerror=alert(1)> {n}'

describe.skipIf(noBrowser)('yogacara in real dsh web, from its tarball', () => {
  let world, web
  const legacyFile = () => path.join(world.home, 'storages/alaya.json')

  async function restart() {
    await web.stop()
    web = await startWeb(world)
  }

  beforeAll(async () => {
    world = await createWorld(PROJECT)
    await install(world, 'web', ['yogacara'])
    fs.mkdirSync(path.dirname(legacyFile()), { recursive: true })
    fs.writeFileSync(legacyFile(), '{"tables":')
    web = await startWeb(world)
  })
  afterAll(() => world.close())

  test('with no seeds the page says so, and a notice shows on it and on a badge', async () => {
    const app = await openApp(world, web, { language: 'zh', theme: 'dark' })
    await (await app.settings('自我状态')).getByText('还没有种子').waitFor()
    await app.page.keyboard.press('Escape')
    await app.page.getByRole('button', { name: '自我状态需要处理: 1' }).click()
    expect(await app.page.getByRole('dialog').getByRole('alert').innerText()).toContain('alaya.json: it is cut off')
    await app.page.close()
  })

  test('the preset that drops contexts still gets the warning', async () => {
    await (await web.open({ agentPreset: 'minimal' })).say('Find it', missingFile(4))
    expect(world.model.requests.at(-1).text).toContain('⚠ 我见')
  })

  test('a loop appears on the chart and by the composer, and is still there after a restart', async () => {
    world.model.side = { text: 'Sum' }
    const session = await web.open()
    await session.say('Look at the sum', [read()])
    const app = await openApp(world, web)
    const { page } = app
    await app.session('Sum')
    await page.getByRole('tab', { name: 'Self state' }).click()
    await page.getByText('Nothing. A block is sent only').waitFor()
    const mark = page.getByRole('status', { name: /^Warning/ })
    expect([await mark.count(), await page.locator('svg [data-mark]').count()]).toEqual([0, 0])
    expect(await page.locator('.dy-factor').count()).toBe(51)

    await session.say('Fix the sum', [...loop(), tool('self_transform', { affliction: 'atma-drsti' })])
    await page.locator('svg [data-mark=turning]').waitFor()
    expect(await mark.innerText()).toBe('self-view')
    const sent = await page.locator('pre', { hasText: 'last turning' }).innerText()
    expect(world.model.requests.at(-1).text).toContain(sent)

    const evidence = page.getByRole('status').filter({ hasText: /^Step/ })
    await page.locator('svg [data-mark=warning] path').click()
    expect(await evidence.innerText()).toMatch(/Step 7[^]*failed the same way 3 times/)
    await page.keyboard.press('Home')
    expect(await evidence.innerText()).toMatch(/Step 1\n[^]*No bias/)

    await page.getByRole('button', { name: 'Dismiss' }).click()
    await mark.waitFor({ state: 'detached' })
    await session.say('Try again', [...fix, runTests])
    await page.close()

    const seeds = Array.from({ length: 2000 }, (_, n) => [
      `read:old${n}.js`,
      { lesson: n === 1234 ? MARKUP : `lesson ${n}` },
    ])
    fs.writeFileSync(legacyFile(), JSON.stringify({ tables: { seeds: Object.fromEntries(seeds) } }))
    await restart()
    const reopened = await openApp(world, web)
    await reopened.session('Sum')
    await reopened.page.getByRole('tab', { name: 'Self state' }).click()
    await reopened.page.locator('svg [data-status=honoured]').waitFor()
    expect(await reopened.page.locator('svg [data-mark=warning]').count()).toBe(1)
    expect(reopened.errors).toEqual([])
    await reopened.page.close()
  }, 240_000)

  test('among 2,000 seeds one is found, shown as text, edited and forgotten', async () => {
    const app = await openApp(world, web)
    const dialog = await app.settings('Self state')
    await dialog.getByRole('button', { name: 'Show more' }).waitFor()
    expect(await dialog.locator('.dy-seed').count()).toBe(30)

    await dialog.getByRole('searchbox').fill('OLD1234')
    const card = dialog.getByRole('listitem', { name: 'read:old1234.js' })
    await card.getByText(MARKUP).waitFor()
    await card.getByRole('button', { name: 'Edit the lesson' }).click()
    await card.getByRole('textbox').fill('x'.repeat(501))
    await card.getByRole('button', { name: 'Save' }).click()
    expect(await card.getByRole('alert').innerText()).toContain('500 characters at most')
    await card.getByRole('textbox').fill('regenerate it <private>at home</private>')
    await card.getByRole('button', { name: 'Save' }).click()
    await card.getByText('Written by you').waitFor()
    await card.getByText('was masked').waitFor()

    await card.getByRole('button', { name: 'Forget' }).click()
    await card.getByRole('button', { name: 'Forget it and its lesson' }).click()
    await dialog.getByText('No seed matches.').waitFor()

    await dialog.getByRole('searchbox').fill('CI=1 sh test.sh')
    await dialog.getByText('it passed after editing sum.js').waitFor()
    await dialog.getByRole('combobox').selectOption(world.project)
    await dialog.getByRole('button', { name: 'Forget all of this project' }).click()
    await dialog.getByText('lessons: 1.').waitFor()
    await dialog.getByText('No seed matches.').waitFor()
    await dialog.getByRole('button', { name: 'Undo' }).click()
    await dialog.getByText('it passed after editing sum.js').waitFor()
    expect(await web.call('forget', { project: 1 }, '/dsh-mind-yogacara')).toEqual({
      problem: expect.stringContaining('project'),
    })
    expect(app.errors).toEqual([])
  })
})
