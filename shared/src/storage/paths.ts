import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'

export const expandHome = (folder: string): string => path.resolve(folder.replace(/^~(?=$|[\\/])/, () => os.homedir()))

export const dshHome = (): string => expandHome(process.env.DSH_HOME?.trim() ? process.env.DSH_HOME : '~/.dsh')

export const storagePath = (...segments: string[]): string => path.join(dshHome(), 'storages', ...segments)

export function makePrivateFolder(folder: string): void {
  fs.mkdirSync(folder, { recursive: true, mode: 0o700 })
}
