import fs from 'node:fs'
import path from 'node:path'
import { addToProfile } from '@dsh-mind/testkit/dsh-process'
import { noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { build } from 'tsup'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { browserBuild } from '../../../scripts/plugin-build.ts'

const probe = (file: string) => path.join(import.meta.dirname, 'probe', file)

async function buildProbe(outDir: string) {
  const common = { outDir, config: false, silent: true } as const
  await build({ ...common, entry: { index: probe('index.ts') }, format: 'esm', noExternal: ['zod'] })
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

  test('a page shows text as text, validates calls, and its badge follows an action', async () => {
    const app = await openApp(world, web)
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
    const { page } = await openApp(world, web)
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

  test('a view that throws points to the command, and the app goes on', async () => {
    world.model.side = { text: 'Greeting' }
    await (await web.open()).say('hello', [{ text: 'a scripted answer' }])
    const app = await openApp(world, web)
    await app.session('Greeting')
    await app.page.getByRole('tab', { name: 'Broken' }).click()
    expect(await app.page.getByRole('alert').innerText()).toMatch(/boom.*\/probe/)
    await app.page.getByRole('tab', { name: 'Chat' }).click()
    await app.page.getByText('a scripted answer').waitFor()
  })

  test('with no way to the host half, the page points to the command, in the browser’s language', async () => {
    const app = await openApp(world, web, { language: 'zh', theme: 'dark' })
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
