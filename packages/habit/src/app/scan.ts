import fs from 'node:fs'
import path from 'node:path'
import { readSessionLog } from '@dsh-mind/shared/logs/session-log'
import { dshHome } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import { messageOf } from '@dsh-mind/shared/text/errors'
import type { Origin } from '@dsh-mind/shared/verbs/verb'
import { detectCorrection, newDialogue } from '../core/dialogue.ts'
import { MAX_SCANNED } from '../core/queue.ts'
import { counted } from '../core/texts.ts'
import type { Correction } from '../core/types.ts'
import { correctionOf, queue } from './capture.ts'
import type { Deps } from './deps.ts'

const LOG_NAME = /\.jsonl(?:\.zstd?)?$/i

function logsAt(place: string): string[] {
  if (!fs.statSync(place, { throwIfNoEntry: false })?.isDirectory()) return [place]
  const names = fs.readdirSync(place, { recursive: true, encoding: 'utf8' }).filter(name => LOG_NAME.test(name))
  return names.sort().map(name => path.join(place, name))
}

function correctionsIn(file: string, deps: Deps, folder: string): { found: Correction[]; problems: string[] } {
  const { session, events, problems } = readSessionLog(file)
  const dialogue = newDialogue()
  const found = events.flatMap(event => {
    const detected = detectCorrection(dialogue, event, deps.options.extraPhrases)
    return detected && event.kind === 'message'
      ? correctionOf(detected, event, { ...session, cwd: session.cwd ?? folder })
      : []
  })
  return { found, problems: problems.map(problem => `${file}: ${problem}`) }
}

/** Queues the corrections of the logs at `typed`. A log that names no folder belongs to the caller's. */
export function scan(deps: Deps, typed: string[], origin: Origin): string {
  const own = [path.join(dshHome(), 'sessions')].filter(folder => fs.existsSync(folder))
  const files = [...new Set((typed.length > 0 ? typed.map(place => origin.resolve(place)) : own).flatMap(logsAt))]
  if (files.length === 0) return 'No session logs found.'
  const corrections: Correction[] = []
  const problems: string[] = []
  let read = 0

  const bar = origin.progress('Scanning', files.length)
  for (const [index, file] of files.entries()) {
    try {
      const result = correctionsIn(file, deps, origin.folder())
      corrections.push(...result.found)
      problems.push(...result.problems)
      read++
    } catch (error) {
      problems.push(messageOf(error))
    }
    bar.update(index + 1)
  }
  bar.stop()

  for (const problem of problems) console.error('%s', oneLine(problem))
  if (read === 0) throw new Error('no log could be read')
  const { queued, noRoom } = queue(deps, corrections, true)
  return [
    `Found ${counted(corrections.length, 'correction')} in ${counted(read, 'session log')}; ${queued} newly queued for the judge.`,
    noRoom > 0 && `${noRoom} older ones did not fit in the queue of ${MAX_SCANNED}; scan again once it is worked off.`,
    queued > 0 &&
      `dsh judges them in the background, five at a time, within maxCallsPerDay (${deps.options.maxCallsPerDay}).`,
  ]
    .filter(Boolean)
    .join('\n')
}
