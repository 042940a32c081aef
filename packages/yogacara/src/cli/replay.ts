import { readSessionLog } from '@dsh-mind/shared/logs/session-log'
import { messageOf } from '@dsh-mind/shared/text/errors'
import type { Verb } from '@dsh-mind/shared/verbs/verb'
import type { App } from '../app/open.ts'
import { replay } from '../core/replay.ts'
import { jsonTimeline, readableTimeline } from './timeline.ts'

export const replayVerb: Verb<App> = {
  name: 'replay',
  usage: '<file...>',
  description: 'print the timeline of past sessions, from logs under $DSH_HOME/sessions; nothing is stored',
  only: 'bin',
  run({ words: files }, { options, log }, origin) {
    if (files.length === 0) throw new Error('say which session logs to replay')
    // A file that cannot be read does not stop the others, and keeps its line in JSON output.
    for (const file of files) {
      try {
        const { session, events, problems } = readSessionLog(origin.resolve(file))
        for (const problem of problems) log.warn(`${file}: ${problem}`)
        const entries = replay(events, session, options)
        origin.print({ text: readableTimeline(file, entries), json: jsonTimeline(file, entries) })
      } catch (error) {
        log.warn(messageOf(error))
        origin.print({ text: '', json: { file, timeline: [], error: messageOf(error) }, failed: true })
      }
    }
    return ''
  },
}
