import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
import { dshHome, expandHome } from '@dsh-mind/shared/storage/paths'

const canonical = (folder: string): string => (fs.existsSync(folder) ? fs.realpathSync(folder) : folder)

export const tarballFolder = (home: string): string => path.join(home, 'dsh-mind-tarballs')

/** The dsh home that `npm start` owns. */
export function mindHome(cwd: string): string {
  const chosen = process.env.DSH_MIND_HOME?.trim() || '~/.dsh-mind'
  const home = chosen.startsWith('~') ? expandHome(chosen) : path.resolve(cwd, chosen)
  const isUsersOwn = [dshHome(), path.join(os.homedir(), '.dsh')].map(canonical).includes(canonical(home))
  // DSH_HOME may point at a home that an earlier start made, to run the plugins' bins on it.
  if (isUsersOwn && !fs.existsSync(tarballFolder(home))) {
    throw new Error(`${home} is your own dsh home; set DSH_MIND_HOME to another folder`)
  }
  return home
}

/** The environment without what `npm run` added, or the agent's shell would get this repository's Node and tools. */
export function callerEnvironment(home: string): Record<string, string | undefined> {
  const isAddedByNpm = (name: string): boolean => /^(?:npm_(?!config_registry$)|INIT_CWD$|NODE$|PATH$|Path$)/.test(name)
  const folders = (process.env.PATH ?? '').split(path.delimiter)
  // npm's additions end with its own node-gyp-bin.
  const firstOwn = folders.findIndex(folder => path.basename(folder) === 'node-gyp-bin') + 1
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !isAddedByNpm(name))),
    PATH: folders.slice(firstOwn).join(path.delimiter),
    PWD: process.env.INIT_CWD ?? process.cwd(),
    DSH_HOME: home,
    DSH_TELEMETRY_DISABLED: '1',
  }
}
