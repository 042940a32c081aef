// Writes docs/images/habit.png from the real `dsh web`. With a folder as argument, writes a dark Chinese and a narrow one there too.
import fs from 'node:fs'
import path from 'node:path'
import { install } from '@dsh-mind/testkit/dsh-process'
import { type Look, openApp } from '@dsh-mind/testkit/web'
import { startWeb, type WebServer } from '@dsh-mind/testkit/web-server'
import { createWorld, REPO_ROOT, type World } from '@dsh-mind/testkit/world'

const TESTS = 'Run the tests before you say that a change is done.'

/** What the user says, and what the scripted judge makes of it. */
const LESSONS = [
  { said: ['From now on, run the tests before you say it is done'], habit: TESTS, gates: ['confirm', 'activate'] },
  { said: ['From now on, run the tests first. I told you so already.'], habit: TESTS, gates: [] },
  {
    said: ['Remember: keep commit subjects under 50 characters'],
    habit: 'Keep commit subjects under 50 characters.',
    gates: ['confirm'],
  },
  {
    said: [
      "No, that's wrong. This repo uses pnpm.",
      'I told you not to use npm here.',
      'Why did you run npm again? Undo that.',
    ],
    habit: 'Use pnpm, not npm.',
    guard: { command: 'npm' },
    gates: [],
  },
]

async function teach(world: World, web: WebServer): Promise<void> {
  const call = (name: string, payload = {}) => web.call(name, payload, '/dsh-mind-habit')
  const session = await web.open()
  world.model.side = { text: 'Set up the project' }
  await session.say('Set up the project')
  for (const { said, habit, guard, gates } of LESSONS) {
    world.model.side = { text: JSON.stringify({ habits: [{ habit, guard, confidence: 'high', scope: 'project' }] }) }
    for (const prompt of said) await session.say(prompt)
    let overview = (await call('overview')).result
    for (let tries = 0; overview.signals.waiting > 0; tries++) {
      if (tries === 2000) throw new Error(`"${habit}" was not judged`)
      overview = (await call('overview')).result
    }
    for (const gate of gates) await call(gate, overview.rows[0])
  }
}

async function shoot(world: World, web: WebServer, look: Look, file: string): Promise<void> {
  const app = await openApp(world, web, { ...look, viewport: { width: 1280, height: 1000 } })
  const dialog = await app.settings(look.language === 'zh' ? '习惯' : 'Habits')
  if (look.viewport) {
    // Settings has no named button in the narrow sidebar, so it is opened first.
    await app.page.setViewportSize(look.viewport)
    await dialog.locator('.dm-page > button').click()
  }
  await app.page.locator('[data-habit] pre').waitFor()
  fs.mkdirSync(path.dirname(file), { recursive: true })
  await app.page.screenshot({ path: file, animations: 'disabled' })
  await app.page.close()
  console.log(file)
}

const world = await createWorld()
try {
  await install(world, 'web', ['habit'])
  const web = await startWeb(world)
  await teach(world, web)
  const folder = process.argv[2]
  await shoot(world, web, {}, path.join(REPO_ROOT, 'docs/images/habit.png'))
  if (folder) {
    await shoot(world, web, { theme: 'dark', language: 'zh' }, path.resolve(folder, 'habit-zh.png'))
    await shoot(world, web, { viewport: { width: 390, height: 844 } }, path.resolve(folder, 'habit-narrow.png'))
  }
} finally {
  await world.close()
}
