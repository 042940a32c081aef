import { findSessionLogs, type LogSource } from '@dsh-mind/shared/logs/find-logs'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { messageOf } from '@dsh-mind/shared/text/errors'
import type { Input, Origin, Reply, Verb } from '@dsh-mind/shared/verbs/verb'
import type { App } from '../app/open.ts'
import { createScratchStorehouse } from '../core/lessons/scratch.ts'
import type { Storehouse } from '../core/lessons/seed.ts'
import { replay } from '../core/replay.ts'
import { type FileLessons, jsonLessons, readableLessons } from './lessons.ts'
import { jsonTimeline, readableTimeline } from './timeline.ts'

function startOf(source: LogSource): number {
  try {
    return source.read().events[0]?.time ?? 0
  } catch {
    // The replay reads it again, and reports the cause.
    return 0
  }
}

/** Sessions are filed under random ids, and a lesson must be learnt before it is shown. */
const oldestFirst = (sources: LogSource[]): LogSource[] =>
  sources
    .map(source => ({ source, start: sources.length > 1 ? startOf(source) : 0 }))
    .sort((a, b) => a.start - b.start)
    .map(({ source }) => source)

function run({ words, flags }: Input, { options, log }: App, origin: Origin): Reply {
  if (words.length === 0) throw new Error('say which session logs to replay: files, folders or a zipped export')
  const learns = flags.learn === true
  const typed = new Map(words.map(word => [origin.resolve(word), word]))
  const sources = learns
    ? [...typed.keys()].flatMap(place => oldestFirst(findSessionLogs([place])))
    : findSessionLogs([...typed.keys()])
  const storehouses = new Map<string, Storehouse>()
  const learnt: FileLessons[] = []

  // A file that cannot be read does not stop the others, and keeps its line in JSON output.
  for (const source of sources) {
    const file = typed.get(source.name) ?? source.name
    try {
      const { session, events, problems, firstOwnSeq } = source.read()
      for (const problem of problems) log.warn(`${file}: ${problem}`)
      const project = session.cwd ? projectOf(session.cwd) : ''
      const storehouse = storehouses.get(project) ?? createScratchStorehouse(options.seedHalfLifeMs)
      if (learns) storehouses.set(project, storehouse)
      const entries = replay(events, session, options, { storehouse, firstOwnSeq, checkoutOf })
      const lessons = entries.flatMap(entry => entry.lessons)
      learnt.push({ file, project, lessons })
      const json = { ...jsonTimeline(file, entries), ...(learns && jsonLessons(lessons)) }
      origin.print({ text: readableTimeline(file, entries), json })
    } catch (error) {
      log.warn(messageOf(error))
      origin.print({ text: '', json: { file, timeline: [], error: messageOf(error) }, failed: true })
    }
  }
  return learns && !flags.json ? readableLessons(learnt) : ''
}

export const replayVerb: Verb<App> = {
  name: 'replay',
  usage: '<path...>',
  description: 'print the timeline of past sessions, from log files, folders or a zipped export; nothing is stored',
  flags: { learn: { description: 'carry seeds from file to file, and print each lesson and its showings' } },
  only: 'bin',
  run,
}
