import { fromCallerFolder } from '@dsh-mind/shared/bin/caller-folder'
import { readProfileOptions } from '@dsh-mind/shared/bin/profile-options'
import { readSessionLog } from '@dsh-mind/shared/logs/session-log'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import { Config, NAME } from '../config.ts'
import { replay } from '../core/replay.ts'
import { jsonTimeline, readableTimeline } from './timeline.ts'

const tell = (text: string): void => console.error('%s', `dsh-${NAME}: ${oneLine(text)}`)

/** A file that cannot be read does not stop the others, and keeps its line in JSON output. */
export function replayFiles(files: string[], { json = false }: { json?: boolean }): void {
  const { options, source } = readProfileOptions(NAME, Config)
  tell(`using ${source}`)
  for (const file of files) {
    try {
      const { session, events, problems } = readSessionLog(fromCallerFolder(file))
      for (const problem of problems) tell(`${file}: ${problem}`)
      const entries = replay(events, session, options)
      console.log('%s', json ? jsonTimeline(file, entries) : readableTimeline(file, entries))
    } catch (error) {
      tell(messageOf(error))
      if (json) console.log('%s', JSON.stringify({ file, timeline: [], error: messageOf(error) }))
      process.exitCode = 1
    }
  }
}
