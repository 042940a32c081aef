import fs from 'node:fs'
import path from 'node:path'
import { install } from '@dsh-mind/testkit/dsh-process'
import { accessibilityFaults, noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { fix, loop, PROJECT, runTests } from '../kit/project.ts'
import { missingFile } from '../kit/real-host.ts'

const MARKUP = '<img src=x onerror=alert(1)> {n}'

describe.skipIf(noBrowser)('the seeds page in real dsh web, from its tarball', () => {
  let world, web
  const legacyFile = () => path.join(world.home, 'storages/alaya.json')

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
    expect(await app.page.getByRole('dialog').getByRole('alert').innerText()).toContain('alaya.json：文件不完整')
    await app.page.close()
  })

  test('the preset that drops contexts still gets the warning', async () => {
    await (await web.open({ agentPreset: 'minimal' })).say('Find it', missingFile(4))
    expect(world.model.requests.at(-1).text).toContain('⚠ 我见')
  })

  test('among 2,000 seeds one is found, shown as text, edited and forgotten', async () => {
    await (await web.open()).say('Fix the sum', [...loop(), ...fix, runTests])
    const seeds = Array.from({ length: 2000 }, (_, n) => [
      `read:old${n}.js`,
      { lesson: n === 1234 ? MARKUP : `lesson ${n}` },
    ])
    fs.writeFileSync(legacyFile(), JSON.stringify({ tables: { seeds: Object.fromEntries(seeds) } }))
    await web.stop()
    web = await startWeb(world)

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
    expect(await accessibilityFaults(app.page)).toEqual([])
    await card.getByRole('textbox').fill('regenerate it <private>at home</private>')
    await app.page.keyboard.press('Escape')
    await dialog.getByRole('searchbox').fill('no such seed')
    await dialog.getByText('No seed matches.').waitFor()
    await dialog.getByRole('searchbox').fill('OLD1234')
    await card.getByRole('button', { name: 'Save' }).click()
    await card.getByText('Written by you').waitFor()
    await card.getByText('was masked').waitFor()

    await card.getByRole('button', { name: 'Forget' }).dblclick()
    await card.getByRole('button', { name: 'Forget it and its lesson' }).click()
    await dialog.getByText('No seed matches.').waitFor()

    await dialog.getByRole('searchbox').fill('CI=1 sh test.sh')
    await dialog.getByText('it passed after editing sum.js').waitFor()
    await dialog.getByRole('combobox').selectOption(world.project)
    await dialog.getByRole('button', { name: 'Forget all of this project' }).click()
    await dialog.getByRole('button', { name: 'Yes, forget all of it' }).click()
    await dialog.getByText('lessons: 1.').waitFor()
    await dialog.getByText('No seed matches.').waitFor()
    await dialog.getByRole('button', { name: 'Undo' }).click()
    await dialog.getByText('it passed after editing sum.js').waitFor()
    expect(await web.call('forget', { project: 1 }, '/dsh-mind-yogacara')).toEqual({
      problem: expect.stringContaining('project'),
    })
    expect(app.errors).toEqual([])
    await app.page.close()
  })

  test('on a phone the page opens in a dialog of its own, and fits it', async () => {
    const app = await openApp(world, web, { language: 'zh', theme: 'dark' })
    const settings = await app.settings('自我状态')
    await app.page.setViewportSize({ width: 390, height: 800 })
    await settings.getByRole('button', { name: '打开', exact: true }).click()
    const dialog = app.page.getByRole('dialog', { name: '自我状态' })
    await dialog.locator('.dy-seed').first().waitFor()
    expect(await dialog.evaluate(element => element.scrollWidth - element.clientWidth)).toBe(0)
    expect(await accessibilityFaults(app.page)).toEqual([])
  })
})
