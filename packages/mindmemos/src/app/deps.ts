import type { Log } from '@dsh-mind/shared/host/log'
import type { Options } from '../config.ts'
import type { MemoryFile } from '../store/memory-file.ts'
import type { Health } from './health.ts'

/** What every flow is built from. */
export interface Parts {
  options: Options
  log: Log
  file: MemoryFile
  health: Health
}
