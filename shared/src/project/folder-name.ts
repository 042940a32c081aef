// One spelling for each folder, so that links, drive letters and letter case do not split a project.
import fs from 'node:fs'
import path from 'node:path'

/** With a drive or a server. A log that was brought from Windows has these on any system. */
const isWindowsPath = (folder: string): boolean => /^(?:[a-z]:[\\/]|\\\\)/i.test(folder)

export const isForeign = (folder: string): boolean => process.platform !== 'win32' && isWindowsPath(folder)

const tidyWindowsPath = (folder: string): string =>
  path.win32.resolve(folder).replace(/^[a-z]:/, drive => drive.toUpperCase())

/** The part that exists is spelt as the disk spells it, and the rest as it was given. */
export function spellingOnDisk(folder: string): string {
  if (isForeign(folder)) return tidyWindowsPath(folder)
  const full = path.resolve(folder)
  if (fs.existsSync(full)) return fs.realpathSync.native(full)
  const parent = path.dirname(full)
  return parent === full ? full : path.join(spellingOnDisk(parent), path.basename(full))
}

/** Windows ignores letter case, and no disk can tell us the case of a folder that is not there. */
export function folderName(folder: string): string {
  const name = spellingOnDisk(folder)
  return isWindowsPath(name) && !fs.existsSync(name) ? tidyWindowsPath(name.toLowerCase()) : name
}
