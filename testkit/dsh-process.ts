import fs from 'node:fs'
import path from 'node:path'
import { execa, type Options, type Result, type ResultPromise } from 'execa'
import { DSH_BIN, PATH_WITH_TOOLS } from '../tools/dsh.ts'
import { packPlugin } from '../tools/pack.ts'
import type { PluginName } from '../tools/plugins.ts'
import type { World } from './world.ts'

type Settings = Pick<Options, 'cwd' | 'env' | 'timeout' | 'detached'> & { node?: string }

/** Starts the real `dsh` command in a world. It resolves however dsh exits. */
export function dsh(world: World, args: string[], settings: Settings = {}): ResultPromise<{ reject: false }> {
  const { node = process.execPath, cwd = world.project, env, ...rest } = settings
  const options = {
    timeout: 240_000,
    ...rest,
    cwd,
    env: { ...world.env, PATH: path.dirname(node) + path.delimiter + PATH_WITH_TOOLS, PWD: String(cwd), ...env },
  }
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

/** Runs `dsh plugin add`, and throws with its output when that fails. */
export async function addToProfile(world: World, profile: string, specs: string[], settings?: Settings): Promise<void> {
  const result = await dsh(world, ['plugin', '--profile', profile, 'add', '--prefer-offline', ...specs], settings)
  if (result.failed) throw new Error(`dsh plugin add failed:\n${result.stdout}\n${result.stderr}`)
}

/** Installs plugins from their tarballs, as a user does. Set their options with `writeHomePatch(world, [{ id, config }])`. */
export async function install(world: World, profile: string, plugins: PluginName[]): Promise<void> {
  const tarballs = await Promise.all(plugins.map(plugin => packPlugin(plugin, path.join(world.root, 'tarballs'))))
  await addToProfile(world, profile, tarballs)
}

/** Runs tasks at once in one home, after a first run. Each start rewrites its profile's cordis.yml, so each gets a copy. */
export function headlessAtOnce(world: World, tasks: string[]): Promise<Result<{ reject: false }>[]> {
  const folderOf = (profile: string): string => path.join(world.home, 'profiles', profile)
  return Promise.all(
    tasks.map((task, n) => {
      fs.cpSync(folderOf('headless'), folderOf(`headless-${n}`), { recursive: true })
      return dsh(world, ['--profile', `headless-${n}`, task])
    }),
  )
}
