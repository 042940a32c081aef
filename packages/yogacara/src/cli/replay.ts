import { findSessionLogs, type LogSource } from '@dsh-mind/shared/logs/find-logs'
import { checkoutOf, projectOf } from '@dsh-mind/shared/project/project'
import { messageOf } from '@dsh-mind/shared/text/errors'
import type { Input, Origin, Reply, Verb } from '@dsh-mind/shared/verbs/verb'
import { PhraseError } from '@dsh-mind/shared/messages/phrase'
import type { App } from '../app/open.ts'
import { createScratchStorehouse } from '../core/lessons/scratch.ts'
import type { Storehouse } from '../core/lessons/seed.ts'
import { replay } from '../core/replay.ts'
import { type FileLessons, jsonLessons, readableLessons } from './lessons.ts'
import { jsonTimeline, readableTimeline } from './timeline.ts'
import { say } from '../messages/replies.ts'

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

/** One source for each log of each path, without the old files of upgraded logs. */
function sourcesAt(words: string[], learns: boolean, origin: Origin): LogSource[] {
  const wanted = new Set(findSessionLogs(words.map(word => origin.resolve(word))).map(({ name }) => name))
  return words.flatMap(word => {
    const place = origin.resolve(word)
    const found = findSessionLogs([place]).filter(({ name }) => wanted.has(name))
    return (learns ? oldestFirst(found) : found).map(source =>
      source.name === place ? { ...source, name: word } : source,
    )
  })
}

function run({ words, flags }: Input, { options, log }: App, origin: Origin): Reply {
  if (words.length === 0) throw new PhraseError(say.replayUsage())
  const learns = flags.learn === true
  const storehouses = new Map<string, Storehouse>()
  const learnt: FileLessons[] = []

  /** A file that cannot be read does not stop the others, and keeps its line in JSON output. */
  function replayOne(source: LogSource): { text: string; json: object; failed?: boolean } {
    const file = source.name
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
      return { text: readableTimeline(file, entries), json }
    } catch (error) {
      log.warn(messageOf(error))
      return { text: '', json: { file, timeline: [], error: messageOf(error) }, failed: true }
    }
  }

  const sources = sourcesAt(words, learns, origin)
  for (const source of sources) {
    const reply = replayOne(source)
    // The summary joins the last text, so that JSON output has a line for each file and no other.
    const summary = learns && source === sources.at(-1) ? `\n${readableLessons(learnt)}` : ''
    origin.print({ ...reply, text: reply.text + summary })
  }
  return ''
}

export const replayVerb: Verb<App> = {
  name: 'replay',
  usage: '<path...>',
  description: say.aboutReplay(),
  flags: { learn: { description: say.aboutLearn() } },
  only: 'bin',
  run,
}
