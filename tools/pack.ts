// Builds and packs a plugin.
import { createHash } from 'node:crypto'
import fs from 'node:fs'
import path from 'node:path'
import { execa } from 'execa'
import { PATH_WITH_TOOLS } from './dsh.ts'
import { packageFolder, type PluginName, REPO_ROOT } from './plugins.ts'

const modifiedAt = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0

async function run(plugin: PluginName, args: string[]): Promise<void> {
  await execa('pnpm', args, { cwd: packageFolder(plugin), env: { PATH: PATH_WITH_TOOLS }, timeout: 300_000 })
}

/** The lockfile is among these, since libraries are bundled. */
const buildInputs = (plugin: PluginName): string[] =>
  fs.globSync(
    [
      `packages/${plugin}/{src/**,package.json,tsup.config.ts}`,
      'shared/src/**',
      'scripts/{plugin-build,bundled-licences}.ts',
      'pnpm-lock.yaml',
    ],
    { cwd: REPO_ROOT },
  )

/** Builds a plugin unless its build is newer than all that it is made from. */
export async function ensureBuilt(plugin: PluginName): Promise<void> {
  const changedAt = Math.max(...buildInputs(plugin).map(file => modifiedAt(path.join(REPO_ROOT, file))))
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
