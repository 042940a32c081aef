import type { Log } from '@dsh-mind/shared/host/log'
import type { Tasks } from '@dsh-mind/shared/host/tasks'
import type { Options } from '../config.ts'
import type { Destination, SettingFiles } from '../core/types.ts'
import type { MemoryFile } from '../store/memory-file.ts'
import type { Projects } from '../store/projects.ts'
import type { Health } from './health.ts'

/** What every part of the app is built from. */
export interface Deps {
  options: Options
  log: Log
  file: MemoryFile
  health: Health
  projects: Projects
  destination: Destination
  settingFiles(): SettingFiles
  tasks: Tasks
  /** Fires on unload. */
  closing: AbortSignal
}

/** Where a call comes from. With no folder, the project is that of this process. */
export interface Caller {
  id?: string
  cwd?: string
}
