import fs from 'node:fs'
import path from 'node:path'
import { dsh, install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { noRealCli, REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { accessibilityFaults, noBrowser, openApp } from '@dsh-mind/testkit/web'
import { startWeb } from '@dsh-mind/testkit/web-server'
import { createWorld } from '@dsh-mind/testkit/world'
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest'
import { PATIENT, prompts, storedBytes, storeFolder, until } from './setup.ts'

let world, server

beforeAll(async () => {
  world = await createWorld()
  server = await startMemoryServer(world)
  await install(world, 'web', ['mindmemos'])
})
beforeEach(() => {
  fs.rmSync(storeFolder(world), { recursive: true, force: true })
  server.adds.length = server.memories.length = 0
})
afterAll(() => world.close())

const configure = (config: object) =>
  writeHomePatch(world, [{ id: 'mindmemos-memory', config: { ...PATIENT, ...config } }])
const bin = (...args: string[]) => dsh(world, ['plugin', '--profile', 'web', 'exec', 'dsh-mindmemos', ...args])

async function openWeb() {
  const web = await startWeb(world)
  onTestFinished(() => web.stop())
  const app = await openApp(world, web)
  onTestFinished(() => app.page.close())
  return { web, app }
}

test("the bin reads the profile's options, and works in the caller's project", async () => {
  configure({ backend: 'local', scope: 'project' })
  const remembered = await bin('remember', 'The', 'zeppelin is in Cardington')
  expect(remembered).toMatchObject({ exitCode: 0, stdout: 'Remembered' })
  expect(remembered.stderr).toContain(`dsh-mindmemos: options from ${path.join(world.home, 'cordis.patch.yml')}`)
  const found = await bin('search', 'zeppelin', '--json', '--project', world.project)
  expect(JSON.parse(found.stdout).hits).toMatchObject([{ id: 'local-1', memory: 'The zeppelin is in Cardington' }])
  expect((await bin('search', 'zeppelin', '--project', world.addProject('other'))).stdout).toBe('Nothing found')
  expect(await bin('forget', 'local-1', 'local-2')).toMatchObject({
    exitCode: 1,
    stderr: expect.stringContaining('no memory has the id "local-2"'),
  })
  expect(storedBytes(world)).not.toMatch(/zeppelin/)
})

test.skipIf(noRealCli)('the bin names a fault, and pushes once it is mended (skipped without Python)', async () => {
  configure({ backend: 'local' })
  await bin('remember', 'kept for later')
  configure({ cli: 'uv run mindmemos' })
  expect(await bin('doctor')).toMatchObject({ exitCode: 1, stdout: expect.stringContaining('must be one executable') })
  expect((await bin('status')).stdout).toMatch(/1 kept locally, sent only by push\nLast error: .*ENOENT/)
  configure({ cli: REAL_CLI })
  expect(await bin('push')).toMatchObject({
    exitCode: 0,
    stdout: 'Released 1 held turn(s). Queue: 0 waiting, 0 parked',
  })
  expect(prompts(server)).toEqual(['kept for later'])
})

test.skipIf(noBrowser)(
  'a memory forgotten on the page is gone from the file and from recall (skipped without Chromium)',
  async () => {
    configure({ backend: 'local' })
    const { web, app } = await openWeb()
    const page = await app.settings('Memory')
    await page.getByText('No turn yet.').waitFor()
    await page.getByRole('button', { name: 'Download and turn on' }).waitFor()

    const fact = 'The zeppelin hangar is in Cardington <img src=x onerror=alert(1)>'
    await (await web.open()).say(fact)
    await (await web.open()).say('where is the hangar?')
    const recalled = page.getByRole('region', { name: 'Recalled in the latest turn' })
    await recalled.getByText(fact).waitFor()

    await recalled.getByText('For “where is the hangar?”').waitFor()
    await recalled.getByText(/· project · session \w+/).waitFor()
    expect(await accessibilityFaults(app.page)).toEqual([])

    const search = page.getByRole('region', { name: 'Search', exact: true })
    await search.getByRole('textbox').fill('zeppelin')
    await app.page.keyboard.press('Enter')
    await search.getByRole('button', { name: 'Forget' }).press('Enter')
    await search.getByText('Messages that would be erased, each in full: 1').waitFor()
    await app.page.keyboard.press('Escape')
    await search.getByRole('button', { name: 'Forget', exact: true }).dblclick()
    await search.getByRole('button', { name: 'Forget for good', disabled: false }).waitFor()
    expect(storedBytes(world)).toContain('Cardington')
    await app.page.keyboard.press('Enter')
    await search.getByText('Forgotten.').waitFor()
    await recalled.getByText('Recalled then, and no longer shown here: 1').waitFor()

    expect(storedBytes(world)).not.toMatch(/zeppelin|cardington/i)
    await (await web.open()).say('which hangar was it?')
    expect(world.model.requests.at(-1).text).not.toContain('Cardington')

    const stored = page.getByRole('region', { name: 'In the local file' })
    const card = stored.getByRole('listitem').filter({ hasText: 'which hangar was it?' }).first()
    await card.getByRole('button', { name: 'Edit' }).click()
    await card.getByRole('textbox').fill('The kettle is blue.')
    await card.getByRole('button', { name: 'Save' }).click()
    await stored.getByText('your note ·').waitFor()
    await search.getByRole('textbox').fill('KETTLE')
    await app.page.keyboard.press('Enter')
    await search.getByRole('button', { name: 'Show all' }).click()
    await search.getByRole('button', { name: 'Forget for good' }).click()
    await until(() => expect(storedBytes(world)).not.toContain('kettle'))

    const note = page.getByRole('region', { name: 'Add a note' })
    await note.getByRole('textbox').fill('The shed is green.')
    await note.getByRole('button', { name: 'Add' }).click()
    await stored.getByRole('listitem').getByText('The shed is green.').waitFor()
    await stored.getByLabel('Session').selectOption({ index: 2 })
    await stored.getByRole('listitem').getByText('The shed is green.').waitFor({ state: 'detached' })
    expect(await web.call('forget', { id: 7 }, '/dsh-mind-mindmemos')).toMatchObject({
      problem: expect.stringContaining('expected string'),
    })
    expect(app.errors).toEqual([])
  },
)

test.skipIf(noBrowser)(
  'a pause shows by the composer, outlives a change of workspace, and answers in Chinese (skipped without Chromium)',
  async () => {
    configure({ cli: 'does-not-exist' })
    const web = await startWeb(world)
    onTestFinished(() => web.stop())
    for (const folder of [world.addProject('second'), world.project])
      await web.call('workspace.create', { path: folder })
    const { page, errors, settings } = await openApp(world, web, { language: 'zh' })
    onTestFinished(() => page.close())
    await page.getByRole('textbox').last().fill('/mindmemos pause')
    await page.keyboard.press('Enter')
    await page.getByText('已暂停：本会话').waitFor()
    const toggle = page.getByRole('switch', { name: /暂停/ })
    await toggle.waitFor()
    expect(await accessibilityFaults(page)).toEqual([])

    const workspace = page
      .getByRole('button', { name: /工作区/ })
      .filter({ hasText: /^(?:project|second)$/ })
      .last()
    const other = (await workspace.innerText()).includes('second') ? 'project' : 'second'
    await workspace.click()
    await page.getByRole('menuitem', { name: other }).click()
    const pauses = () => JSON.parse(fs.readFileSync(path.join(storeFolder(world), 'pauses.json'), 'utf8')).sessions
    await until(() => expect(pauses()).toMatchObject([{ switchedAt: { length: 1 } }, { switchedAt: { length: 1 } }]))
    await toggle.click()
    await until(() => expect(pauses()[1].switchedAt).toHaveLength(2))

    const dialog = await settings('记忆')
    await dialog.getByText('尚未尝试连接').waitFor()
    await dialog.getByRole('button', { name: '立即检查' }).click()
    await dialog.getByText(`请在 ${path.join(world.home, 'cordis.patch.yml')} 中`).waitFor()
    expect(errors).toEqual([])
  },
)

test.skipIf(noBrowser || noRealCli)(
  'a badge leads to the fix and to a parked turn (skipped without Chromium or Python)',
  async () => {
    configure({ cli: REAL_CLI })
    server.trouble = ({ verb }) =>
      verb === 'add'
        ? { status: 422, message: 'body.messages: not allowed' }
        : { status: 401, message: 'invalid api key' }
    const { web, app } = await openWeb()
    await (await web.open()).say('a refused turn')
    await app.page.getByRole('button', { name: 'Memory notices: 2' }).click()
    const page = app.page.getByRole('dialog', { name: 'Memory' })
    await page.getByText('The server refused the API key').waitFor()
    await page.getByRole('region', { name: 'Queue' }).getByRole('listitem').getByText('a refused turn').waitFor()

    server.trouble = () => undefined
    await page.getByRole('button', { name: 'Retry now' }).click()
    await page.getByText('Nothing is waiting to be sent.').waitFor()
    await page.getByRole('button', { name: 'Check now' }).click()
    await page.getByText('A real search worked').waitFor()
    await until(async () => expect(await app.page.locator('.dm-badge').count()).toBe(0))
    expect(prompts(server)).toEqual(['a refused turn'])
    expect(app.errors).toEqual([])
  },
)
