import path from 'node:path'
import { currentProfile } from '@dsh-mind/shared/bin/caller-folder'
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import type { Open } from '@dsh-mind/shared/bin/verb-bin'
import { createLog } from '@dsh-mind/shared/host/log'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { type Actions, createActions } from '../app/actions.ts'
import { createEngine } from '../app/engine.ts'
import { holdUnreached } from '../app/notices.ts'
import { Config } from '../config.ts'

const ROW_ID = 'mindmemos-memory'

/** Opens the memory for the bin, with the options of the profile that it runs in. */
export const openActions: Open<Actions> = origin => {
  const { options, source } = readProfileOptions(ROW_ID, Config)
  console.error('%s', `${origin.command}: ${oneLine(source)}`)
  const engine = createEngine(options, createLog(ROW_ID), { profile: path.basename(currentProfile() ?? '') })
  if (!engine.remote && engine.file.exists()) engine.health.withFile(() => holdUnreached(engine))
  return { deps: createActions(engine), close: () => engine.close() }
}
