// Queues the corrections of past sessions, from their logs.
import fs from 'node:fs'
import path from 'node:path'
import { joined, PhraseError, phraseOf, render, type Text } from '@dsh-mind/shared/messages/phrase'
import { pauseSwitch } from '@dsh-mind/shared/events/pause-switch'
import { findSessionLogs } from '@dsh-mind/shared/logs/find-logs'
import type { SessionLog } from '@dsh-mind/shared/logs/session-log'
import { dshHome } from '@dsh-mind/shared/storage/paths'
import { oneLine } from '@dsh-mind/shared/text/clip'
import type { Origin } from '@dsh-mind/shared/verbs/verb'
import { type Detected, detectSignals, newDialogue } from '../core/dialogue.ts'
import { MAX_SCANNED } from '../core/queue.ts'
import type { Correction } from '../core/types.ts'
import { correctionOf, detectionInput, queue } from './capture.ts'
import type { Deps } from './deps.ts'
import { fault } from '../messages/faults.ts'
import { say } from '../messages/replies.ts'

/** A turn that was paused at any moment gives nothing, and is no context for the next one. */
function correctionsIn({ session, events }: SessionLog, deps: Deps): Correction[] {
  const input = detectionInput(deps, session)
  const found: Detected[] = []
  let dialogue = newDialogue()
  let isPaused = false
  let turn: { start: number; wasPaused: boolean } | undefined
  for (const event of events) {
    isPaused = pauseSwitch(event) ?? isPaused
    if (event.kind === 'turn-start') turn = { start: found.length, wasPaused: false }
    if (turn && isPaused) turn.wasPaused = true
    if (turn?.wasPaused) {
      found.length = turn.start
      dialogue = { ...newDialogue(), hasPrivate: dialogue.hasPrivate }
    } else if (!isPaused) found.push(...detectSignals(dialogue, event, input))
    if (event.kind === 'turn-end') turn = undefined
  }
  return found.map(detected => correctionOf(detected, session))
}

/** A log that names no folder belongs to the caller's. */
export function scan(deps: Deps, typed: string[], origin: Origin): Text {
  const own = [path.join(dshHome(), 'sessions')].filter(
    folder => fs.existsSync(folder) && fs.readdirSync(folder).length > 0,
  )
  const sources = findSessionLogs(typed.length > 0 ? typed.map(place => origin.resolve(place)) : own)
  if (sources.length === 0) return say.noLogs()
  // A store that cannot be used is reported once, and not for every log.
  deps.store.read()
  const corrections: Correction[] = []
  const problems: Text[] = []
  let read = 0

  const bar = origin.progress(say.scanning(), sources.length)
  for (const [index, source] of sources.entries()) {
    try {
      const log = source.read()
      log.session.cwd ??= origin.folder()
      corrections.push(...correctionsIn(log, deps))
      problems.push(...log.problems.map(problem => fault.inFile({ file: source.name, cause: problem })))
      read++
    } catch (error) {
      problems.push(phraseOf(error))
    }
    bar.update(index + 1)
  }
  bar.stop()

  for (const problem of problems) console.error('%s', oneLine(render(problem, origin.language)))
  if (read === 0) throw new PhraseError(fault.noLogRead())
  const { queued, noRoom } = queue(deps, corrections, true)
  return joined([
    say.found({ n: corrections.length, logs: read, queued }),
    noRoom > 0 && say.noRoom({ n: noRoom, max: MAX_SCANNED }),
    queued > 0 && say.judgedLater({ n: deps.options.maxCallsPerDay }),
  ])
}
