import fs from 'node:fs'
import path from 'node:path'
import { readSessionLog } from '@dsh-mind/shared/logs/session-log'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import { SingleBar } from 'cli-progress'
import { listen, newDialogue } from '../core/dialogue.ts'
import { MAX_SCANNED } from '../core/queue.ts'
import { counted } from '../core/texts.ts'
import type { Correction } from '../core/types.ts'
import { correctionOf, type Engine } from '../app/engine.ts'

const LOG_NAME = /\.jsonl(?:\.zstd?)?$/i

function logsAt(place: string): string[] {
  if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place]
  const names = fs.readdirSync(place, { recursive: true, encoding: 'utf8' }).filter(name => LOG_NAME.test(name))
  return names.sort().map(name => path.join(place, name))
}

function correctionsIn(file: string, engine: Engine, project: string): { found: Correction[]; problems: string[] } {
  const { session, events, problems } = readSessionLog(file)
  const dialogue = newDialogue()
  const found = events.flatMap(event => {
    const heard = listen(dialogue, event, engine.options.extraPhrases)
    return heard && event.kind === 'message'
      ? correctionOf(heard, event, { ...session, cwd: session.cwd ?? project })
      : []
  })
  return { found, problems: problems.map(problem => `${file}: ${problem}`) }
}

/** Queues the corrections of the logs at `places`. A log that names no folder belongs to `project`. */
export function scan(engine: Engine, places: string[], project: string): string {
  const files = [...new Set(places.flatMap(logsAt))]
  if (files.length === 0) return 'No session logs found.'
  const corrections: Correction[] = []
  const problems: string[] = []
  let read = 0

  const bar = new SingleBar({
    format: 'Scanning [{bar}] {value}/{total} logs, {found} corrections',
    clearOnComplete: true,
    linewrap: true,
  })
  bar.start(files.length, 0, { found: 0 })
  for (const file of files) {
    try {
      const result = correctionsIn(file, engine, project)
      corrections.push(...result.found)
      problems.push(...result.problems)
      read++
    } catch (error) {
      problems.push(messageOf(error))
    }
    bar.increment(1, { found: corrections.length })
  }
  bar.stop()

  for (const problem of problems) console.error('%s', oneLine(problem))
  if (read === 0) throw new Error('no log could be read')
  const { queued, noRoom } = engine.queue(corrections, true)
  return [
    `Found ${counted(corrections.length, 'correction')} in ${counted(read, 'session log')}; ${queued} newly queued for the judge.`,
    noRoom > 0 && `${noRoom} older ones did not fit in the queue of ${MAX_SCANNED}; scan again once it is worked off.`,
    queued > 0 &&
      `dsh judges them in the background, five at a time, within maxCallsPerDay (${engine.options.maxCallsPerDay}).`,
  ]
    .filter(Boolean)
    .join('\n')
}
