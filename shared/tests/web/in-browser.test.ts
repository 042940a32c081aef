import fs from 'node:fs'
import path from 'node:path'
import { addToProfile } from '@dsh-mind/testkit/dsh-process'
import { accessibilityFaults, noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { build } from 'tsup'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { browserBuild } from '../../../scripts/plugin-build.ts'

const probe = (file: string) => path.join(import.meta.dirname, 'probe', file)

async function buildProbe(outDir: string) {
  const common = { outDir, config: false, silent: true } as const
  await build({ ...common, entry: { index: probe('index.ts') }, format: 'esm', noExternal: [/^[^.]/] })
  await build({ ...browserBuild('probe'), ...common, entry: { client: probe('client.tsx') } })
  const manifest = {
    name: 'probe',
    version: '1.0.0',
    type: 'module',
    exports: { '.': './index.js', './client': './client.cjs', './package.json': './package.json' },
    dsh: { bundle: { patch: './cordis.patch.yml' }, client: { platform: 'web' } },
  }
  fs.writeFileSync(path.join(outDir, 'package.json'), JSON.stringify(manifest))
  fs.writeFileSync(path.join(outDir, 'cordis.patch.yml'), '- insert: [{ id: probe, name: probe }]')
}

describe.skipIf(noBrowser)('the shared browser shell in real dsh web', () => {
  let world, web

  beforeAll(async () => {
    world = await createWorld()
    await buildProbe(path.join(world.root, 'probe'))
    await addToProfile(world, 'web', [path.join(world.root, 'probe')])
    web = await startWeb(world)
  })
  afterAll(() => world.close())
  // A browser that stayed open would go on polling.
  const open = look => openApp({ ...world, onClose: onTestFinished }, web, look)

  test('a page shows text as text, validates calls, and its badge follows an action', async () => {
    const app = await open()
    const dialog = await app.settings('Probe')
    await dialog.getByText('<img src=x onerror=alert(1)>').waitFor()
    await dialog.getByRole('button', { name: 'Overflow' }).click()
    expect(await dialog.getByRole('alert').innerText()).toMatch(/10 characters[^]*note/)

    await dialog.getByRole('button', { name: 'Add' }).click()
    await app.page.keyboard.press('Escape')
    await app.page.getByRole('button', { name: 'Probe notes: 2' }).click()
    await app.page.getByRole('dialog', { name: 'Probe' }).getByText('short').waitFor()
    expect(app.errors).toEqual([])
  })

  test("our styles are our own, and a badge keeps its row inside a newer host's slot wrapper", async () => {
    const { page } = await open()
    const badge = page.getByRole('button', { name: /^Probe notes/ })
    const before = await badge.boundingBox()
    const rowWraps = await badge.evaluate(button => {
      const row = button.parentElement.parentElement
      const wrapper = Object.assign(document.createElement('div'), { style: 'display: contents' })
      wrapper.dataset.slotItem = ''
      button.replaceWith(wrapper)
      wrapper.append(button)
      return getComputedStyle(row).flexWrap
    })
    expect([rowWraps, await badge.boundingBox()]).toEqual(['wrap', before])
    expect(await page.locator('style[data-plugin="@dsh-mind/probe"]').textContent()).toContain('.dm-page')
  })

  test('a double click or a held key acts once, and passes no confirmation', async () => {
    const app = await open()
    const dialog = await app.settings('Probe')
    const notes = () => web.call('list', {}, '/dsh-mind-probe').then(({ result }) => result)
    const before = await notes()
    await dialog.getByRole('button', { name: 'Risk' }).dblclick({ delay: 400 })
    await dialog.getByRole('button', { name: 'Add' }).dblclick()
    await dialog.getByRole('button', { name: 'Risk' }).focus()
    for (let n = 0; n < 8; n++) await app.page.keyboard.down('Enter').then(() => app.page.waitForTimeout(100))
    await app.page.keyboard.up('Enter')
    expect(await notes()).toEqual([...before, 'short'])
    await dialog.getByRole('button', { name: 'Sure' }).click()
    await dialog.getByText('confirmed').waitFor()
  })

  test('Escape leaves the editor and not Settings, and the draft outlives both', async () => {
    const app = await open()
    const dialog = await app.settings('Probe')
    await dialog.getByRole('button', { name: 'Edit' }).click()
    await app.page.keyboard.type('half')
    await app.page.keyboard.press('Escape')
    expect([await dialog.getByLabel('Note').count(), await dialog.locator(':focus').innerText()]).toEqual([0, 'Edit'])
    await app.page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'hidden' })
    await (await app.settings('Probe')).getByRole('button', { name: 'Edit' }).click()
    expect(await dialog.getByLabel('Note').inputValue()).toBe('half')
  })

  test('on a phone the page opens in our dialog, which holds the focus and gives it back', async () => {
    const app = await open()
    const settings = await app.settings('Probe')
    await app.page.setViewportSize({ width: 390, height: 800 })
    await settings.getByRole('button', { name: 'Open', exact: true }).click()
    const dialog = app.page.getByRole('dialog', { name: 'Probe' })
    await dialog.getByText('<img src=x onerror=alert(1)>').waitFor()
    expect((await dialog.boundingBox()).width).toBeGreaterThan(350)
    for (const key of [...Array(9).fill('Tab'), ...Array(9).fill('Shift+Tab')]) {
      await app.page.keyboard.press(key)
      expect(await dialog.locator(':focus').count()).toBe(1)
    }
    expect(await accessibilityFaults(app.page)).toEqual([])
    await app.page.keyboard.press('Escape')
    await dialog.waitFor({ state: 'detached' })
    expect(await settings.locator(':focus').innerText()).toBe('Open')
  })

  test("a command on the New Session screen shows its reply, in the page's language", async () => {
    await web.open()
    const { page } = await open({ language: 'zh' })
    await page.locator('textarea:enabled:not([readonly])').fill('/probe count')
    await page.keyboard.press('Enter')
    await page
      .getByRole('status')
      .getByText(/^共有 \d+ 条笔记。$/)
      .waitFor()
  })

  test('a view that throws points to the command, and the app goes on', async () => {
    world.model.side = { text: 'Greeting' }
    await (await web.open()).say('hello', [{ text: 'a scripted answer' }])
    const app = await open()
    await app.session('Greeting')
    await app.page.getByRole('tab', { name: 'Broken' }).click()
    expect(await app.page.getByRole('alert').innerText()).toMatch(/boom.*\/probe/)
    await app.page.getByRole('tab', { name: 'Chat' }).click()
    await app.page.getByText('a scripted answer').waitFor()
  })

  test('with no way to the host half, the page points to the command, in the browser’s language', async () => {
    const app = await open({ language: 'zh', theme: 'dark' })
    await app.page.route('**/dsh-mind-probe/**', route => route.fulfill({ status: 404 }))
    const dialog = await app.settings('探针')
    expect(await dialog.getByRole('alert').innerText()).toContain('请改在会话中输入 /probe')
  })

  test('a call from another origin is refused', async () => {
    const response = await fetch(`${web.url}/dsh-mind-probe/list`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', origin: 'http://elsewhere.example' },
      body: JSON.stringify({ type: 'client-request', rpcId: '1', method: 'list', payload: {} }),
    })
    expect(response.status).toBe(403)
  })
})
