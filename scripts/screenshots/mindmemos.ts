// Writes docs/images/mindmemos.png from the real `dsh web`. With a folder as argument, it also writes there
// a dark Chinese and a narrow look, for the local backend and for a server that fails.
import fs from 'node:fs'
import path from 'node:path'
import { install, writeHomePatch } from '@dsh-mind/testkit/dsh-process'
import { REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { type Look, openApp } from '@dsh-mind/testkit/web'
import { startWeb, type WebServer } from '@dsh-mind/testkit/web-server'
import { createWorld, REPO_ROOT, type World } from '@dsh-mind/testkit/world'

const FACTS = [
  'The staging database listens on port 5433.',
  'We deploy on Tuesdays, never on Fridays.',
  'Migrations for the staging database live in db/migrations.',
]
const LOOKS: Look[] = [
  { theme: 'dark', language: 'zh' },
  { theme: 'light', language: 'en', viewport: { width: 390, height: 1400 } },
]

async function startWith(world: World, config: object, prompts: string[]): Promise<WebServer> {
  writeHomePatch(world, [{ id: 'mindmemos-memory', config }])
  const web = await startWeb(world)
  for (const prompt of prompts) {
    world.model.side = { text: prompt.split(' ').slice(0, 4).join(' ') }
    await (await web.open()).say(prompt)
  }
  return web
}

async function shoot(world: World, web: WebServer, look: Look, file: string): Promise<void> {
  const app = await openApp(world, web, { ...look, viewport: { width: 1280, height: 1100 } })
  const title = look.language === 'zh' ? '记忆' : 'Memory'
  let dialog = await app.settings(title)
  if (look.viewport) {
    // Resized only now, since a narrow sidebar gives the Settings button no name.
    await app.page.setViewportSize(look.viewport)
    await dialog.getByRole('button', { name: 'Open', exact: true }).click()
    dialog = app.page.getByRole('dialog', { name: title })
  }
  const search = dialog.getByRole('region', { name: /^(?:Search|搜索)$/ })
  await search.getByRole('textbox').fill('deploy')
  await search.getByRole('textbox').press('Enter')
  await search.getByRole('listitem').first().waitFor()
  await dialog.getByRole('heading', { level: 2 }).last().scrollIntoViewIfNeeded()
  fs.mkdirSync(path.dirname(file), { recursive: true })
  await app.page.screenshot({ path: file, animations: 'disabled' })
  await app.page.context().browser()?.close()
  console.log(file)
}

async function shootEveryLook(world: World, web: WebServer, prefix: string): Promise<void> {
  for (const look of LOOKS) await shoot(world, web, look, `${prefix}-${look.theme}-${look.language}.png`)
}

const world = await createWorld()
try {
  await install(world, 'web', ['mindmemos'])
  const local = await startWith(world, { backend: 'local' }, [...FACTS, 'How do I reach the staging database?'])
  const folder = process.argv[2]
  await shoot(world, local, {}, path.join(REPO_ROOT, 'docs/images/mindmemos.png'))
  if (folder) {
    await shootEveryLook(world, local, path.resolve(folder, 'mindmemos-local'))
    await local.stop()
    const server = await startMemoryServer(world)
    server.trouble = ({ verb, raw }) =>
      verb === 'add' && raw.includes('Rotate')
        ? { status: 422, message: 'body.messages: not allowed' }
        : { status: 401, message: 'invalid api key' }
    const failing = await startWith(world, { cli: REAL_CLI }, [
      'Rotate the logs every night.',
      'Which port does staging use?',
    ])
    await shootEveryLook(world, failing, path.resolve(folder, 'mindmemos-failing'))
  }
} finally {
  await world.close()
}
