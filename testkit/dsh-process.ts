import fs from 'node:fs'
import path from 'node:path'
import { execa, type Options, type ResultPromise } from 'execa'
import { DSH_MANIFEST } from './host.ts'
import type { World } from './world.ts'

export const DSH_BIN = path.join(path.dirname(DSH_MANIFEST), 'lib/bin.js')

type Settings = Pick<Options, 'cwd' | 'env' | 'timeout' | 'detached'> & { node?: string }

/** Starts the real `dsh` command in a world. It resolves however dsh exits. */
export function dsh(world: World, args: string[], settings: Settings = {}): ResultPromise<{ reject: false }> {
  const { node = process.execPath, cwd = world.project, env, ...rest } = settings
  const options = { timeout: 240_000, ...rest, cwd, env: { ...world.env, PWD: String(cwd), ...env } }
  const child = execa(node, [DSH_BIN, ...args], { ...options, stdin: 'ignore', reject: false })
  world.onClose(async () => {
    child.kill('SIGKILL')
    await child
  })
  return child as unknown as ResultPromise<{ reject: false }>
}

/** Writes the patch file that every profile of this home applies last. JSON is YAML. */
export function writeHomePatch(world: World, patches: object[]): void {
  fs.mkdirSync(world.home, { recursive: true })
  fs.writeFileSync(path.join(world.home, 'cordis.patch.yml'), JSON.stringify(patches))
}

/** Runs one headless task. Load plugins with `writeHomePatch(world, [{ insert: rows }])`, or install them. */
export const headless = (world: World, task: string, settings?: Settings): ResultPromise<{ reject: false }> =>
  dsh(world, ['--profile', 'headless', task], settings)
