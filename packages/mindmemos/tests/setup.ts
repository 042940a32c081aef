import { execFileSync, spawnSync } from 'node:child_process'
import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { parseOptions } from '@dsh-mind/shared/config/options'
import { createLog } from '@dsh-mind/shared/host/log'
import { bootHost, pluginRow } from '@dsh-mind/testkit/host'
import { REAL_CLI } from '@dsh-mind/testkit/mindmemos-cli'
import { startMemoryServer } from '@dsh-mind/testkit/mindmemos-server'
import { testWorld } from '@dsh-mind/testkit/vitest'
import { onTestFinished, vi } from 'vitest'
import { Config } from '../src/config.ts'
import { createEngine } from '../src/app/engine.ts'
import { createActions } from '../src/app/actions.ts'
import { createService } from '../src/host/service.ts'

/** Long enough that a busy machine never trips a deadline that the test is not about. */
export const PATIENT = { recallTimeoutMs: 60_000, exitWaitMs: 60_000 }

export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 60_000, interval: 25 })

export async function boot(world, config: object) {
  const host = await bootHost(world, [pluginRow('mindmemos', { ...PATIENT, ...config })])
  return { host, config, session: await host.open() }
}

export async function withLocal(config = {}) {
  const world = await testWorld()
  return { world, ...(await boot(world, { backend: 'local', ...config })) }
}

/** Real dsh and the real CLI, against the stand-in server. */
export async function withServer(config = {}) {
  const world = await testWorld()
  const server = await startMemoryServer(world)
  return { world, server, ...(await boot(world, { cli: REAL_CLI, ...config })) }
}

/** A shell script in the CLI's place. It notes each start in `calls`, as `pid verb`. */
export function stubCli(world, body: string) {
  const cli = path.join(world.root, 'stub-cli')
  const callsFile = `${cli}.calls`
  fs.writeFileSync(callsFile, '')
  fs.writeFileSync(cli, `#!/bin/sh\necho "$$ $2" >> "$0.calls"\n${body}\n`, { mode: 0o755 })
  const calls = (verb: string) =>
    fs
      .readFileSync(callsFile, 'utf8')
      .split('\n')
      .filter(line => line.endsWith(verb))
      .map(line => Number.parseInt(line, 10))
  return { cli, calls }
}

/** A CLI that works, and keeps the arguments and input that it is given. */
export function recordingCli(world) {
  const cli = path.join(world.root, 'recording-cli')
  fs.writeFileSync(`${cli}.seen`, '')
  fs.writeFileSync(cli, `#!/bin/sh\n{ echo "$@"; cat; } >> "$0.seen"\necho '{"code":"ok","memories":[]}'\n`, {
    mode: 0o755,
  })
  return { cli, seen: () => fs.readFileSync(`${cli}.seen`, 'utf8') }
}

/** Unlike a signal, `ps` tells a running process from a dead one that nothing has reaped. */
export const isRunning = (pid: number) =>
  /^[^Z]/.test(
    spawnSync('ps', ['-o', 'stat=', '-p', String(pid)])
      .stdout.toString()
      .trim(),
  )

export const banners = (request): string[] =>
  request.body.messages.map(({ content }) => content).filter(content => content?.startsWith('<relevant-memories>'))

export const storeFolder = world => path.join(world.home, 'storages', 'mindmemos')

/** Every byte in a folder's files. Another process reads them, since closing one here would drop SQLite's locks. */
export const bytesIn = (folder: string) =>
  execFileSync('sh', ['-c', 'cat "$0"/*', folder], { maxBuffer: 2 ** 28 }).toString()

export const storedBytes = world => bytesIn(storeFolder(world))

export const prompts = server => server.adds.map(({ messages }) => messages[0].content)

/** The plugin's parts with no host around them, on a folder that goes away with the test. */
export function bareEngine(config = {}, given?: string, surroundings = {}) {
  const folder = given ?? fs.mkdtempSync(path.join(os.tmpdir(), 'mindmemos-'))
  const engine = createEngine(parseOptions(Config, { backend: 'local', ...config }), createLog('test'), {
    folder,
    ...surroundings,
  })
  onTestFinished(async () => {
    await engine.close()
    if (!given) fs.rmSync(folder, { recursive: true, force: true })
  })
  return { engine, folder, service: createService(engine), actions: createActions(engine) }
}
