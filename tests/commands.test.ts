// `npm start` and `npm run demo`, run as a user runs them.
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { PLUGINS } from '@dsh-mind/testkit/host'
import { bash } from '@dsh-mind/testkit/model'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { REPO_ROOT } from '@dsh-mind/testkit/world'
import { execa } from 'execa'
import { expect, test, vi } from 'vitest'
import { FAILING_PROJECT, STUCK } from './kit/work.ts'

const PATH_WITHOUT_CLI = process.env
  .PATH!.split(path.delimiter)
  .filter(folder => !folder.startsWith(REPO_ROOT) && !fs.existsSync(path.join(folder, 'mindmemos')))
  .join(path.delimiter)

const mindHomeOf = world => path.join(world.root, 'mind-home')

function npm(world, args: string[], env = {}, more = {}) {
  const own = { ...world.env, DSH_MIND_HOME: mindHomeOf(world), PATH: PATH_WITHOUT_CLI, NO_COLOR: '1', ...env }
  return execa('npm', ['--prefix', REPO_ROOT, '--silent', ...args], {
    cwd: world.project,
    env: own,
    reject: false,
    stdin: 'ignore',
    ...more,
  })
}

test("npm start runs a task in the caller's folder and its own home, and follows the CLI coming", async () => {
  const world = await testWorld(FAILING_PROJECT)
  world.model.script('-fix it', [bash('echo "in $PWD with $PATH"'), ...STUCK])
  const first = await npm(world, ['start', '--', '-fix it'])
  expect(first.stdout, first.stderr).toBe('The test still fails.')
  expect(first.stderr).toMatch(/\[mindmemos-memory\] stored/)
  const { text } = world.model.requests.at(-1)!
  expect(text).toContain('<self_state>')
  expect(text).toContain(`in ${world.project} with `)
  expect(text).not.toContain(path.join(REPO_ROOT, 'node_modules'))
  expect(fs.existsSync(world.home)).toBe(false)
  expect(fs.readFileSync(path.join(mindHomeOf(world), 'profiles/headless/cordis.patch.yml'), 'utf8')).not.toContain(
    'mindmemos',
  )

  const bin = path.join(world.root, 'bin')
  fs.mkdirSync(bin)
  fs.writeFileSync(path.join(bin, 'mindmemos'), '#!/bin/sh\necho "stand-in refuses"; exit 1\n', { mode: 0o755 })
  const second = await npm(world, ['start', '--', 'hello'], { PATH: bin + path.delimiter + PATH_WITHOUT_CLI })
  expect(second.stdout, second.stderr).toBe('ok')
  expect(second.stderr).toMatch(/stand-in refuses/)
  expect(second.stderr).not.toContain('Adding yogacara')
})

test('with no key, a task stops with the ways to give one, and the web app opens with all three pages', async () => {
  const world = await testWorld()
  const task = await npm(world, ['start', '--', 'hello'], { DEEPSEEK_API_KEY: '' })
  expect(task.stderr).toMatch(/DEEPSEEK_API_KEY[^]*npm run demo/)
  expect(task.exitCode).toBe(1)

  const web = npm(world, ['start', '--', '--no-open', '--port', '0'], { DEEPSEEK_API_KEY: '' }, { detached: true })
  world.onClose(async () => {
    process.kill(-web.pid!, 'SIGINT')
    await web
  })
  let output = ''
  for (const stream of [web.stdout, web.stderr]) stream.on('data', chunk => (output += chunk))
  const [url] = await vi.waitUntil(() => /http:\/\/127\.0\.0\.1:\d+/.exec(output), { timeout: 150_000 })
  expect(output).toContain('npm run demo')
  for (const plugin of PLUGINS) {
    expect(await (await fetch(`${url}/plugins/@dsh-mind/${plugin}/client.js`)).text()).toContain(
      `id:"@dsh-mind/${plugin}"`,
    )
  }
})

test("npm start refuses the user's own dsh home", async () => {
  const world = await testWorld()
  const { stderr, exitCode } = await npm(world, ['start', '--', 'hello'], { DSH_MIND_HOME: world.home })
  expect(stderr).toContain('is your own dsh home')
  expect([exitCode, fs.existsSync(world.home)]).toEqual([1, false])
})

test('the demo shows all three plugins with no key, and leaves nothing behind', async () => {
  const world = await testWorld()
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'demo-'))
  world.onClose(() => fs.rmSync(scratch, { recursive: true }))
  const { stdout, stderr, exitCode } = await npm(world, ['run', 'demo'], { DEEPSEEK_API_KEY: '', TMPDIR: scratch })
  expect(exitCode, stderr).toBe(0)
  expect(stdout).toMatch(
    /scripted[^]*<self_state>[^]*⚠[^]*\/habit confirm[^]*\/habit activate[^]*sent .*pnpm[^]*npm --version[^]*sent .*pnpm[^]*stored[^]*recall hit[^]*Where were we\?[^]*sent .*product/,
  )
  expect(fs.readdirSync(scratch).filter(name => name.startsWith('dsh-mind-'))).toEqual([])
})
