import fs from 'node:fs'
import path from 'node:path'
import { makePrivateFolder } from '@dsh-mind/shared/storage/paths'
import { execa } from 'execa'
import { DSH_BIN, PATH_WITH_TOOLS } from '../../tools/dsh.ts'
import { packPlugin } from '../../tools/pack.ts'
import { PLUGINS } from '../../tools/plugins.ts'
import { tarballFolder } from './environment.ts'

/** Packs the plugins and adds them to a profile, unless it has these very builds. */
export async function installPlugins(
  home: string,
  profile: string,
  env: Record<string, string | undefined>,
): Promise<void> {
  makePrivateFolder(home)
  // Kept in the home, since the profile's lockfile goes on pointing at them.
  const tarballs = await Promise.all(PLUGINS.map(plugin => packPlugin(plugin, tarballFolder(home))))
  const folder = path.join(home, 'profiles', profile)
  const manifest = fs.existsSync(path.join(folder, 'node_modules'))
    ? fs.readFileSync(path.join(folder, 'package.json'), 'utf8')
    : ''
  if (tarballs.every(tarball => manifest.includes(path.basename(tarball)))) return

  console.error(`Adding yogacara, habit and mindmemos to ${folder}`)
  const args = [DSH_BIN, 'plugin', '--profile', profile, 'add', '--prefer-offline', ...tarballs]
  await execa(process.execPath, args, {
    env: { ...env, PATH: PATH_WITH_TOOLS },
    extendEnv: false,
    stdio: ['ignore', 2, 2],
  })
}
