// Opens the store for the bin, with the options of the profile that it runs in.
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import { createLog } from '@dsh-mind/shared/host/log'
import { projectOf } from '@dsh-mind/shared/project/project'
import { oneLine } from '@dsh-mind/shared/text/clip'
import type { Origin } from '@dsh-mind/shared/verbs/verb'
import { type Actions, createActions } from '../app/actions.ts'
import { createDeps } from '../app/deps.ts'
import { Config } from '../config.ts'

export function openForBin(origin: Origin): Actions {
  const { options, source } = readProfileOptions('habit', Config)
  console.error('%s', oneLine(`${origin.command}: ${source}; project ${projectOf(origin.folder())}`))
  // dsh reads a relative root from where it was started, which is not the profile's folder.
  const { storageRoot: root } = options
  const storageRoot = root && !root.startsWith('~') ? origin.resolve(root) : root
  return createActions(createDeps({ ...options, storageRoot }, createLog('habit')), 'terminal')
}
