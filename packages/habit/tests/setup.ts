import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { execa } from 'execa'

export const CORRECTIONS = [
  "No, that's wrong. Use pnpm instead of npm.",
  'I told you not to use npm here.',
  'Why did you run npm again? Undo that.',
]
export const RULE = 'Use pnpm, not npm'

export const verdict = (...habits: (string | object)[]) => ({
  text: JSON.stringify({
    habits: habits.map(habit => (typeof habit === 'string' ? { habit, confidence: 'high', scope: 'project' } : habit)),
  }),
})

export const storeFile = world => path.join(world.home, 'storages/habit/store.json')
export const readStore = world => JSON.parse(fs.readFileSync(storeFile(world), 'utf8'))

export function writeStore(world, content: string | Uint8Array, name = 'store.json') {
  const file = path.join(path.dirname(storeFile(world)), name)
  fs.mkdirSync(path.dirname(file), { recursive: true })
  fs.writeFileSync(file, content)
  return file
}

export const fixture = (name: string) => fs.readFileSync(path.join(import.meta.dirname, 'fixtures', name), 'utf8')

export async function boot(world, config?: object) {
  const host = await bootHost(world, [pluginRow('habit', config)])
  return { host, habit: host.ctx.habit, session: await host.open() }
}

export async function start(config?: object, files?: Record<string, string>) {
  const world = await testWorld(files)
  return { world, ...(await boot(world, config)) }
}

/** Plays turns, and after each waits for the judge as a headless run does. */
export async function play(session, ...prompts: string[]) {
  for (const prompt of prompts) {
    await session.say(prompt)
    await session.flush()
  }
}

/** Adds a rule, activates it and gives its id. */
export async function putInForce(session, text: string): Promise<string> {
  const [id] = (await session.command(`/habit add ${text}`)).text.split(' ')
  await session.command(`/habit activate ${id}`)
  return id
}

/** What the model is sent in a new session. */
export async function freshPrompt(host, options?: object): Promise<string> {
  const [request] = await (await host.open(options)).say('hello')
  return request.text
}

/** Commits the project, and checks it out again at `place`, relative to it. */
export function addWorktree(world, place: string): string {
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args], {
      cwd: world.project,
      stdio: 'ignore',
    })
  git('add', '--all')
  git('commit', '--allow-empty', '--message', 'Start')
  git('worktree', 'add', '--detach', place)
  return path.resolve(world.project, place)
}

export function bin(world, args: string[], env: object = {}) {
  return execa(process.execPath, [path.join(REPO_ROOT, 'packages/habit/src/cli.ts'), ...args], {
    cwd: world.project,
    env: { ...world.env, DSH_SHELL: undefined, DSH_SESSION_ID: undefined, ...env },
    reject: false,
  })
}
