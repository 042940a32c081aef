import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { execa } from 'execa'
import type { PluginName } from './host.ts'
import { REPO_ROOT } from './world.ts'

/** dsh runs whichever `pnpm` is on the PATH. */
export const PATH_WITH_TOOLS = [path.join(REPO_ROOT, 'node_modules/.bin'), process.env.PATH].join(path.delimiter)

const packageFolder = (plugin: PluginName): string => path.join(REPO_ROOT, 'packages', plugin)

const modifiedAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0

async function run(plugin: PluginName, args: string[]): Promise<void> {
  await execa('pnpm', args, { cwd: packageFolder(plugin), env: { PATH: PATH_WITH_TOOLS }, timeout: 300_000 })
}

/** Builds a plugin unless its build is newer than all its sources. */
export async function ensureBuilt(plugin: PluginName): Promise<void> {
  const sources = fs.globSync([`packages/${plugin}/src/**`, 'shared/src/**', 'scripts/plugin-build.ts'], {
    cwd: REPO_ROOT,
  })
  const changedAt = Math.max(...sources.map(file => modifiedAt(path.join(REPO_ROOT, file))))
  const outputs = ['index.js', 'index.d.ts', 'client.cjs'].map(file => path.join(packageFolder(plugin), 'dist', file))
  if (outputs.some(file => modifiedAt(file) < changedAt)) await run(plugin, ['exec', 'tsup'])
}

/** Packs a plugin into `folder`. The name holds a hash of the content, so pnpm never takes a changed one for the last. */
export async function packPlugin(plugin: PluginName, folder: string): Promise<string> {
  await ensureBuilt(plugin)
  fs.mkdirSync(folder, { recursive: true })
  const draft = path.join(folder, `${plugin}.${process.pid}.tgz`)
  await run(plugin, ['pack', '--config.ignore-scripts=true', '--out', draft])
  const hash = createHash('sha256').update(fs.readFileSync(draft)).digest('hex').slice(0, 12)
  const tarball = path.join(folder, `dsh-mind-${plugin}-${hash}.tgz`)
  fs.renameSync(draft, tarball)
  return tarball
}
