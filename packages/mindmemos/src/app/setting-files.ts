import fs from 'node:fs'
import path from 'node:path'
import { dshHome } from '@dsh-mind/shared/storage/paths'
import type { Destination, SettingFiles } from '../core/types.ts'

/** The files that advice names. A row in the home's patch replaces the profile's whole, so it comes first. */
export function settingFilesOf({ profile, settings }: Destination): SettingFiles {
  const inHome = path.join(dshHome(), 'cordis.patch.yml')
  const inProfile = path.join(dshHome(), 'profiles', profile, 'cordis.patch.yml')
  function hasOurRow(file: string): boolean {
    try {
      return fs.readFileSync(file, 'utf8').includes('mindmemos-memory')
    } catch {
      return false
    }
  }
  return { options: [inHome, inProfile].find(hasOurRow) ?? inHome, cli: path.join(settings, 'settings.json') }
}
